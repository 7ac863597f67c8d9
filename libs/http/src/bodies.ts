import { type AskfirstError, checkJsonShape, LIMITS } from '@askfirst/protocol';
import type { FastifyInstance, FastifyReply, preParsingHookHandler } from 'fastify';
import { noSuchRoute } from './errors';

const SMALL_BODY_BYTES = 64 * 1024;
/** A body takes several times its size until it is stored. This much fits a heap of 512 MB. */
const BYTES_AT_ONCE = LIMITS.inboxAnswersBytes + LIMITS.messageBytes;
/** So that a slow sender, or a call that goes on to wait, doesn't hold up the others. */
const LONGEST_TURN_MS = 10_000;

type TakeTurn = (bytes: number, reply: FastifyReply, start: () => void) => void;

function createTurns(): TakeTurn {
  const queue = new Set<{ bytes: number; begin(): void }>();
  let freeBytes = BYTES_AT_ONCE;

  function beginNext(): void {
    for (const turn of queue) {
      if (turn.bytes > freeBytes) continue;
      queue.delete(turn);
      freeBytes -= turn.bytes;
      turn.begin();
    }
  }

  return (bytes, { raw }, start) => {
    let timer: NodeJS.Timeout | undefined;
    const end = (): void => {
      raw.off('close', end);
      clearTimeout(timer);
      if (!queue.delete(turn)) freeBytes += bytes;
      beginNext();
    };
    const turn = {
      bytes,
      begin(): void {
        timer = setTimeout(end, LONGEST_TURN_MS).unref();
        start();
      },
    };
    raw.on('close', end);
    queue.add(turn);
    beginNext();
  };
}

/** Large bodies are read a few at a time. The others wait in their senders' sockets. */
function readInTurns(): preParsingHookHandler {
  const takeTurn = createTurns();
  return (request, reply, payload, done) => {
    // No key has been checked, so nothing is read.
    if (request.is404) return done(noSuchRoute());

    const { 'content-length': length, 'transfer-encoding': chunked } = request.headers;
    if (chunked) {
      let received = 0;
      const count = (chunk: Buffer): void => {
        received += chunk.length;
        if (received <= SMALL_BODY_BYTES || reply.raw.headersSent) return;
        payload.off('data', count).pause();
        takeTurn(request.routeOptions.bodyLimit, reply, () => payload.resume());
      };
      payload.on('data', count);
      return done();
    }
    const bytes = Number(length ?? 0);
    if (bytes <= SMALL_BODY_BYTES || bytes > request.routeOptions.bodyLimit) return done();
    takeTurn(bytes, reply, done);
  };
}

/** JSON bodies only, within what a small heap can hold. */
export function limitBodies(app: FastifyInstance): void {
  const parse = app.getDefaultJsonParser('error', 'error');
  // Many clients name a content type on every request, also on one that has no body.
  app.addHttpMethod('DELETE', { hasBody: false, overrideExisting: true });
  app.removeAllContentTypeParsers();
  app.addContentTypeParser<string>(
    'application/json',
    { parseAs: 'string' },
    (request, text, done) => {
      try {
        checkJsonShape(text, 'The request body');
      } catch (error) {
        return done(error as AskfirstError);
      }
      return parse(request, text, done);
    },
  );
  app.addHook('preParsing', readInTurns());
}
