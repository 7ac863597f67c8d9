import { type AddressInfo, isIPv6 } from 'node:net';
import type { App } from '@askfirst/http';
import { AskfirstError, messageOf } from '@askfirst/protocol';
import {
  createLogger,
  loadServerSettings,
  openRuntime,
  type ServerSettings,
} from '@askfirst/runtime';
import { readCertificate } from './https';
import { ensureKeys } from './keys';
import { createApi } from './server';

/** After this, requests that are still running at a stop are cut. */
const DRAIN_MS = 8000;
const USAGE = 'askfirst http takes no arguments; its settings come from the environment and ./.env';

async function listen(app: App, { host, port }: ServerSettings): Promise<number> {
  try {
    await app.listen({ host, port });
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
  let address = '';
  const runtime = await openRuntime(settings, {
    howToAnswer: () => `The person answers at ${address}/inbox.`,
  });
  const keys = ensureKeys(settings, logger);
  const app = await createApi({ runtime, keys, logger, https, surface: settings.surface });
  address = addressOf(settings, await listen(app, settings), https !== undefined);
  logger.info(
    { url: address },
    `askfirst is ready: ${address}/inbox for people, ${address}/docs for programs`,
  );

  const stop = async (): Promise<void> => {
    logger.info('Stopping');
    // A reply that was under way leaves its connection open and idle.
    setInterval(() => app.server.closeIdleConnections(), 100);
    await Promise.race([app.close(), new Promise((resolve) => setTimeout(resolve, DRAIN_MS))]);
    await runtime.close();
    process.exit(0);
  };
  for (const signal of ['SIGTERM', 'SIGINT']) process.once(signal, () => void stop());
}

const [argument] = process.argv.slice(2);
if (argument !== undefined) {
  const asksForHelp = argument === '--help' || argument === '-h';
  console[asksForHelp ? 'log' : 'error'](USAGE);
  process.exit(asksForHelp ? 0 : 2);
}
await start().catch((error: unknown) => {
  console.error(`askfirst: ${messageOf(error)}`);
  process.exit(1);
});
