import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { type App, createHttpServer } from '@askfirst/http';
import { inboxRoutes } from '@askfirst/inbox';
import { AskfirstError, type PersonClient } from '@askfirst/protocol';
import * as Type from 'typebox/type';
import { LOOPBACK } from './probe';
import { changeRecord, newSecret, type SharedValues, type Site } from './record';
import { keyOf, pageSecretOf, proofOf } from './secrets';
import { isFromAnotherUser, redeemTicket } from './tickets';

/** Time for the reply to a last answer to reach the page before the server closes. */
const DRAIN_MS = 200;

export interface ServerParts {
  person: PersonClient;
  store: SharedValues;
  onError(error: unknown): void;
}

export interface PageServer {
  site: Site;
  close(): Promise<void>;
}

/** Counts the open event streams: each is a window or a tab. */
function countWatchers(app: App, { store, onError }: ServerParts): () => number {
  let watchers = 0;
  const count = (step: number): void => {
    watchers += step;
    // The window outlives this server, and the next one should expect it back.
    if (app.closing.aborted) return;
    changeRecord(store, () => ({ wasWatched: watchers > 0 })).catch(onError);
  };
  app.addHook('preHandler', async ({ routeOptions }, { raw }) => {
    if (routeOptions.url !== '/inbox/events' || raw.destroyed) return;
    count(1);
    raw.once('close', () => count(-1));
  });
  return () => watchers;
}

/** The key depends on the port, and the routes need it before they listen. */
async function freePort(): Promise<number> {
  const server = createServer().listen(0, LOOPBACK);
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** Serves the page on loopback; port 0 is any. Undefined if the port cannot be had. */
export async function servePage(parts: ServerParts, wanted: Site): Promise<PageServer | undefined> {
  const { person, store, onError } = parts;
  const site = { ...wanted, port: wanted.port || (await freePort()) };
  const serverId = newSecret();
  const key = keyOf(site, serverId);
  const app = await createHttpServer({});
  const watchers = countWatchers(app, parts);
  let startedAt = Date.now();

  app.addHook('onError', async (_request, _reply, error) => {
    if (error instanceof AskfirstError && error.code === 'store_unavailable') onError(error);
  });
  await inboxRoutes(app, { personOf: () => person, keys: [{ key }], isLocal: true });
  app.get(
    '/inbox/host/:challenge',
    { schema: { params: Type.Object({ challenge: Type.String() }) } },
    async ({ params }) => ({
      serverId,
      proof: proofOf(site, serverId, params.challenge),
      isWatched: watchers() > 0,
      servedForMs: Date.now() - startedAt,
    }),
  );
  app.post(
    '/inbox/sign-in',
    { schema: { body: Type.Object({ ticket: Type.String() }) } },
    async ({ body, socket }) => {
      if (await isFromAnotherUser(socket)) {
        throw new AskfirstError('unauthorized', 'This link is for another user of this machine');
      }
      await redeemTicket(store, body.ticket);
      return { key, secret: pageSecretOf(site) };
    },
  );

  try {
    await app.listen({ host: LOOPBACK, port: site.port });
  } catch (error) {
    await app.close();
    const { code = '' } = error as NodeJS.ErrnoException;
    // Windows reserves ranges of ports at start-up, and refuses them with EACCES.
    if (['EADDRINUSE', 'EACCES'].includes(code)) return undefined;
    throw error;
  }
  startedAt = Date.now();
  return {
    site,
    async close() {
      const cut = setTimeout(() => app.server.closeAllConnections(), DRAIN_MS);
      await app.close();
      clearTimeout(cut);
    },
  };
}
