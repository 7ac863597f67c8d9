/**
 * Calls `listener` for each of the signals that has aborted or does so. Returns how to stop, which
 * AbortSignal.any lacks: in Node 20 it is never freed while a source lives on.
 */
export function onAbort(
  signals: (AbortSignal | undefined)[],
  listener: (reason: unknown) => void,
): () => void {
  const follow = ({ target }: Event): void => listener((target as AbortSignal).reason);
  for (const signal of signals) {
    if (signal?.aborted) listener(signal.reason);
    else signal?.addEventListener('abort', follow);
  }
  return () => signals.forEach((signal) => signal?.removeEventListener('abort', follow));
}
