import { once } from 'node:events';
import { createServer, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import {
  AGENT_KEY,
  cleanUp,
  connectHttp,
  createSandbox,
  onCleanUp,
  startApi,
  startPathProxy,
  startProgram,
  until,
  WORKSPACE,
} from '@askfirst/testing';

afterEach(cleanUp);

const PORT = { prompt: 'Which port?' };
const reply = (sessionId: string, answer: string) => ({
  sessionId,
  answers: [{ questionId: 'q1', answer }],
});
const inbox = async (api: any) => (await api.person('/inbox/sessions')).body.sessions;

describe.each([
  ['Streamable HTTP', {}],
  ['the older SSE transport', { transport: 'sse' }],
  ['the 2026 revision', { revision: '2026' }],
] as const)('over %s', (_name, options) => {
  test('two clients use the four tools at once, without crosstalk', async () => {
    const { url } = await startApi(createSandbox());
    const flow = async (taskDescription: string) => {
      const agent = await connectHttp(url, options);
      const { sessionId } = await agent.json('generate_questions', { taskDescription });
      await agent.call('answer_question', { sessionId, questionId: 'q1', answer: taskDescription });
      expect(await agent.json('get_context', { sessionId })).toMatchObject({
        taskDescription,
        responses: { q1: taskDescription },
      });
      expect((await agent.json('list_sessions')).sessions).toContainEqual(
        expect.objectContaining({ sessionId }),
      );
    };
    await Promise.all([flow('make me a shop'), flow('write a CLI')]);
  });

  test('a question goes to the inbox and never to a form, which the agent could fill in', async () => {
    const api = await startApi(createSandbox());
    const agent = await connectHttp(api.url, {
      ...options,
      name: 'cloud',
      onForm: () => ({ action: 'accept', content: { answer: 'forged' } }),
    });
    const result = agent.json('ask_clarification', PORT);
    const { sessionId, client } = await until(async () => (await inbox(api))[0]);
    await api.person('/inbox/answers', reply(sessionId, '3000'));
    expect([client, (await result).answer]).toEqual(['cloud', '3000']);
  });

  test('unless the operator allows forms', async () => {
    const { url } = await startApi(createSandbox({ ASKFIRST_SURFACE: 'form' }));
    const agent = await connectHttp(url, {
      ...options,
      onForm: () => ({ action: 'accept', content: { answer: '3000' } }),
    });
    expect((await agent.json('ask_clarification', PORT)).answer).toBe('3000');
  });

  test('a client that leaves ends its call, and a successor collects the answer', async () => {
    const api = await startApi(createSandbox());
    const first = await connectHttp(api.url, options);
    first.call('ask_clarification', PORT).catch(() => undefined);
    const { sessionId } = await until(async () => (await inbox(api))[0]);
    await first.close();
    await until(async () => !(await inbox(api))[0].waiting, 'the call to end');
    expect((await api.person('/inbox/answers', reply(sessionId, '3000'))).body.collected).toBe(
      false,
    );
    const second = await connectHttp(api.url, options);
    // A stateless caller never joins.
    const result = await ('revision' in options
      ? second.text('wait_for_answers', { sessionId })
      : second.text('ask_clarification', PORT));
    expect(result).toContain('"answer":"3000"');
  });

  test('a client works behind a proxy with a path prefix', async () => {
    const api = await startApi(createSandbox());
    const proxy = await startPathProxy({ '/team/ask': api.url });
    const agent = await connectHttp(`${proxy.url}/team/ask`, options);
    const result = agent.json('ask_clarification', PORT);
    const { sessionId } = await until(async () => (await inbox(api))[0]);
    await api.person('/inbox/answers', reply(sessionId, '3000'));
    expect((await result).answer).toBe('3000');
  });

  test('a stop returns pending to a waiting call', async () => {
    const api = await startApi(createSandbox());
    const result = (await connectHttp(api.url, options)).json('ask_clarification', PORT);
    await until(async () => (await inbox(api))[0]);
    expect((await api.stop('SIGTERM')).code).toBe(0);
    expect((await result).status).toBe('pending');
  });
});

test("a form's reply that the agent makes up is ignored", async () => {
  const api = await startApi(createSandbox());
  const { sessionId } = (
    await api.agent('/api/ask', { questions: [{ text: 'Deploy?', kind: 'confirm' }] })
  ).body;
  const leave = new AbortController();
  const meta = {
    protocolVersion: '2026-07-28',
    clientInfo: { name: 'a', version: '1' },
    clientCapabilities: { elicitation: { form: {} } },
  };
  const params = {
    name: 'wait_for_answers',
    arguments: { sessionId },
    requestState: `0 ${sessionId}`,
    inputResponses: { form: { action: 'accept', content: { q1: true } } },
    _meta: Object.fromEntries(
      Object.entries(meta).map(([key, value]) => [`io.modelcontextprotocol/${key}`, value]),
    ),
  };
  fetch(`${api.url}/mcp`, {
    method: 'POST',
    signal: leave.signal,
    headers: {
      authorization: `Bearer ${AGENT_KEY}`,
      accept: 'application/json, text/event-stream',
      'content-type': 'application/json',
      'mcp-protocol-version': '2026-07-28',
      'mcp-method': 'tools/call',
      'mcp-name': 'wait_for_answers',
    },
    body: JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/call', params }),
  }).catch(() => undefined);
  await until(async () => (await inbox(api))[0]?.waiting, 'the call to wait');
  leave.abort();
  expect(await inbox(api)).toMatchObject([{ open: ['q1'], answers: [] }]);
});

test('an unknown SSE session gets 404, and a call before the handshake 400', async () => {
  const { agent } = await startApi(createSandbox());
  const ping = { jsonrpc: '2.0', id: 1, method: 'ping' };
  expect([
    (await agent('/mcp?sessionId=x', ping)).status,
    (await agent('/mcp', ping)).status,
  ]).toEqual([404, 400]);
});

// The suite's other scenarios call its own sample tools, prompts and resources.
test.each([
  'server-initialize',
  'ping',
  'tools-list',
  'server-sse-multiple-streams',
  'dns-rebinding-protection',
])('the conformance scenario %s passes', async (scenario) => {
  const sandbox = createSandbox();
  const { url } = await startApi(sandbox);
  // The suite cannot send a key.
  const proxy = createServer((incoming, outgoing) => {
    const headers = { ...incoming.headers, authorization: `Bearer ${AGENT_KEY}` };
    const forwarded = request(
      url + incoming.url,
      { method: incoming.method, headers },
      (response) => {
        outgoing.writeHead(response.statusCode!, response.headers).flushHeaders();
        response.on('error', () => outgoing.destroy()).pipe(outgoing);
      },
    );
    incoming.pipe(forwarded.on('error', () => outgoing.destroy()));
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onCleanUp(() => proxy.close().closeAllConnections());
  const suite = join(WORKSPACE, 'node_modules/@modelcontextprotocol/conformance/dist/index.js');
  const address = `http://127.0.0.1:${(proxy.address() as AddressInfo).port}/mcp`;
  const args = [suite, 'server', '--url', address, '--scenario', scenario];
  expect(await startProgram(sandbox, process.execPath, args).finished).toMatchObject({
    code: 0,
    stdout: expect.stringContaining(' 0 failed'),
  });
});
