import { unescape } from 'node:querystring';
import { ChannelFault, networkFault, REQUEST_MS } from '../fault';

/** One attempt. It rejects with a fault that never holds the URL, which is a secret. */
export async function postToWebhook(webhookUrl: string, message: object): Promise<void> {
  // fetch refuses a URL with a user in it.
  const url = new URL(webhookUrl);
  const credentials = url.username + url.password && unescape(`${url.username}:${url.password}`);
  url.username = url.password = '';
  const { ok, status, headers, body } = await fetch(url, {
    method: 'POST',
    headers: {
      'content-type': 'application/json',
      ...(credentials && { authorization: `Basic ${Buffer.from(credentials).toString('base64')}` }),
    },
    body: JSON.stringify(message),
    redirect: 'manual',
    signal: AbortSignal.timeout(REQUEST_MS),
  }).catch((error: unknown) => Promise.reject(networkFault(error)));
  body?.cancel().catch(() => undefined);
  if (ok) return;
  const mayPass = status >= 500 || status === 408 || status === 429;
  const retryAfter = Number(headers.get('retry-after')) || 0;
  throw new ChannelFault(mayPass ? 'outage' : 'refused', `status ${status}`, retryAfter);
}
