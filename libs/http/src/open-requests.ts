import type { FastifyInstance, preHandlerHookHandler } from 'fastify';
import { TryLaterError } from './errors';

const STREAMS_PER_ROUTE = 1000;
const RETRY_SECONDS = 5;

/** A hook that refuses a request while `most` that it let through are still open. */
export function limitOpen(most: number, what: string): preHandlerHookHandler {
  const message = `This server is at its limit of ${most.toLocaleString('en-US')} ${what}`;
  let open = 0;
  const onClose = (): void => void (open -= 1);
  return (_request, { raw }, done) => {
    if (open >= most) return done(new TryLaterError(message, RETRY_SECONDS));
    if (!raw.destroyed) {
      open += 1;
      raw.on('close', onClose);
    }
    done();
  };
}

/** Each route with `sse` has its own count, so that agents' streams cannot shut the inbox's out. */
export function limitStreams(app: FastifyInstance): void {
  app.addHook('onRoute', (route) => {
    if (!route.sse) return;
    const limit = limitOpen(STREAMS_PER_ROUTE, 'open streams');
    route.preHandler = [route.preHandler ?? [], limit].flat();
  });
}
