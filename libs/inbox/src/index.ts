import type { App } from '@askfirst/http';
import type { InboxOptions } from './plugin';

export { thisDesktop } from './local/desktop';
export { findBrowser } from './local/find-browser';
export { createLocalInbox, type LocalInbox } from './local/local-inbox';

/** The page and the person's routes. Loaded late, so that a process that serves none spares Fastify. */
export async function inboxRoutes(app: App, options: InboxOptions): Promise<void> {
  const { inboxPlugin } = await import('./plugin');
  await inboxPlugin(app, options);
}
