import { setMaxListeners } from 'node:events';
import { LIMITS } from '@askfirst/protocol';
import { fastifySSE } from '@fastify/sse';
import type { TypeBoxTypeProvider } from '@fastify/type-provider-typebox';
import Fastify, {
  type FastifyBaseLogger,
  type FastifyInstance,
  type FastifyReply,
  LogController,
  type RawReplyDefaultExpression,
  type RawRequestDefaultExpression,
  type RawServerDefault,
} from 'fastify';
import { limitBodies } from './bodies';
import { noSuchRoute, refuseUnparsed, sendError } from './errors';
import { moveOffHeap, prepareReply, requestId, serialize } from './every-reply';
import { limitStreams } from './open-requests';
import { compileValidator } from './validation';

const HEARTBEAT_MS = 15_000;
/** For a request to arrive whole. Its reply may take longer. */
const REQUEST_TIMEOUT_MS = 120_000;
/** A reader that takes nothing for this long has stalled. */
const STALL_MS = 30_000;

export type App = FastifyInstance<
  RawServerDefault,
  RawRequestDefaultExpression,
  RawReplyDefaultExpression,
  FastifyBaseLogger,
  TypeBoxTypeProvider
>;

declare module 'fastify' {
  interface FastifyInstance {
    /** Aborts when the server starts to close: waiting calls return, and streams end. */
    closing: AbortSignal;
  }
  interface FastifyRequest {
    /** The name of the key that the request came with, if it has one. */
    keyName?: string;
  }
}

export interface ServerOptions {
  logger?: FastifyBaseLogger;
  https?: { key: Buffer; cert: Buffer };
}

/** Fastify as the API and the local inbox both use it. */
export async function createHttpServer({ logger, https }: ServerOptions): Promise<App> {
  const app = Fastify({
    ...(https && { https }),
    loggerInstance: logger,
    // Its lines hold the query string, and so the task.
    logController: new LogController({ disableRequestLogging: true }),
    genReqId: requestId,
    bodyLimit: LIMITS.messageBytes,
    requestTimeout: REQUEST_TIMEOUT_MS,
    connectionTimeout: STALL_MS,
    // A request that is already on its way at a stop is served, on a connection that then closes.
    return503OnClosing: false,
    routerOptions: { maxParamLength: 1000 },
    clientErrorHandler: refuseUnparsed,
    frameworkErrors: sendError,
  }) as unknown as App;

  const closing = new AbortController();
  setMaxListeners(0, closing.signal);
  app.decorate('closing', closing.signal).decorateRequest('keyName');
  app.addHook('preClose', async () => closing.abort());

  app.addHook('onRequest', prepareReply);
  app.addHook('onSend', moveOffHeap);
  limitBodies(app);
  limitStreams(app);
  app.setValidatorCompiler(compileValidator);
  app.setSerializerCompiler(() => serialize as (data: unknown) => string);
  app.setErrorHandler(sendError);
  app.setNotFoundHandler((request, reply) => sendError(noSuchRoute(), request, reply));
  await app.register(fastifySSE, { heartbeatInterval: HEARTBEAT_MS });
  return app;
}

/** Aborts if the caller leaves before the reply is whole. */
export function callerLeft({ raw }: FastifyReply): AbortSignal {
  const left = new AbortController();
  if (raw.destroyed) left.abort();
  raw.once('close', () => raw.writableFinished || left.abort());
  return left.signal;
}
