import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { onCleanUp } from './sandbox';
import { until } from './until';

export const WEBHOOK_SECRET = 'webhook-secret-for-tests';

interface WebhookPost {
  headers: IncomingHttpHeaders;
  body: { text: string; content: string } & Record<string, unknown>;
}

export interface WebhookListener {
  url: string;
  posts: WebhookPost[];
  /** The posts, once there are at least `count`. */
  untilPosts(count: number): Promise<WebhookPost[]>;
}

/** Replies with these statuses in turn, and then with 204. `hang` never replies. */
export async function startWebhookListener(
  ...statuses: (number | 'hang')[]
): Promise<WebhookListener> {
  const posts: WebhookPost[] = [];
  const server = createServer(async (request, response) => {
    posts.push({ headers: request.headers, body: (await json(request)) as WebhookPost['body'] });
    const status = statuses.shift() ?? 204;
    if (status !== 'hang') response.writeHead(status).end();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onCleanUp(() => server.close().closeAllConnections());
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/${WEBHOOK_SECRET}`,
    posts,
    untilPosts: (count) => until(() => (posts.length >= count ? posts : undefined), 'the webhook'),
  };
}
