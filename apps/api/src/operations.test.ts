import { execFileSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { type ClientRequest, request } from 'node:http';
import { join } from 'node:path';
import {
  AGENT_KEY,
  type Api,
  callWith,
  cleanUp,
  connectHttp,
  createSandbox,
  findProgram,
  onCleanUp,
  readWholeInbox,
  startApi,
  startModelStandIn,
  until,
} from '@askfirst/testing';

afterEach(cleanUp);

const QUESTION = { questions: [{ text: 'Which port?' }] };
const TASK = { taskDescription: 'a shop' };
const headers = { authorization: `Bearer ${AGENT_KEY}` };
const readMetrics = async ({ url }: Api) =>
  (await (await fetch(`${url}/metrics`, { headers })).text()).split('\n');
const answer = (sessionId: string, text: string) => ({
  sessionId,
  answers: [{ questionId: 'q1', answer: text }],
});

test('metrics count requests, open questions, answers and fallbacks', async () => {
  const model = await startModelStandIn({ questions: ['Which colour?'] }, { status: 401 });
  onCleanUp(model.close);
  const api = await startApi(createSandbox({ GROQ_API_KEY: 'gsk_x', GROQ_BASE_URL: model.url }));
  await api.agent('/api/generate', TASK);
  await api.agent('/api/generate', TASK);
  await api.agent('/api/ask', QUESTION);
  const { sessionId } = (await api.agent('/api/ask', QUESTION)).body;
  await api.person('/inbox/answers', answer(sessionId, '8080'));
  await api.person('/inbox/answers', answer(sessionId, '8080'));
  await api.agent(`/api/context/${sessionId}`);
  expect((await api.person('/metrics')).status).toBe(401);
  expect(await readMetrics(api)).toEqual(
    expect.arrayContaining([
      'askfirst_http_requests_total{method="POST",route="/api/ask",status="200"} 2',
      'askfirst_http_request_duration_seconds_count{route="/api/context/:sessionId"} 1',
      'askfirst_open_questions 1',
      'askfirst_time_to_answer_seconds_count 1',
      'askfirst_rounds_total{engine="groq"} 1',
      'askfirst_rounds_total{engine="offline"} 1',
      'askfirst_engine_fallbacks_total 1',
      'askfirst_store_up 1',
    ]),
  );
});

test("a reply's request id finds its line in the log", async () => {
  const api = await startApi(createSandbox());
  const id = (await api.agent('/api/context/none')).headers.get('x-request-id')!;
  const line = await until(() => api.output.stdout.split('\n').find((one) => one.includes(id)));
  expect(JSON.parse(line)).toMatchObject({ reqId: id, statusCode: 404 });
});

test('the rate limit counts the sessions that a key makes, by any route, and nothing else', async () => {
  const api = await startApi(
    createSandbox({
      ASKFIRST_RATE_LIMIT: '3',
      MCP_API_KEY: `ci:${AGENT_KEY},bot:long-key-of-the-bot`,
    }),
  );
  const agent = await connectHttp(api.url);
  const later = { ...QUESTION, mode: 'later' };
  const asked = await agent.json('ask_questions', later);
  expect((await api.agent('/api/ask', { questions: [] })).status).toBe(400);
  const { sessionId } = (await api.agent('/api/generate', TASK)).body;
  expect((await api.agent('/api/ask', QUESTION)).status).toBe(200);

  for (const refused of [
    await api.agent('/api/ask', QUESTION),
    await api.agent('/api/generate', TASK),
    await api.agent('/api/stream', TASK),
    await api.agent('/api/stream?taskDescription=a'),
  ]) {
    expect(refused).toMatchObject({ status: 429, body: { code: 'rate_limited' } });
    expect(refused.headers.get('retry-after')).toMatch(/^([1-9]|[1-5]\d|60)$/);
  }
  expect(await agent.text('generate_questions', TASK)).toMatch(
    /3 new sessions.*Try again in \d+ s/,
  );

  expect((await agent.json('ask_questions', later)).sessionId).toBe(asked.sessionId);
  expect((await api.agent('/api/generate', { ...TASK, sessionId })).status).toBe(200);
  expect((await callWith(api.url, 'long-key-of-the-bot')('/api/ask', QUESTION)).status).toBe(200);
  expect((await api.agent('/api/sessions')).body.totalSessions).toBe(3);
});

test('sixteen rounds are with the model at once, and the planner takes the next', async () => {
  const model = await startModelStandIn(...Array(16).fill({ questions: ['A?'], holdAfter: 0 }));
  onCleanUp(model.close);
  const api = await startApi(createSandbox({ GROQ_API_KEY: 'gsk_x', GROQ_BASE_URL: model.url }));
  const held = Array.from({ length: 16 }, () => api.agent('/api/generate', TASK));
  await until(() => model.requests.length === 16);
  expect((await api.agent('/api/generate', TASK)).body.engine).toBe('offline');
  model.release();
  for (const { body } of await Promise.all(held)) expect(body.engine).toBe('groq');
});

const prlimit = findProgram('prlimit');
(prlimit ? test : test.skip)(
  'while the file cannot grow a write gets 503, and then works',
  async () => {
    const sandbox = createSandbox();
    const api = await startApi(sandbox);
    const { sessionId } = (await api.agent('/api/ask', QUESTION)).body;
    const limitFiles = (bytes: number | string) =>
      execFileSync(prlimit!, [`--pid=${api.child.pid}`, `--fsize=${bytes}:`]);

    // No room for the journal, then none for the database's new pages.
    for (const bytes of [0, statSync(join(sandbox.home, 'askfirst.db')).size]) {
      limitFiles(bytes);
      const refused = await api.person('/inbox/answers', answer(sessionId, 'x'.repeat(500_000)));
      expect([refused.status, refused.headers.get('retry-after')]).toEqual([503, '1']);
      expect((await api.agent(`/api/context/${sessionId}`)).body.answers).toEqual([]);
    }
    limitFiles('unlimited');
    expect((await api.person('/inbox/answers', answer(sessionId, 'y'))).status).toBe(200);
  },
);

test('2,000 waiting calls cost under 50 KB each, and give it back', async () => {
  const CALLS = 2000;
  const probe = `process.on('SIGUSR2', () => { gc(); gc(); console.error(JSON.stringify(process.memoryUsage())); })`;
  const api = await startApi(
    createSandbox({
      ASKFIRST_RATE_LIMIT: '0',
      NODE_OPTIONS: `--expose-gc --import=data:text/javascript,${encodeURIComponent(probe)}`,
    }),
  );
  const usedBytes = async () => {
    api.output.stderr = '';
    api.child.kill('SIGUSR2');
    const { heapUsed, external } = JSON.parse(await until(() => api.output.stderr));
    return heapUsed + external;
  };
  const untilWaiting = (count: number) =>
    until(async () => {
      const sessions = await readWholeInbox(api.person);
      return sessions.filter(({ waiting }: any) => waiting).length === count;
    });
  const ids: string[] = [];
  while (ids.length < CALLS) {
    const asked = await Promise.all(
      Array.from({ length: 50 }, () => api.agent('/api/ask', QUESTION)),
    );
    ids.push(...asked.map(({ body }) => body.sessionId));
  }
  const wait = (sessionId: string): ClientRequest =>
    request(`${api.url}/api/wait`, {
      method: 'POST',
      headers: { ...headers, 'content-type': 'application/json' },
    })
      .on('error', () => undefined)
      .end(JSON.stringify({ sessionId, seconds: 600 }));

  const before = await usedBytes();
  const calls = ids.map(wait);
  await untilWaiting(CALLS);
  const cost = (await usedBytes()) - before;
  expect(cost / CALLS).toBeLessThan(50_000);
  calls.forEach((call) => call.destroy());
  await untilWaiting(0);
  await until(async () => (await usedBytes()) - before < cost / 10, 'the memory to return');
}, 120_000);
