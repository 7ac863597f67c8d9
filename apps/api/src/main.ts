import { type AddressInfo, isIPv6 } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { App } from '@askfirst/http';
import { AskfirstError, messageOf } from '@askfirst/protocol';
import {
  createLogger,
  hasChannels,
  loadChannels,
  loadServerSettings,
  openStore,
  type ServerSettings,
  wireRuntime,
} from '@askfirst/runtime';
import { readCertificate } from './https';
import { ensureKeys } from './keys';
import { createMetrics } from './metrics';
import { limitSessions } from './rate-limit';
import { createApi } from './server';

/** After this, requests that are still running at a stop are cut. */
const DRAIN_MS = 8000;
/** When a replica goes, all its agents connect to the others at once. Node's own queue is 511. */
const BACKLOG = 4096;

async function listen(app: App, { host, port }: ServerSettings): Promise<number> {
  try {
    await app.listen({ host, port, backlog: BACKLOG });
    return (app.server.address() as AddressInfo).port;
  } catch (error) {
    const isInUse = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
    throw new AskfirstError(
      'bad_setting',
      isInUse
        ? `Port ${port} is already in use (EADDRINUSE). Set PORT to another`
        : `Cannot listen on HOST ${host} and PORT ${port}: ${messageOf(error)}`,
    );
  }
}

function addressOf({ host, serverUrl }: ServerSettings, port: number, isHttps: boolean): string {
  const name = ['0.0.0.0', '::'].includes(host) ? 'localhost' : isIPv6(host) ? `[${host}]` : host;
  return serverUrl?.replace(/\/$/, '') ?? `${isHttps ? 'https' : 'http'}://${name}:${port}`;
}

async function start(): Promise<void> {
  const settings = loadServerSettings(process.cwd());
  const https = readCertificate(settings);
  const logger = await createLogger(settings, 'stdout');
  const { databaseUrl, rateLimit, surface, serverUrl } = settings;
  const store = await openStore(settings, { isServer: true });
  const keys = await ensureKeys(settings, logger);
  const metrics = createMetrics(store, settings);
  let address = '';
  const runtime = await wireRuntime(settings, {
    store,
    server: {
      ...metrics,
      peopleNames: keys.people.map(({ name = '' }) => name),
      // SQLite serves one machine, where a count on disk would only double the commits.
      admit: limitSessions(rateLimit, databaseUrl ? store : undefined),
      acted: ({ role, keyName = null }, act) => logger.info({ role, keyName, ...act }, 'audit'),
    },
    howToAnswer: () => `The person answers at ${address}/inbox.`,
  });
  const app = await createApi({ runtime, keys, metrics, logger, https, surface, serverUrl });
  address = addressOf(settings, await listen(app, settings), https !== undefined);
  const stopChannels = hasChannels(settings)
    ? await (
        await loadChannels()
      ).serveChannels(
        runtime,
        { ...settings, serverUrl: address },
        { onFault: (text) => logger.warn(text), onWebhookAttempt: metrics.webhookEnded },
      )
    : undefined;
  logger.info(
    { url: address },
    `askfirst is ready: ${address}/inbox for people, ${address}/docs for programs`,
  );

  const stop = async (): Promise<void> => {
    logger.info('Stopping');
    // A reply that was under way leaves its connection open and idle.
    setInterval(() => app.server.closeIdleConnections(), 100);
    const drain = async (): Promise<void> => {
      await Promise.all([app.close(), stopChannels?.()]);
      await runtime.close();
    };
    await Promise.race([drain(), sleep(DRAIN_MS)]);
    process.exit(0);
  };
  for (const signal of ['SIGTERM', 'SIGINT']) process.once(signal, () => void stop());
}

try {
  const args = process.argv.slice(2);
  if (args.length === 0) await start();
  else process.exitCode = await (await import('./commands')).runCommand(args);
} catch (error) {
  console.error(`askfirst: ${messageOf(error)}`);
  process.exit(1);
}
