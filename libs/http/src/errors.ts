import { type Duplex, finished, PassThrough } from 'node:stream';
import {
  AlreadyAnsweredError,
  AskfirstError,
  ERROR_STATUS,
  type ErrorBody,
  inMegabytes,
} from '@askfirst/protocol';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';

/** How long a refused body may go on arriving. */
const LINGER_MS = 10_000;

/** 429, with `Retry-After`. The message says it too, for callers that see no header. */
export class TryLaterError extends AskfirstError {
  constructor(
    problem: string,
    readonly seconds: number,
  ) {
    super('rate_limited', `${problem}. Try again in ${seconds} s`);
  }
}

export function noSuchRoute(): AskfirstError {
  return new AskfirstError('not_found', 'No such route');
}

function fromFastify(error: FastifyError, request: FastifyRequest): AskfirstError {
  switch (error.code) {
    case 'FST_ERR_CTP_BODY_TOO_LARGE': {
      const limit = inMegabytes(request.routeOptions.bodyLimit);
      return new AskfirstError('too_large', `The request body is over the limit of ${limit}`);
    }
    case 'FST_ERR_CTP_INVALID_MEDIA_TYPE':
      return new AskfirstError('invalid_input', 'Content-Type must be application/json');
    case 'FST_ERR_CTP_INVALID_JSON_BODY':
      return new AskfirstError('invalid_input', 'The request body is not valid JSON');
    default:
      return (error.statusCode ?? 500) < 500
        ? new AskfirstError('invalid_input', error.message)
        : new AskfirstError('internal', error.message);
  }
}

/** What the caller may see of a failure. The operator's faults go to the log instead. */
export function toReply(
  error: unknown,
  request: FastifyRequest,
): { status: number; body: ErrorBody } {
  const known =
    error instanceof AskfirstError ? error : fromFastify(error as FastifyError, request);
  const { code } = known;
  const status = ERROR_STATUS[code];
  if (status < 500) {
    const answers = known instanceof AlreadyAnsweredError ? known.answers : undefined;
    return { status, body: { error: known.message, code, answers } };
  }
  // A caller that left is no fault.
  if (!request.raw.socket.destroyed) request.log.error({ err: error }, 'The request failed');
  const message =
    code === 'store_unavailable'
      ? 'The store is unavailable. Try again shortly'
      : 'Internal server error';
  return { status, body: { error: message, code } };
}

/**
 * Sends the whole reply now, but ends it only once the request has arrived. Closing a socket with
 * unread bytes resets it, and a client that is still sending would never read why it was refused.
 */
function sendBeforeBody(body: ErrorBody, { raw }: FastifyRequest, reply: FastifyReply): void {
  const text = JSON.stringify(body);
  const stream = new PassThrough();
  const timer = setTimeout(() => raw.destroy(), LINGER_MS).unref();
  stream.write(text);
  finished(raw.resume(), () => stream.end());
  reply.raw.once('close', () => clearTimeout(timer));
  void reply
    .type('application/json; charset=utf-8')
    .header('content-length', Buffer.byteLength(text))
    .send(stream);
}

export function sendError(error: unknown, request: FastifyRequest, reply: FastifyReply): void {
  const { status, body } = toReply(error, request);
  reply.code(status);
  if (status === 401) reply.header('www-authenticate', 'Bearer');
  if (status === 503) reply.header('retry-after', 1);
  if (error instanceof TryLaterError) reply.header('retry-after', error.seconds);
  const { 'content-length': length, 'transfer-encoding': chunked } = request.headers;
  const isArriving = (length ?? chunked) && !request.raw.complete && !request.raw.destroyed;
  if (isArriving) sendBeforeBody(body, request, reply);
  else void reply.send(body);
}

/** For a request that Node's parser refused before Fastify saw it. */
export function refuseUnparsed(error: NodeJS.ErrnoException, socket: Duplex): void {
  const isTooLong = error.code === 'HPE_HEADER_OVERFLOW';
  const body = JSON.stringify(
    isTooLong
      ? {
          error: 'The URL and headers are over the limit of 16 KB. Send a long task by POST',
          code: 'limit_exceeded',
        }
      : {
          error: 'The request is not valid HTTP, or did not arrive in time',
          code: 'invalid_input',
        },
  );
  const head = `HTTP/1.1 400 Bad Request\r\nconnection: close\r\ncontent-type: application/json`;
  if (!socket.writable) return void socket.destroy();
  socket.end(`${head}\r\ncontent-length: ${body.length}\r\n\r\n${body}`, () => socket.destroy());
}
