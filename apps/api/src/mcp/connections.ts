// The two transports of the 2025 revisions, which keep a connection for each client.
import type { ToolHost } from '@askfirst/mcp-tools';
import { AskfirstError } from '@askfirst/protocol';
import { SSEServerTransport } from '@modelcontextprotocol/sdk/server/sse.js';
import {
  type Transport,
  WebStandardStreamableHTTPServerTransport as StreamableTransport,
} from '@modelcontextprotocol/server';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Presence } from './presence';
import { cancelOnClose, hijack, replayHandshake, serve } from './sdk-bridge';
import { createMcpServer } from './server-factory';
import { conversationIdOf, type Handshake, handshakeIn, newSessionId } from './session-id';

const HEARTBEAT_MS = 15_000;
/** Clients seldom end a connection. Beyond this many the oldest idle one is dropped until its next request. */
const MOST_CONNECTIONS = 5000;
/**
 * Clients resolve the announced endpoint against the stream's URL, so a relative one holds under a
 * proxy's path prefix. The SDK announces only a URL's path, and only an opaque path has no slash.
 */
const SSE_ENDPOINT = 'relative:mcp';

interface Connection<Kind extends Transport = Transport> {
  transport: Kind;
  presence: Presence;
  /** Resolves once it can take requests. */
  ready: Promise<void>;
}

function noSuchSession(): AskfirstError {
  return new AskfirstError('not_found', 'No such MCP session. Connect again');
}

export class Connections {
  private readonly byConversation = new Map<string, Connection>();
  /** The latest conversations that their clients ended with DELETE, which must then get 404. */
  private readonly ended = new Set<string>();

  constructor(private readonly hostFor: (keyName?: string) => ToolHost) {}

  get size(): number {
    return this.byConversation.size;
  }

  async openStreamable(
    handshake: Handshake,
    request: FastifyRequest,
    reply: FastifyReply,
  ): Promise<void> {
    const id = newSessionId(handshake, request.keyName);
    const { transport, presence, ready } = this.connectStreamable(id, request);
    presence.track(reply.raw);
    await ready;
    await serve(transport, request, reply);
    // The transport refused the handshake.
    if (!transport.sessionId) await transport.close();
  }

  async continueStreamable(
    id: string,
    request: FastifyRequest,
    reply: FastifyReply,
  ): Promise<void> {
    const connection = this.find(id, StreamableTransport, request) ?? this.revive(id, request);
    connection.presence.track(reply.raw);
    cancelOnClose(connection.transport, request, reply);
    await connection.ready;
    // The client left meanwhile, when there was no call to cancel yet.
    if (reply.raw.destroyed) return void reply.hijack();
    await serve(connection.transport, request, reply);
  }

  async openSse(request: FastifyRequest, reply: FastifyReply): Promise<void> {
    const response = hijack(reply);
    const transport = new SSEServerTransport(SSE_ENDPOINT, response);
    const { presence, ready } = this.connect(transport.sessionId, transport, request);
    presence.track(response);
    await ready;
    const heartbeat = setInterval(
      () => response.writableEnded || response.write(':\n\n'),
      HEARTBEAT_MS,
    );
    response.once('close', () => clearInterval(heartbeat));
  }

  async postToSse(id: string, request: FastifyRequest, reply: FastifyReply): Promise<void> {
    const connection = this.find(id, SSEServerTransport, request);
    if (!connection) throw noSuchSession();
    await connection.transport.handlePostMessage(request.raw, hijack(reply), request.body ?? {});
  }

  async closeAll(): Promise<void> {
    await Promise.all([...this.byConversation.values()].map(({ transport }) => transport.close()));
  }

  private find<Kind extends Transport>(
    id: string,
    kind: new (...options: never[]) => Kind,
    { keyName }: FastifyRequest,
  ): Connection<Kind> | undefined {
    const connection = this.byConversation.get(conversationIdOf(id, keyName));
    if (connection && !(connection.transport instanceof kind)) throw noSuchSession();
    return connection as Connection<Kind> | undefined;
  }

  /**
   * Takes up a session that another process began, or that this one dropped: the official clients
   * do not connect again after a 404. It awaits nothing, so requests that come together share it.
   */
  private revive(id: string, request: FastifyRequest): Connection<StreamableTransport> {
    const { keyName } = request;
    const handshake = handshakeIn(id, keyName);
    if (!handshake || this.ended.has(conversationIdOf(id, keyName))) throw noSuchSession();
    const connection = this.connectStreamable(id, request);
    const { transport, presence, ready } = connection;
    connection.ready = Promise.all([ready, presence.markReturned()]).then(() =>
      replayHandshake(transport, handshake),
    );
    return connection;
  }

  private connectStreamable(id: string, request: FastifyRequest): Connection<StreamableTransport> {
    const conversationId = conversationIdOf(id, request.keyName);
    const transport = new StreamableTransport({
      sessionIdGenerator: () => id,
      onsessionclosed: async () => {
        const [oldest = ''] = this.ended.add(conversationId);
        if (this.ended.size > MOST_CONNECTIONS) this.ended.delete(oldest);
        // Before the reply, so that a successor that starts at once finds this client gone.
        await connection.presence.end();
      },
    });
    const connection: Connection<StreamableTransport> = this.connect(id, transport, request);
    return connection;
  }

  private connect<Kind extends Transport>(
    id: string,
    transport: Kind,
    { keyName }: FastifyRequest,
  ): Connection<Kind> {
    if (this.size >= MOST_CONNECTIONS) {
      [...this.byConversation.values()].find(({ presence }) => presence.isIdle)?.presence.drop();
    }
    const conversationId = conversationIdOf(id, keyName);
    const host = this.hostFor(keyName);
    const presence = new Presence({
      onConnectedChange: (isConnected) =>
        host
          .clients()
          .then(({ agent }) =>
            agent.setConnected(isConnected, { conversationId, isConnection: true }),
          )
          .catch(host.onError),
      onDrop: () => void transport.close(),
    });
    const server = createMcpServer({ ...host, connectionId: conversationId }, 'legacy');
    server.onclose = () => {
      this.byConversation.delete(conversationId);
      void presence.end();
    };
    const connection = { transport, presence, ready: server.connect(transport) };
    this.byConversation.set(conversationId, connection);
    return connection;
  }
}
