import { loadServerFactory } from '@askfirst/mcp-tools';
import { until } from '@askfirst/testing';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { greet } from './greeting';

const host = { toolNames: ['ask_user', 'ask_questions'] } as any;
const clientInfo = { name: 'editor', version: '1' };
const _meta = {
  'io.modelcontextprotocol/protocolVersion': '2026-07-28',
  'io.modelcontextprotocol/clientCapabilities': {},
};
const handshake = (protocolVersion: string) => ({
  method: 'initialize',
  params: { protocolVersion, capabilities: {}, clientInfo },
});

async function resultsOfSdk(requests: object[]) {
  const createMcpServer = await loadServerFactory();
  const sent: any[] = [];
  const transport: any = {
    start: async () => {},
    close: async () => {},
    send: async (message: any) => sent.push(message),
  };
  const served = serveStdio(({ era }) => createMcpServer(host, era), { transport });
  for (const [id, request] of requests.entries()) {
    transport.onmessage({ jsonrpc: '2.0', id, ...request });
    await until(() => sent[id]);
  }
  await served.close();
  return JSON.parse(JSON.stringify(sent.map(({ result }) => result)));
}

test.each(['2025-11-25', '2025-06-18', '2025-03-26', '2024-11-05'])(
  'a %s client is greeted as the SDK would',
  async (revision) => {
    const requests = [
      handshake(revision),
      { method: 'tools/list' },
      { method: 'prompts/list' },
      { method: 'ping' },
    ];
    expect(requests.map((request, position) => greet(request as any, host, position > 0))).toEqual(
      await resultsOfSdk(requests),
    );
  },
);

test('and so is a 2026 client', async () => {
  const requests = ['server/discover', 'tools/list', 'prompts/list'].map((method) => ({
    method,
    params: { _meta },
  }));
  expect(requests.map((request) => greet(request as any, host, false))).toEqual(
    await resultsOfSdk(requests),
  );
});

test.each([
  handshake('2030-01-01'),
  { method: 'initialize', params: { protocolVersion: '2025-11-25' } },
  { method: 'tools/list' },
  { method: 'tools/call', params: { _meta } },
])('%j is left to the SDK', (request) => {
  expect(greet(request as any, host, false)).toBeUndefined();
});
