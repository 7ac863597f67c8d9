// The two transports of the 2025 revisions, whose connections live in the process that opened them.
import { randomUUID } from 'node:crypto';
import type { ToolHost } from '@askfirst/mcp-tools';
import { AskfirstError } from '@askfirst/protocol';
import { NodeStreamableHTTPServerTransport } from '@modelcontextprotocol/node';
import { SSEServerTransport } from '@modelcontextprotocol/sdk/server/sse.js';
import { isJSONRPCRequest, type Transport } from '@modelcontextprotocol/server';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Presence } from './presence';
import { createMcpServer } from './server-factory';

const HEARTBEAT_MS = 15_000;
/** Clients seldom end a connection. Beyond this many the oldest idle one is ended for them. */
const MOST_CONNECTIONS = 5000;

interface Connection<Kind extends Transport = Transport> {
  transport: Kind;
  presence: Presence;
  keyName?: string;
}

/** Hands the response to the SDK, with the headers that hooks have set. */
export function hijack(reply: FastifyReply): FastifyReply['raw'] {
  for (const [name, value] of Object.entries(reply.getHeaders())) {
    if (value !== undefined) reply.raw.setHeader(name, value);
  }
  return reply.hijack().raw.setHeader('x-accel-buffering', 'no');
}

/** A result with nowhere to go would spend the answer in it, so a closed stream cancels its calls. */
function cancelOnClose(
  { transport }: Connection,
  { body }: FastifyRequest,
  reply: FastifyReply,
): void {
  const requestIds = [body]
    .flat()
    .flatMap((message) => (isJSONRPCRequest(message) ? message.id : []));
  reply.raw.once('close', () => {
    if (reply.raw.writableFinished) return;
    for (const requestId of requestIds) {
      transport.onmessage?.({
        jsonrpc: '2.0',
        method: 'notifications/cancelled',
        params: { requestId },
      });
    }
  });
}

export class Connections {
  private readonly byId = new Map<string, Connection>();

  constructor(private readonly hostFor: (keyName?: string) => ToolHost) {}

  get size(): number {
    return this.byId.size;
  }

  async openStreamable(request: FastifyRequest, reply: FastifyReply): Promise<void> {
    const id = randomUUID();
    const transport = new NodeStreamableHTTPServerTransport({ sessionIdGenerator: () => id });
    await this.connect(id, transport, request, reply);
    await transport.handleRequest(request.raw, hijack(reply), request.body);
    // The transport refused the handshake.
    if (!transport.sessionId) await transport.close();
  }

  async continueStreamable(
    id: string,
    request: FastifyRequest,
    reply: FastifyReply,
  ): Promise<void> {
    const connection = this.find(id, NodeStreamableHTTPServerTransport, request);
    connection.presence.track(reply.raw);
    cancelOnClose(connection, request, reply);
    await connection.transport.handleRequest(request.raw, hijack(reply), request.body);
  }

  async openSse(request: FastifyRequest, reply: FastifyReply): Promise<void> {
    const response = hijack(reply);
    const transport = new SSEServerTransport('/mcp', response);
    await this.connect(transport.sessionId, transport, request, reply);
    const heartbeat = setInterval(
      () => response.writableEnded || response.write(':\n\n'),
      HEARTBEAT_MS,
    );
    response.once('close', () => clearInterval(heartbeat));
  }

  async postToSse(id: string, request: FastifyRequest, reply: FastifyReply): Promise<void> {
    const { transport } = this.find(id, SSEServerTransport, request);
    await transport.handlePostMessage(request.raw, hijack(reply), request.body ?? {});
  }

  async closeAll(): Promise<void> {
    await Promise.all([...this.byId.values()].map(({ transport }) => transport.close()));
  }

  private find<Kind extends Transport>(
    id: string,
    kind: new (...options: never[]) => Kind,
    { keyName }: FastifyRequest,
  ): Connection<Kind> {
    const connection = this.byId.get(id);
    if (connection?.transport instanceof kind && connection.keyName === keyName) {
      return connection as Connection<Kind>;
    }
    throw new AskfirstError('not_found', 'No such MCP session. Connect again');
  }

  private async connect(
    id: string,
    transport: Transport,
    { keyName }: FastifyRequest,
    reply: FastifyReply,
  ): Promise<void> {
    if (this.size >= MOST_CONNECTIONS) {
      void [...this.byId.values()].find(({ presence }) => presence.isIdle)?.transport.close();
    }
    const host = this.hostFor(keyName);
    const presence = new Presence({
      onConnectedChange: (asker, isConnected) =>
        void host
          .sessions()
          .then((sessions) => sessions.setConnected(asker.id, isConnected))
          .catch(host.onError),
      onIdle: () => void transport.close(),
    });
    presence.track(reply.raw);
    const server = createMcpServer({ ...host, asker: presence.asker }, 'legacy');
    server.onclose = () => {
      this.byId.delete(id);
      presence.end();
    };
    this.byId.set(id, { transport, presence, keyName });
    await server.connect(transport);
  }
}
