/** After the first failure, the second, and so on. The last one repeats. */
const RETRY_SECONDS = [1, 2, 5, 15];
const LONGEST_RETRY_AFTER_SECONDS = 3600;

export const REQUEST_MS = 10_000;
export const TRANSFER_MS = 60_000;

/**
 * A service's failure, in words that hold no token. `refused` is about one request's content,
 * `gone` about a message that can no longer be edited, and an `outage` would meet any request.
 */
export class ChannelFault extends Error {
  constructor(
    readonly kind: 'outage' | 'refused' | 'gone',
    message: string,
    readonly retryAfterSeconds = 0,
  ) {
    super(message);
  }
}

export function isFault(error: unknown, kind: ChannelFault['kind']): error is ChannelFault {
  return error instanceof ChannelFault && error.kind === kind;
}

/** For what `fetch` throws. Its message may quote the URL, which is a secret, so only a code is kept. */
export function networkFault(error: unknown): ChannelFault {
  const { name, cause } = error as Error & { cause?: { code?: unknown } };
  const code = typeof cause?.code === 'string' ? cause.code : name;
  return new ChannelFault('outage', `it cannot be reached (${code})`);
}

export function retryDelayMs(earlierFailures: number, error: unknown): number {
  const asked = error instanceof ChannelFault ? error.retryAfterSeconds : 0;
  const own = RETRY_SECONDS[Math.min(earlierFailures, RETRY_SECONDS.length - 1)] ?? 0;
  return 1000 * Math.max(own, Math.min(asked, LONGEST_RETRY_AFTER_SECONDS));
}
