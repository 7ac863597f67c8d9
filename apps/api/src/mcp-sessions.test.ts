import { randomUUID } from 'node:crypto';
import {
  AGENT_KEY,
  type Api,
  cleanUp,
  connectHttp,
  createSandbox,
  onCleanUp,
  startApi,
  startPathProxy,
  until,
} from '@askfirst/testing';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';

afterEach(cleanUp);

const OTHER_KEY = 'long-key-of-another-name';
const KEYS = { MCP_API_KEY: `ci:${AGENT_KEY},bot:${OTHER_KEY}` };
const LATER = { questions: [{ text: 'Which port?' }], mode: 'later' };
const PING = { method: 'ping' };

const inbox = async (api: Api) => (await api.person('/inbox/sessions')).body.sessions;
const answer = (api: Api, sessionId: string) =>
  api.person('/inbox/answers', { sessionId, answers: [{ questionId: 'q1', answer: '3000' }] });

/** One address, behind which the API can be replaced. */
async function startRestartable(env = {}) {
  const sandbox = createSandbox({ ...KEYS, ...env });
  let api = await startApi(sandbox);
  const servers = { '': api.url };
  const { url } = await startPathProxy(servers);
  async function restart(signal: NodeJS.Signals) {
    await api.stop(signal);
    api = await startApi(sandbox);
    servers[''] = api.url;
    return api;
  }
  return { url, restart };
}

let lastId = 0;
async function send(url: string, id?: string, message?: object, key = AGENT_KEY) {
  const response = await fetch(`${url}/mcp`, {
    method: message ? 'POST' : 'DELETE',
    headers: {
      authorization: `Bearer ${key}`,
      accept: 'application/json, text/event-stream',
      'content-type': 'application/json',
      ...(id && { 'mcp-session-id': id }),
    },
    body: message && JSON.stringify({ jsonrpc: '2.0', id: (lastId += 1), ...message }),
  });
  const { status, headers } = response;
  const data = /^data: (.+)$/m.exec(await response.text())?.[1];
  return { status, id: headers.get('mcp-session-id')!, result: data && JSON.parse(data).result };
}

async function initialize(url: string, name = 'cloud') {
  const clientInfo = { name, version: '1' };
  const params = { protocolVersion: '2025-11-25', capabilities: {}, clientInfo };
  return (await send(url, undefined, { method: 'initialize', params })).id;
}

async function call(url: string, id: string, name: string, input = {}, key = AGENT_KEY) {
  const message = { method: 'tools/call', params: { name, arguments: input } };
  return (await send(url, id, message, key)).result.structuredContent;
}

async function connectSecondMajor(url: string, { name }: { name: string }) {
  const client = new Client({ name, version: '1' });
  const requestInit = { headers: { authorization: `Bearer ${AGENT_KEY}` } };
  const transport = new StreamableHTTPClientTransport(new URL(`${url}/mcp`), { requestInit });
  await client.connect(transport);
  onCleanUp(() => client.close());
  expect(transport.sessionId).toBeDefined();
  return {
    json: async (tool: string, input = {}): Promise<any> =>
      (await client.callTool({ name: tool, arguments: input })).structuredContent,
  };
}

test.each([
  ['1', 'SIGTERM', connectHttp],
  ['1', 'SIGKILL', connectHttp],
  ['2', 'SIGTERM', connectSecondMajor],
  ['2', 'SIGKILL', connectSecondMajor],
] as const)(
  'a client of SDK %s goes on after %s and a restart, with its name and its late answers',
  async (_major, signal, connect) => {
    const { url, restart } = await startRestartable();
    const agent = await connect(url, { name: 'Zoë’s agent' });
    const { sessionId } = await agent.json('ask_questions', LATER);
    const api = await restart(signal);
    await answer(api, sessionId);

    const next = await agent.json('ask_questions', { ...LATER, questions: [{ text: 'Host?' }] });
    expect(next.updates).toMatchObject([{ sessionId, answer: '3000' }]);
    expect((await api.person(`/inbox/sessions/${next.sessionId}`)).body.client).toBe('Zoë’s agent');
  },
);

test('a client is still sent forms after a restart', async () => {
  const { url, restart } = await startRestartable({ ASKFIRST_SURFACE: 'form' });
  const agent = await connectHttp(url, {
    onForm: () => ({ action: 'accept', content: { answer: '3000' } }),
  });
  await restart('SIGKILL');
  expect((await agent.json('ask_clarification', { prompt: 'Which port?' })).answer).toBe('3000');
});

test('a client that was gone and is revived keeps its question from another that asks the same', async () => {
  const sandbox = createSandbox(KEYS);
  const [first, second] = [await startApi(sandbox), await startApi(sandbox)];
  const id = await initialize(first.url);
  const { sessionId } = await call(first.url, id, 'ask_questions', LATER);
  await send(first.url, id);
  await send(second.url, id, PING);
  const others = await call(second.url, await initialize(second.url), 'ask_questions', LATER);
  expect(others.sessionId).not.toBe(sessionId);
  expect((await call(second.url, id, 'ask_questions', LATER)).sessionId).toBe(sessionId);
});

test.each(['SIGTERM', 'SIGKILL'] as const)(
  'after %s and a restart, a revived client keeps its question from another that asks the same',
  async (signal) => {
    const { url, restart } = await startRestartable();
    const id = await initialize(url);
    const { sessionId } = await call(url, id, 'ask_questions', LATER);
    await restart(signal);
    await send(url, id, PING);
    const others = await call(url, await initialize(url), 'ask_questions', LATER);
    expect(others.sessionId).not.toBe(sessionId);
    expect((await call(url, id, 'ask_questions', LATER)).sessionId).toBe(sessionId);
  },
);

test('requests that reach another replica together share one connection', async () => {
  const sandbox = createSandbox(KEYS);
  const [first, second] = [await startApi(sandbox), await startApi(sandbox)];
  const id = await initialize(first.url);
  const waits = Array.from({ length: 10 }, (_, index) => {
    const params = { name: 'ask_clarification', arguments: { prompt: `Port ${index}?` } };
    return send(second.url, id, { method: 'tools/call', params });
  });
  await until(async () => (await inbox(second)).filter((one: any) => one.waiting).length === 10);
  // It ends the calls of one connection only.
  await send(second.url, id);
  expect((await Promise.all(waits)).map(({ status }) => status)).toEqual(Array(10).fill(200));
  await until(async () => !(await inbox(second)).some((one: any) => one.waiting));
});

test('a key of another name can neither use an id nor keep its owner from it', async () => {
  const { url, restart } = await startRestartable();
  const id = await initialize(url);
  expect((await send(url, id, PING, OTHER_KEY)).status).toBe(404);
  await restart('SIGKILL');
  expect([
    (await send(url, id, PING, 'no-key-of-this-server')).status,
    (await send(url, id, PING, OTHER_KEY)).status,
    (await send(url, id, undefined, OTHER_KEY)).status,
    (await send(url, id, PING)).status,
  ]).toEqual([401, 404, 404, 200]);
});

test("an earlier release's id is revived, as a conversation for each key name", async () => {
  const api = await startApi(createSandbox(KEYS));
  const id = randomUUID();
  const { sessionId } = await call(api.url, id, 'ask_questions', LATER);
  await answer(api, sessionId);
  expect(JSON.stringify(await call(api.url, id, 'list_sessions', {}, OTHER_KEY))).not.toContain(
    sessionId,
  );
  expect((await call(api.url, id, 'list_sessions')).updates).toMatchObject([{ answer: '3000' }]);
});

test('a malformed id gets 404', async () => {
  const { url } = await startApi(createSandbox(KEYS));
  const id = await initialize(url);
  const saying = (json: string) => `${randomUUID()}.${Buffer.from(json).toString('base64url')}`;
  const malformed = ['x', id.slice(1), id.slice(0, -4), `${id}.`, `${randomUUID()}.`];
  for (const one of [...malformed, ...['null', '{}', '["ci"]', '["ci",1,2,3]'].map(saying)]) {
    expect([one, (await send(url, one, PING)).status]).toEqual([one, 404]);
  }
});

test("a client's long name leaves the id short enough for a proxy", async () => {
  const { url, restart } = await startRestartable();
  const id = await initialize(url, '\u0001😀'.repeat(50_000));
  expect(id.length).toBeLessThan(2000);
  await restart('SIGKILL');
  expect((await send(url, id, PING)).status).toBe(200);
});

test('DELETE with a content type and no body ends a session, also one from before a restart', async () => {
  const { url, restart } = await startRestartable();
  const earlier = await initialize(url);
  await restart('SIGKILL');
  for (const id of [earlier, await initialize(url)]) {
    expect([(await send(url, id)).status, (await send(url, id, PING)).status]).toEqual([200, 404]);
  }
});
