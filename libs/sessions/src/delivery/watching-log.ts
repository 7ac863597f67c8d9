import { type ConversationRef, onAbort, type WaitOptions } from '@askfirst/protocol';
import type { Dependencies } from '../types';

/** Reads now and whenever the conversation's log may have grown, until `isEnough` or the time is up. */
export async function readUntil<Result>(
  { store }: Dependencies,
  conversation: ConversationRef,
  { seconds, signal, release }: Pick<WaitOptions, 'signal' | 'release'> & { seconds: number },
  read: () => Promise<Result>,
  isEnough: (result: Result) => boolean,
): Promise<Result> {
  if (seconds === 0) return read();
  let wake = (): void => undefined;
  let isOver = false;
  const end = (): void => {
    isOver = true;
    wake();
  };
  const timer = setTimeout(end, seconds * 1000);
  const stopWatching = store.watchLog(() => wake(), conversation);
  const unlink = onAbort([signal, release], end);
  try {
    for (;;) {
      const woken = new Promise<void>((resolve) => (wake = resolve));
      signal?.throwIfAborted();
      const result = await read();
      if (isEnough(result) || isOver) return result;
      await woken;
    }
  } finally {
    clearTimeout(timer);
    stopWatching();
    unlink();
  }
}
