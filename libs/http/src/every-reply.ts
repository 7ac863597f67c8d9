import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import type { onRequestHookHandler, onSendHookHandler } from 'fastify';

/** A route that serves a page sets its own policy over the one here. */
const HEADERS = Object.entries({
  'content-security-policy': "default-src 'none'; frame-ancestors 'none'",
  'x-content-type-options': 'nosniff',
  'x-frame-options': 'DENY',
  'referrer-policy': 'same-origin',
  'cache-control': 'no-store',
});

const LONG_REPLY_CHARACTERS = 64 * 1024;

/** A proxy's or caller's own id, so that one id finds a request in both logs. */
export function requestId({ headers }: IncomingMessage): string {
  const given = headers['x-request-id'];
  return typeof given === 'string' && /^[\w.:-]{1,128}$/.test(given) ? given : randomUUID();
}

/** Node calls this when no byte has moved for a while. Without bytes to send, the call is waiting. */
function dropIfStalled(socket: Socket): void {
  if (socket.writableLength > 0) socket.destroy();
}

export const prepareReply: onRequestHookHandler = ({ id }, reply, done) => {
  for (const [name, value] of HEADERS) reply.header(name, value);
  reply.header('x-request-id', id).raw.on('timeout', dropIfStalled);
  done();
};

const frozenBodies = new WeakMap<object, Buffer>();

/** A frozen result is shared between requests, so its bytes are too. */
export function serialize(result: unknown): string | Buffer {
  const isShared = typeof result === 'object' && result !== null && Object.isFrozen(result);
  if (!isShared) return JSON.stringify(result);
  const known = frozenBodies.get(result);
  if (known) return known;
  const body = Buffer.from(JSON.stringify(result));
  frozenBodies.set(result, body);
  return body;
}

/** Node keeps a reply until its reader has taken all of it, and slow readers would fill the heap. */
export const moveOffHeap: onSendHookHandler = (_request, _reply, payload, done) => {
  const isLong = typeof payload === 'string' && payload.length > LONG_REPLY_CHARACTERS;
  done(null, isLong ? Buffer.from(payload) : payload);
};
