// Between Fastify's requests and the SDK's transports.
import { getRequestListener } from '@hono/node-server';
import {
  isJSONRPCRequest,
  type Transport,
  type WebStandardStreamableHTTPServerTransport as StreamableTransport,
} from '@modelcontextprotocol/server';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Handshake } from './session-id';

/** Hands the response to the SDK, with the headers that hooks have set. */
export function hijack(reply: FastifyReply): FastifyReply['raw'] {
  for (const [name, value] of Object.entries(reply.getHeaders())) {
    if (value !== undefined) reply.raw.setHeader(name, value);
  }
  return reply.hijack().raw.setHeader('x-accel-buffering', 'no');
}

/** A result with nowhere to go would spend the answer in it, so a closed stream cancels its calls. */
export function cancelOnClose(
  transport: Transport,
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

/** The SDK's transport for Node does just this, but it could not be given a replayed handshake. */
export function serve(
  transport: StreamableTransport,
  { raw, body }: FastifyRequest,
  reply: FastifyReply,
): Promise<void> {
  const listener = getRequestListener(
    (request) => transport.handleRequest(request, { parsedBody: body }),
    { overrideGlobalObjects: false },
  );
  return listener(raw, hijack(reply));
}

export async function replayHandshake(
  transport: StreamableTransport,
  params: Handshake,
): Promise<void> {
  const request = new Request('http://localhost/mcp', {
    method: 'POST',
    headers: { accept: 'application/json, text/event-stream', 'content-type': 'application/json' },
  });
  const parsedBody = { jsonrpc: '2.0', id: 0, method: 'initialize', params };
  await (await transport.handleRequest(request, { parsedBody })).text();
}
