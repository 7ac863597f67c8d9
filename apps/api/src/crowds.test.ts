// Many calls at once, on a process whose heap is capped.
import { type ClientRequest, request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import {
  AGENT_KEY,
  type Api,
  cleanUp,
  createSandbox,
  readWholeInbox,
  startApi,
  until,
} from '@askfirst/testing';
import Database from 'libsql';

const MOST_OPEN = 5000;
const AT_ONCE = 250;
const QUESTION = { questions: [{ text: 'Which port?' }] };
// One character outside Latin-1 doubles the size of the whole text in memory.
const LONG_TEXT = `東${'x'.repeat(199_000)}`;
const LARGE = {
  title: 'Large',
  questions: Array(20).fill({ text: LONG_TEXT, details: LONG_TEXT }),
};
const INITIALIZE = {
  jsonrpc: '2.0',
  id: 0,
  method: 'initialize',
  params: {
    protocolVersion: '2025-11-25',
    capabilities: {},
    clientInfo: { name: 'a', version: '1' },
  },
};
const askQuestions = (toolArguments: object) => ({
  jsonrpc: '2.0',
  id: 1,
  method: 'tools/call',
  params: { name: 'ask_questions', arguments: toolArguments },
});

let api: Api;
let home: string;
let opened: ClientRequest[];
beforeEach(async () => {
  opened = [];
  const sandbox = createSandbox({
    ASKFIRST_RATE_LIMIT: '0',
    NODE_OPTIONS: '--max-old-space-size=512',
  });
  home = sandbox.home;
  api = await startApi(sandbox);
});
afterEach(() => {
  opened.forEach((call) => call.destroy());
  return cleanUp();
});

/** Resolves at the reply's head, so that a stream stays open. */
const send = (method: string, path: string, headers: object, body?: object) =>
  new Promise<any>((resolve) => {
    const call = request(api.url + path, {
      method,
      headers: {
        authorization: `Bearer ${AGENT_KEY}`,
        'content-type': 'application/json',
        accept: 'application/json, text/event-stream',
        ...headers,
      },
    });
    opened.push(call.on('response', resolve).on('error', resolve).end(JSON.stringify(body)));
  });

const post = (path: string, body: object, headers = {}) => send('POST', path, headers, body);

async function inWaves<Result>(count: number, run: (index: number) => Promise<Result>) {
  const results: Result[] = [];
  while (results.length < count) {
    const length = Math.min(AT_ONCE, count - results.length);
    results.push(...(await Promise.all(Array.from({ length }, (_, i) => run(results.length + i)))));
  }
  return results;
}

/** Each wave is seen waiting before the next, which would overflow the queue of new connections. */
async function holdInWaves<Item>(items: Item[], wait: (item: Item) => Promise<any>) {
  const waits: Promise<any>[] = [];
  while (waits.length < items.length) {
    waits.push(...items.slice(waits.length, waits.length + AT_ONCE).map(wait));
    await until(async () => {
      const sessions = await readWholeInbox(api.person);
      return sessions.filter(({ waiting }: any) => waiting).length === waits.length;
    });
  }
  return waits;
}

async function connect(): Promise<object> {
  const response = await post('/mcp', INITIALIZE);
  await text(response);
  return { 'mcp-session-id': response.headers['mcp-session-id'] };
}

test('1,000 calls wait on one session, and each writes no more than a few do', async () => {
  const chat = { conversationId: 'one-chat' };
  const { sessionId } = (await api.agent('/api/ask', { ...QUESTION, ...chat })).body;
  const database = new Database(join(home, 'askfirst.db'), { timeout: 20_000 });
  database.exec(`CREATE TABLE writes (bytes); CREATE TRIGGER counted AFTER UPDATE ON session_rows
    BEGIN INSERT INTO writes VALUES (length(NEW.state)); END`);
  const written = (): any =>
    database.prepare('SELECT count(*) AS count, max(bytes) AS most FROM writes').all()[0];

  const waits: Promise<any>[] = [];
  while (waits.length < 1000) {
    const wait = () => api.agent('/api/wait', { sessionId, seconds: 600, ...chat });
    waits.push(...Array.from({ length: AT_ONCE }, wait));
    await until(() => written().count >= waits.length);
    expect((await api.agent('/health')).status).toBe(200);
  }
  await api.person('/inbox/answers', {
    sessionId,
    answers: [{ questionId: 'q1', answer: '3000' }],
  });
  for (const { body } of await Promise.all(waits)) expect(body.answers[0].answer).toBe('3000');
  expect(written().count).toBeLessThan(3000);
  expect(written().most).toBeLessThan(5000);
  database.close();
});

test('5,000 calls of /api/wait are held, and one more is refused until one ends', async () => {
  const ids = await inWaves(
    MOST_OPEN,
    async () => (await api.agent('/api/ask', QUESTION)).body.sessionId,
  );
  const waits = await holdInWaves(ids, (sessionId) =>
    post('/api/wait', { sessionId, seconds: 600 }),
  );
  const oneMore = () => api.agent('/api/wait', { sessionId: ids[1], seconds: 0 });
  expect(await oneMore()).toMatchObject({
    status: 429,
    body: { error: expect.stringContaining('5,000') },
  });

  await api.person('/inbox/answers', {
    sessionId: ids[0],
    answers: [{ questionId: 'q1', answer: '80' }],
  });
  expect(JSON.parse(await text(await waits[0])).answers).toMatchObject([{ answer: '80' }]);
  expect((await oneMore()).status).toBe(200);
}, 120_000);

test('4,000 MCP clients hold a stream, 1,000 of them ask the same words, and one more is refused', async () => {
  const connections = await inWaves(4000, async () => {
    const connection = await connect();
    void send('GET', '/mcp', connection);
    return connection;
  });
  await holdInWaves(connections.slice(0, 1000), (connection) =>
    post('/mcp', askQuestions(QUESTION), connection),
  );
  expect(await post('/mcp', INITIALIZE)).toMatchObject({
    statusCode: 429,
    headers: { 'retry-after': '5' },
  });
}, 120_000);

test('an MCP session that was dropped to make room for the 5,001st comes back', async () => {
  const [oldest, second] = [await connect(), await connect()];
  await inWaves(MOST_OPEN - 2, connect);
  const ping = async (connection: object) => {
    const response = await post('/mcp', { jsonrpc: '2.0', id: 1, method: 'ping' }, connection);
    await text(response);
    return response.statusCode;
  };
  expect(await ping(oldest)).toBe(200);
  const newest = await connect();
  expect([await ping(oldest), await ping(second), await ping(newest)]).toEqual([200, 200, 200]);
}, 120_000);

test('forty sessions of 8 MB can be read at once, and waited on at once', async () => {
  const ids: string[] = [];
  while (ids.length < 40) ids.push((await api.agent('/api/ask', LARGE)).body.sessionId);

  const read = async (id: string) => {
    const response = await fetch(`${api.url}/api/context/${id}`, {
      headers: { authorization: `Bearer ${AGENT_KEY}` },
    });
    await response.body?.pipeTo(new WritableStream());
    return response.status;
  };
  expect(await Promise.all(ids.map(read))).toEqual(ids.map(() => 200));
  const waits = await Promise.all(
    ids.map((sessionId) => api.agent('/api/wait', { sessionId, seconds: 15 })),
  );
  expect(waits.map(({ body }) => body.status)).toEqual(ids.map(() => 'pending'));
}, 120_000);

test('calls of 8 MB over /mcp wait until they hold too much, and small ones still do', async () => {
  const ask = async (toolArguments: object) =>
    text(await post('/mcp', askQuestions(toolArguments), await connect()));
  const stored = async () => (await api.agent('/api/sessions')).body.sessions;
  const held = Array.from({ length: 4 }, () => ask(LARGE));
  await until(async () => (await stored()).length === 4);
  for (const refusal of await inWaves(20, () => ask(LARGE))) {
    expect(refusal).toContain('limit of 32,000,000 characters');
  }
  expect(await ask({ ...QUESTION, mode: 'later' })).toContain('pending');

  for (const { sessionId } of await stored()) await api.agent('/api/withdraw', { sessionId });
  for (const result of await Promise.all(held)) expect(result).toContain('withdrawn');
  expect(await ask({ ...LARGE, mode: 'later' })).toContain('pending');
}, 120_000);
