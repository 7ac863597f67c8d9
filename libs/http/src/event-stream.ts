import type { FastifyReply } from 'fastify';

/** A reader this far behind has stalled. One event may be larger. */
const BACKLOG_BYTES = 4 * 1024 * 1024;

/** Sends one event on a route with `sse`, without waiting for the reader, who is dropped if stalled. */
export function sendEvent(reply: FastifyReply, event: string, data: object, id?: string): void {
  if (!reply.sse.isConnected) return;
  if (reply.raw.writableLength > BACKLOG_BYTES) return void reply.raw.destroy();
  // A stream has the plugin's `no-cache` instead.
  if (!reply.raw.headersSent) reply.removeHeader('cache-control');
  // Each unfinished send listens for the drain.
  reply.raw.setMaxListeners(0);
  reply.sse.send({ id, event, data }).catch(() => reply.raw.destroy());
}
