import { AskfirstError, onAbort } from '@askfirst/protocol';
import type { StoreError } from '@askfirst/store';

/** How long past its limit a call waits for the store. */
const GRACE_MS = 2000;
/** Node fires a longer timer at once. */
export const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** A failure of the store that may pass. An upgrade under this process never does. */
export function isOutage(error: unknown): boolean {
  return error instanceof AskfirstError && error.code === 'store_unavailable' && !isUpgrade(error);
}

export function isUpgrade(error: unknown): boolean {
  return (error as Partial<StoreError>).fault === 'newer';
}

/**
 * Rejects soon after `until` even if the store still waits for a lock. The work may then go on, so
 * the signal that it gets is aborted, as when its caller leaves.
 */
export function withinLimit<Result>(
  { until = Infinity, signal }: { until?: number; signal?: AbortSignal },
  work: (signal: AbortSignal | undefined) => Promise<Result>,
): Promise<Result> {
  const limitMs = Math.max(until - Date.now(), 0) + GRACE_MS;
  if (limitMs > LONGEST_TIMER_MS) return work(signal);
  const abandoned = new AbortController();
  const abandon = (): void => abandoned.abort(signal?.reason);
  const unlink = onAbort([signal], abandon);
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      abandon();
      const message = 'The store is unavailable: it is locked or did not answer in time';
      reject(new AskfirstError('store_unavailable', `${message}; run \`askfirst doctor\``));
    }, limitMs);
    work(abandoned.signal)
      .then(resolve, reject)
      .finally(() => {
        clearTimeout(timer);
        unlink();
      });
  });
}
