import type { App } from '@askfirst/http';
import cors, { type FastifyCorsOptions } from '@fastify/cors';
import type { FastifyRequest } from 'fastify';

const OPEN: FastifyCorsOptions = {
  origin: '*',
  methods: 'GET, POST, DELETE',
  exposedHeaders: 'retry-after, x-request-id',
};

/** Other origins may call `/api`, with a key and no cookies, and nothing else. */
export async function allowOtherOrigins(app: App): Promise<void> {
  await app.register(cors, {
    delegator: async ({ url }: FastifyRequest) =>
      url.startsWith('/api/') ? OPEN : { origin: false },
  });
}
