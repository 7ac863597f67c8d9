import {
  type Api,
  callWith,
  cleanUp,
  connectHttp,
  createSandbox,
  startApi,
  until,
} from '@askfirst/testing';
import { afterEach, expect, test } from '@jest/globals';

afterEach(cleanUp);

const [OLD, NEW, PERSON] = ['old', 'new', 'person'].map((name) => `${name}-key-0123456789abc`) as [
  string,
  string,
  string,
];

async function start() {
  const api = await startApi(
    createSandbox({ MCP_API_KEY: `ci:${OLD},ci:${NEW}`, ASKFIRST_INBOX_KEY: `on-call:${PERSON}` }),
  );
  return { ...api, agent: callWith(api.url, OLD), person: callWith(api.url, PERSON) };
}

function trailOf({ output }: Api) {
  return output.stdout
    .split('\n')
    .filter((line) => line.endsWith('"msg":"audit"}'))
    .map((line) => JSON.parse(line))
    .map(({ act, role, keyName, sessionId, questionIds = [] }) =>
      [act, role, keyName, sessionId, ...questionIds].join(' '),
    );
}

async function readMetrics({ url }: Api, key: string) {
  return (await fetch(`${url}/metrics`, { headers: { authorization: `Bearer ${key}` } })).text();
}

test('each act is one line, with who did it and none of the words', async () => {
  const api = await start();
  const { agent, person } = api;
  const questions = ['zebra one?', 'zebra two?', 'zebra three?'].map((text) => ({ text }));
  const mcp = await connectHttp(api.url, { key: NEW });
  const { sessionId } = await mcp.json('ask_questions', { questions, mode: 'later' });
  const answer = { sessionId, answers: [{ questionId: 'q1', answer: 'zebra', note: 'zebra' }] };
  await person('/inbox/answers', answer);
  await person('/inbox/answers', answer);
  await agent('/api/withdraw', { sessionId, questionIds: ['q2'] });
  await agent('/api/ask', { sessionId, questions: [{ text: 'zebra four?' }] });
  await person('/inbox/decline', { sessionId, reason: 'zebra' });
  expect((await agent('/api/wait', { sessionId })).body).toMatchObject({ declinedBy: 'on-call' });

  const task = { taskDescription: 'a zebra shop', maxQuestions: 2 };
  const draft = (await agent('/api/generate', task)).body.sessionId;
  await agent('/api/answer', { sessionId: draft, questionId: 'q1', answer: 'zebra' });
  await agent('/api/answer', { sessionId: draft, questionId: 'q1', answer: 'two zebras' });
  await agent('/api/wait', { sessionId: draft, seconds: 0 });
  await agent('/api/answer', { sessionId: draft, questionId: 'q2', answer: 'refused zebra' });
  await agent('/api/withdraw', { sessionId: draft });
  const headers = { authorization: `Bearer ${PERSON}` };
  await fetch(`${api.url}/inbox/sessions/${sessionId}`, { method: 'DELETE', headers });

  await until(() => trailOf(api).at(-1)?.startsWith('delete'), 'the last line');
  expect(trailOf(api)).toEqual([
    `ask agent ci ${sessionId} q1 q2 q3`,
    `answer person on-call ${sessionId} q1`,
    `withdraw agent ci ${sessionId} q2`,
    `ask agent ci ${sessionId} q4`,
    `decline person on-call ${sessionId} q3 q4`,
    `generate agent ci ${draft} q1 q2`,
    `answer agent ci ${draft} q1`,
    `change agent ci ${draft} q1`,
    `ask agent ci ${draft} q2`,
    `withdraw agent ci ${draft} q2`,
    `delete person on-call ${sessionId}`,
  ]);
  expect(api.output.stdout).not.toMatch(/zebra|-key-/);
});

test('the metrics tell which of a name’s keys is still in use', async () => {
  const api = await start();
  const startedAt = Math.floor(Date.now() / 1000);
  const lastUses = async () => {
    const text = await readMetrics(api, NEW);
    expect(text).not.toContain('-key-');
    const lines = text.matchAll(/^askfirst_key_last_used_timestamp_seconds{(.*)} (.*)$/gm);
    return Object.fromEntries([...lines].map(([, key, at]) => [key, Number(at) >= startedAt]));
  };
  const uses = (old: boolean, person: boolean) => ({
    'role="agent",name="ci",position="1"': old,
    'role="agent",name="ci",position="2"': true,
    'role="person",name="on-call",position="1"': person,
  });
  expect(await lastUses()).toEqual(uses(false, false));
  await api.agent('/api/sessions');
  await api.person('/inbox/sessions');
  expect(await lastUses()).toEqual(uses(true, true));
});

test('counters start at zero', async () => {
  expect((await readMetrics(await start(), OLD)).split('\n')).toEqual(
    expect.arrayContaining([
      'askfirst_rounds_total{engine="offline"} 0',
      'askfirst_engine_fallbacks_total 0',
      'askfirst_webhook_attempts_total{result="dropped"} 0',
      'askfirst_http_requests_total{method="POST",route="/inbox/answers",status="503"} 0',
    ]),
  );
});
