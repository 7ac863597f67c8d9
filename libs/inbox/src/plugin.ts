import type { AcceptedKey, App } from '@askfirst/http';
import { keyHolderRoute } from './key-holder';
import { pageRoute } from './page';
import { personRoutes, type PersonRoutesOptions } from './routes';
import { requireOwnSite } from './site';

interface InboxOptions extends PersonRoutesOptions {
  /** They open nothing here. Someone who signs in with one is told so. */
  agentKeys?: AcceptedKey[];
  /** The address at which people reach the server, if it is not a loopback one. */
  serverUrl?: string;
  /** The page signs in by a link from `askfirst inbox --web`, not by a key. */
  isLocal?: boolean;
}

/** The page and the person's routes. */
export async function inboxRoutes(
  app: App,
  { personOf, keys, agentKeys = [], serverUrl, isLocal = false }: InboxOptions,
): Promise<void> {
  app.addHook('onRequest', requireOwnSite(serverUrl));
  app.addHook('onRequest', async (_request, reply) => {
    reply.header('cache-control', 'no-store');
  });
  pageRoute(app, isLocal, serverUrl);
  keyHolderRoute(app, keys, agentKeys);
  await app.register(personRoutes, { personOf, keys });
}
