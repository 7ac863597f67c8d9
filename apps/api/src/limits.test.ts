// Each limit at its edge and far beyond it, on one process whose heap is capped.
import { Readable } from 'node:stream';
import { LIMITS } from '@askfirst/protocol';
import {
  AGENT_KEY,
  type Api,
  cleanUp,
  createSandbox,
  INBOX_KEY,
  readWholeInbox,
  startApi,
} from '@askfirst/testing';

const MEGABYTE = 2 ** 20;
let api: Api;
beforeAll(async () => {
  api = await startApi(createSandbox({ NODE_OPTIONS: '--max-old-space-size=512' }));
});
afterAll(cleanUp);

async function post(path: string, body: string | Buffer | Readable) {
  const response = await fetch(api.url + path, {
    method: 'POST',
    headers: {
      authorization: `Bearer ${path.startsWith('/inbox') ? INBOX_KEY : AGENT_KEY}`,
      'content-type': 'application/json',
    },
    body,
    duplex: 'half',
  });
  return { status: response.status, text: await response.text() };
}

const text = (length: number) => 'x'.repeat(length);
const list = <Item>(length: number, item: (index: number) => Item) =>
  Array.from({ length }, (_, index) => item(index));
const png = (bytes: number, fill = 0) => ({
  mimeType: 'image/png',
  data: Buffer.alloc(bytes, fill).fill('89504e47', 0, 4, 'hex').toString('base64'),
});
const ask = (question: object) =>
  api.agent('/api/ask', { questions: [{ text: 'Q?', ...question }] });
const answerBody = async (fields: object) => ({
  sessionId: (await ask({})).body.sessionId,
  answers: [{ questionId: 'q1', answer: 'a', ...fields }],
});
const answer = async (fields: object) => api.person('/inbox/answers', await answerBody(fields));
const generate = (fields: object) =>
  api.agent('/api/generate', { taskDescription: 'a', ...fields });
const agentAnswer = async (answer: string) =>
  api.agent('/api/answer', { ...(await generate({})).body, questionId: 'q1', answer });

test.each<[string, number, number, (size: number) => ReturnType<Api['agent']>]>([
  ['a task', 200_000, 8e6, (size) => generate({ taskDescription: text(size) })],
  ['a question', 200_000, 2e6, (size) => ask({ text: '🙂'.repeat(size) })],
  ['details', 200_000, 8e6, (size) => ask({ details: text(size) })],
  ["an agent's answer", 1_000_000, 8e6, (size) => agentAnswer(text(size))],
  ["a person's answer", 1_000_000, 40e6, (size) => answer({ answer: text(size) })],
  ['a note', 1_000_000, 40e6, (size) => answer({ note: text(size) })],
  [
    'questions',
    20,
    20_000,
    (size) => api.agent('/api/ask', { questions: list(size, () => ({ text: 'Q?' })) }),
  ],
  ['options', 100, 40_000, (size) => ask({ options: list(size, String) })],
  [
    'facts',
    200,
    10_000,
    (size) => generate({ facts: list(size, () => ({ topic: 't', value: 'v', evidence: 'e' })) }),
  ],
  ['images', 5, 10_000, (size) => answer({ images: list(size, (fill) => png(8, fill)) })],
])('%s: %i is taken, and one more or %i is refused', async (_what, limit, far, send) => {
  expect((await send(limit)).status).toBe(200);
  for (const size of [limit + 1, far]) {
    expect(await send(size)).toMatchObject({
      status: 400,
      body: {
        code: 'limit_exceeded',
        error: expect.stringContaining(limit.toLocaleString('en-US')),
      },
    });
  }
});

test('five images of 5 MB are taken, and a larger one is refused', async () => {
  expect((await answer({ images: list(5, (fill) => png(5 * MEGABYTE, fill)) })).status).toBe(200);
  for (const bytes of [5 * MEGABYTE + 1, 29 * MEGABYTE]) {
    expect(await answer({ images: [png(bytes)] })).toMatchObject({
      status: 413,
      body: { error: expect.stringContaining('5 MB') },
    });
  }
});

test.each([
  ['/api/generate', 8, async () => ({ taskDescription: 'a shop' })],
  ['/inbox/answers', 40, () => answerBody({})],
])('%s takes a body of %i MB, and refuses more, sized or in chunks', async (path, most, body) => {
  const full = JSON.stringify(await body()).padEnd(most * MEGABYTE);
  expect((await post(path, full)).status).toBe(200);
  expect((await post(path, Readable.from([full]))).status).toBe(200);
  const refusal = { status: 413, text: expect.stringContaining(`limit of ${most} MB`) };
  const megabyte = Buffer.alloc(MEGABYTE, ' ');
  expect(await post(path, `${full} `)).toEqual(refusal);
  expect(await post(path, Buffer.alloc(200 * MEGABYTE))).toEqual(refusal);
  expect(await post(path, Readable.from(list(1000, () => megabyte)))).toEqual(refusal);
});

test.each([
  ['/api/ask', LIMITS.messageBytes],
  ['/mcp', LIMITS.messageBytes],
  ['/inbox/answers', LIMITS.inboxAnswersBytes],
])('%s refuses millions of tiny or nested values within its body limit', async (path, bytes) => {
  const count = Math.floor(bytes / 3) - 20;
  for (const body of [`[${'{},'.repeat(count)}{}]`, '['.repeat(count) + ']'.repeat(count)]) {
    expect(await post(path, `{"questions":${body}}`)).toEqual({
      status: 400,
      text: expect.stringContaining('limit_exceeded'),
    });
  }
});

test('so does an array that arrives inside a string', async () => {
  const tiny = (count: number) => `[${'{},'.repeat(count)}{}]`;
  for (const questions of [
    tiny(2_500_000),
    list(50, () => ({ text: 'Q?', options: tiny(49_000) })),
  ]) {
    expect((await api.agent('/api/ask', { questions })).status).toBe(400);
  }
});

test('sixteen answers of 35 MB at once are all taken, and small requests pass them', async () => {
  // One character outside Latin-1 doubles the size of the whole text in memory.
  const fields = { answer: '東', images: list(5, (fill) => png(5 * MEGABYTE, fill)) };
  const body = Buffer.from(JSON.stringify(await answerBody(fields)));
  let done = 0;
  const posts = list(16, async (index) => {
    const { status } = await post('/inbox/answers', index % 2 ? body : Readable.from([body]));
    done += 1;
    return status;
  });
  expect((await ask({})).status).toBe(200);
  expect(done).toBeLessThan(16);
  expect(await Promise.all(posts)).toEqual(list(16, () => 200));
}, 120_000);

test('forty sessions of 8 MB break neither the list of sessions nor the inbox', async () => {
  const details = `東${text(199_999)}`;
  const questions = list(20, () => ({ text: details, details }));
  const large = JSON.stringify({ title: 'Large', questions });
  for (let count = 0; count < 40; count += 1)
    expect((await post('/api/ask', large)).status).toBe(200);
  const { sessionId } = (await ask({})).body;

  const isLarge = ({ title, taskDescription }: any) => (title ?? taskDescription) === 'Large';
  expect((await api.agent('/api/sessions')).body.sessions.filter(isLarge)).toHaveLength(40);
  const sessions = await readWholeInbox(api.person);
  expect(sessions.filter(isLarge)).toHaveLength(40);
  expect(sessions.at(-1)?.sessionId).toBe(sessionId);
}, 120_000);
