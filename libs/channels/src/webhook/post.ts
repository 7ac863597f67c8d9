import { unescape } from 'node:querystring';

export const WEBHOOK_TIMEOUT_MS = 10_000;
/** After the first failure, the second, and so on. */
const RETRY_SECONDS = [1, 2, 5, 15, 30, 60, 120, 300];
const LONGEST_RETRY_AFTER_SECONDS = 300;

export interface WebhookFailure {
  /** Never holds the URL, which is a secret. */
  reason: string;
  /** Absent if there is no point in trying again. */
  retryInMs?: number;
}

/** One attempt, after `failures` earlier ones. Resolves to undefined if the message was taken. */
export async function postToWebhook(
  webhookUrl: string,
  message: object,
  failures: number,
): Promise<WebhookFailure | undefined> {
  const retry = (reason: string, leastSeconds = 0): WebhookFailure => {
    const seconds = RETRY_SECONDS[failures];
    return { reason, retryInMs: seconds && Math.max(seconds, leastSeconds) * 1000 };
  };
  // fetch refuses a URL with a user in it.
  const url = new URL(webhookUrl);
  const credentials = url.username + url.password && unescape(`${url.username}:${url.password}`);
  url.username = url.password = '';
  try {
    const { ok, status, headers, body } = await fetch(url, {
      method: 'POST',
      headers: {
        'content-type': 'application/json',
        ...(credentials && {
          authorization: `Basic ${Buffer.from(credentials).toString('base64')}`,
        }),
      },
      body: JSON.stringify(message),
      redirect: 'manual',
      signal: AbortSignal.timeout(WEBHOOK_TIMEOUT_MS),
    });
    body?.cancel().catch(() => undefined);
    if (ok) return undefined;
    const reason = `status ${status}`;
    if (status < 500 && status !== 408 && status !== 429) return { reason };
    const askedSeconds = Number(headers.get('retry-after')) || 0;
    return retry(reason, Math.min(askedSeconds, LONGEST_RETRY_AFTER_SECONDS));
  } catch (error) {
    const { name, cause } = error as Error & { cause?: { code?: string } };
    return retry(cause?.code ?? name);
  }
}
