import type { App } from '@askfirst/http';
import cors, { type FastifyCorsOptions } from '@fastify/cors';
import type { FastifyRequest } from 'fastify';

const OPEN = {
  origin: '*',
  methods: 'GET, POST, DELETE',
  exposedHeaders: 'retry-after, x-request-id',
} satisfies FastifyCorsOptions;

function isOpen({ url }: FastifyRequest): boolean {
  return url.startsWith('/api/');
}

/** Other origins may call `/api`, with a key and no cookies, and nothing else. */
export async function allowOtherOrigins(app: App): Promise<void> {
  // In a scope of its own, the plugin sees only preflights. It works out its options for each request.
  await app.register(async (preflights) => {
    await preflights.register(cors, {
      delegator: async (request: FastifyRequest) => (isOpen(request) ? OPEN : { origin: false }),
    });
  });
  app.addHook('onRequest', (request, reply, done) => {
    reply.header('vary', 'Origin');
    if (isOpen(request)) {
      reply.header('access-control-allow-origin', OPEN.origin);
      reply.header('access-control-expose-headers', OPEN.exposedHeaders);
    }
    done();
  });
}
