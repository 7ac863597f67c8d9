import type { App } from '@askfirst/http';
import { StringEnum, Timestamp } from '@askfirst/protocol';
import type { Runtime } from '@askfirst/runtime';
import * as Type from 'typebox/type';

const Health = Type.Object({
  status: StringEnum(['healthy', 'unhealthy']),
  timestamp: Timestamp,
  error: Type.Optional(Type.String()),
  code: Type.Optional(Type.String()),
});

export function healthRoute(app: App, { store }: Runtime): void {
  app.get(
    '/health',
    {
      schema: {
        summary: 'Whether the store can be read and written',
        response: { 200: Health, 503: Health },
      },
    },
    async (request, reply) => {
      const timestamp = new Date().toISOString();
      try {
        await store.check();
        return { status: 'healthy' as const, timestamp };
      } catch (err) {
        request.log.error({ err }, 'The store is unavailable');
        const failure = { error: 'The store is unavailable', code: 'store_unavailable' };
        return reply.code(503).send({ status: 'unhealthy', timestamp, ...failure });
      }
    },
  );
}
