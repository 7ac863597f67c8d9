import { setTimeout as sleep } from 'node:timers/promises';
import { type App, limitOpen } from '@askfirst/http';
import { DEFAULT_TIMEOUT_SECONDS, type ToolHost } from '@askfirst/mcp-tools';
import { AskfirstError, type Surface } from '@askfirst/protocol';
import type { Clients } from '@askfirst/sessions';
import { toNodeHandler, toWebRequest } from '@modelcontextprotocol/node';
import {
  createMcpHandler,
  isInitializeRequest,
  isLegacyRequest,
} from '@modelcontextprotocol/server';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Connections } from './connections';
import { limitHeldArguments } from './held-arguments';
import { hijack } from './sdk-bridge';
import { createMcpServer } from './server-factory';

/** How long released calls have to send "pending" before their streams are closed. */
const LAST_RESULTS_MS = 500;
/** A client that waits has two: its stream and its call. */
const MOST_OPEN_REQUESTS = 5000;

/** The MCP specification has a server check Origin, against DNS rebinding. */
async function refuseWebsites({ headers: { origin = '' } }: FastifyRequest): Promise<void> {
  if (/^https?:\/\/(?!(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$)/i.test(origin)) {
    throw new AskfirstError('forbidden', 'A page on another site may call /api, but not /mcp');
  }
}

/** `/mcp`: the stateless 2026 revision, Streamable HTTP with sessions, and the older SSE transport. */
export function mcpRoute(
  app: App,
  clientsOf: (keyName?: string) => Clients,
  surface: Surface,
): void {
  const admit = limitHeldArguments();
  const hostFor = (keyName?: string): ToolHost => ({
    clients: async () => clientsOf(keyName),
    timeoutSeconds: DEFAULT_TIMEOUT_SECONDS,
    // The key's holder could fill in a form, and so approve its own request.
    surface: surface === 'form' ? 'form' : 'inbox',
    namesProjects: true,
    admit,
    release: app.closing,
    onError: (err) => app.log.error({ err }, 'An MCP call failed'),
  });
  const connections = new Connections(hostFor);

  const serveModern = (request: FastifyRequest, reply: FastifyReply): Promise<void> => {
    const create = (): ReturnType<typeof createMcpServer> =>
      createMcpServer(hostFor(request.keyName), 'modern');
    const handle = toNodeHandler(createMcpHandler(create, { legacy: 'reject' }));
    return handle(request.raw, hijack(reply), request.body);
  };

  app.route<{ Querystring: { sessionId?: string } }>({
    url: '/mcp',
    method: ['GET', 'POST', 'DELETE'],
    exposeHeadRoute: false,
    schema: { hide: true },
    onRequest: refuseWebsites,
    preHandler: limitOpen(MOST_OPEN_REQUESTS, 'open MCP requests'),
    async handler(request, reply) {
      const { method, body, query, headers } = request;
      const connectionId = headers['mcp-session-id'];
      if (method === 'POST' && query.sessionId) {
        return connections.postToSse(query.sessionId, request, reply);
      }
      if (!(await isLegacyRequest(await toWebRequest(request.raw, body), body))) {
        return serveModern(request, reply);
      }
      if (isInitializeRequest(body)) return connections.openStreamable(body.params, request, reply);
      if (connectionId) return connections.continueStreamable(String(connectionId), request, reply);
      if (method === 'GET') return connections.openSse(request, reply);
      throw new AskfirstError('invalid_input', 'Send initialize first, then its Mcp-Session-Id');
    },
  });

  app.addHook('preClose', async () => {
    if (connections.size > 0) await sleep(LAST_RESULTS_MS);
    await connections.closeAll();
  });
}
