import { loadServerFactory, type ToolHost } from '@askfirst/mcp-tools';
import type { JSONRPCMessage, Transport } from '@modelcontextprotocol/server';
import { greet, isRefusedDiscovery } from './greeting';

const REPLAYED_ID = 'askfirst-replayed-handshake';
const METHOD_NOT_FOUND = { code: -32601, message: 'Method not found' };

async function handOver(wire: Transport, host: ToolHost, backlog: JSONRPCMessage[]): Promise<void> {
  const [createMcpServer, { serveStdio }] = await Promise.all([
    loadServerFactory(),
    import('@modelcontextprotocol/server/stdio'),
  ]);
  const transport: Transport = {
    start: async () => undefined,
    close: () => wire.close(),
    async send(message) {
      if (!('id' in message) || message.id !== REPLAYED_ID) await wire.send(message);
    },
  };
  serveStdio(({ era }) => createMcpServer(host, era), { transport });
  wire.onmessage = transport.onmessage;
  backlog.splice(0).forEach((message) => transport.onmessage?.(message));
}

/**
 * An editor starts a server for every window, and most are never called. So this greets the client
 * and lists the tools by itself, and loads the SDK for the first request that needs more. The SDK
 * then hears the handshake again.
 */
export function serveOnDemand(wire: Transport, host: ToolHost): Promise<void> {
  const backlog: JSONRPCMessage[] = [];
  let hasShakenHands = false;

  wire.onmessage = (message) => {
    if (!('method' in message)) return;
    if (!('id' in message)) {
      if (message.method === 'notifications/initialized') backlog.push(message);
      return;
    }
    if (isRefusedDiscovery(message, host)) {
      void wire.send({ jsonrpc: '2.0', id: message.id, error: METHOD_NOT_FOUND });
      return;
    }
    const result = greet(message, host, hasShakenHands);
    if (result) {
      hasShakenHands ||= message.method === 'initialize';
      if (message.method === 'initialize') backlog.push({ ...message, id: REPLAYED_ID });
      void wire.send({ jsonrpc: '2.0', id: message.id, result });
      return;
    }
    backlog.push(message);
    wire.onmessage = (later) => backlog.push(later);
    void handOver(wire, host, backlog);
  };
  return wire.start();
}
