import { type App, replies } from '@askfirst/http';
import * as Type from 'typebox/type';
import type { Metrics } from '../metrics';
import { about } from './common';

const prometheusText: object = {
  description: 'Prometheus text',
  content: { 'text/plain': { schema: Type.String() } },
};

export function metricsRoute(app: App, metrics: Metrics): void {
  app.get(
    '/metrics',
    { schema: { ...about("This replica's metrics"), response: replies(prometheusText) } },
    async (_request, reply) => reply.type(metrics.contentType).send(await metrics.render()),
  );
}
