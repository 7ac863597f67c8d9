import { isConversationColumn } from './conversation-column';
import type { Driver } from './driver';
import type { ChangeListener, Store } from './types';

/** Shares one feed of changes among all listeners, and runs it only while there are some. */
export function shareChanges(driver: Driver): Store['watch'] {
  const listenersById = new Map<string | undefined, Set<ChangeListener>>();
  let stopFeed: (() => void) | undefined;

  const tell: ChangeListener = (changed) => {
    // The databases announce a change that concerns everyone with an empty id.
    const sessionId = changed || undefined;
    const groups =
      sessionId === undefined
        ? [...listenersById.values()]
        : [
            listenersById.get(sessionId),
            isConversationColumn(sessionId) ? undefined : listenersById.get(undefined),
          ];
    for (const group of groups) group?.forEach((listener) => listener(sessionId));
  };

  return (listener, sessionId) => {
    const group = listenersById.get(sessionId) ?? new Set();
    listenersById.set(sessionId, group.add(listener));
    stopFeed ??= driver.listen(tell);

    return () => {
      if (!group.delete(listener)) return;
      if (group.size === 0) listenersById.delete(sessionId);
      if (listenersById.size > 0) return;
      stopFeed?.();
      stopFeed = undefined;
    };
  };
}
