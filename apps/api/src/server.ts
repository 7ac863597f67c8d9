import { type App, createHttpServer, requireKey, type ServerOptions } from '@askfirst/http';
import { inboxRoutes } from '@askfirst/inbox';
import type { Surface } from '@askfirst/protocol';
import type { Keys, Runtime } from '@askfirst/runtime';
import type { Clients } from '@askfirst/sessions';
import { allowOtherOrigins } from './cors';
import { mcpRoute } from './mcp/route';
import type { Metrics } from './metrics';
import { describeRoutes } from './openapi';
import { askingRoutes } from './routes/asking';
import { clientRoutes } from './routes/client';
import { contextRoutes } from './routes/context';
import { conversationRoutes } from './routes/conversations';
import { generationRoutes } from './routes/generation';
import { healthRoute } from './routes/health';
import { metricsRoute } from './routes/metrics';

export interface ApiOptions extends ServerOptions {
  runtime: Runtime;
  keys: Keys;
  metrics: Metrics;
  surface: Surface;
  serverUrl?: string;
}

export async function createApi({
  runtime,
  keys,
  metrics,
  surface,
  ...options
}: ApiOptions): Promise<App> {
  const agentKeys = metrics.withLastUse('agent', keys.agents);
  const inboxKeys = metrics.withLastUse('person', keys.people);
  const clientsOf = (keyName?: string): Clients => runtime.actingAs({ role: 'agent', keyName });
  const app = await createHttpServer(options);
  app.addHook('onRoute', ({ method, url }) => metrics.routeAdded([method].flat(), url));
  app.addHook('onResponse', ({ log, method, routeOptions }, { statusCode, elapsedTime }, done) => {
    // The route's pattern: the URL itself may hold a task, and would be a label without end.
    const route = routeOptions.url ?? 'unknown';
    metrics.requestEnded({ method, route, status: statusCode }, elapsedTime);
    log.info({ method, route, statusCode, ms: Math.round(elapsedTime) }, 'request');
    done();
  });
  await allowOtherOrigins(app);
  await describeRoutes(app);

  healthRoute(app, runtime);
  await app.register(async (agents: App) => {
    agents.addHook('onRequest', requireKey(agentKeys));
    for (const routes of [
      generationRoutes,
      contextRoutes,
      askingRoutes,
      conversationRoutes,
      clientRoutes,
    ])
      routes(agents, (keyName) => clientsOf(keyName).agent);
    mcpRoute(agents, clientsOf, surface);
    metricsRoute(agents, metrics);
  });
  await app.register(inboxRoutes, {
    personOf: (keyName) => runtime.actingAs({ role: 'person', keyName }).person,
    keys: inboxKeys,
    agentKeys,
    serverUrl: options.serverUrl,
  });
  return app;
}
