// Calls that found no room in their session's record. Only the first in a line watches the session.
import type { Store } from '@askfirst/store';

/** By `watch`, which a store shares with its views behind keys. */
const linesByStore = new WeakMap<Store['watch'], Map<string, Set<() => void>>>();

/** Calls `onFirst` once all who joined this line earlier have left it. Returns how to leave. */
export function joinLine({ watch }: Store, name: string, onFirst: () => void): () => void {
  const lines = linesByStore.get(watch) ?? new Map<string, Set<() => void>>();
  const line = lines.get(name) ?? new Set();
  linesByStore.set(watch, lines.set(name, line.add(onFirst)));
  if (line.size === 1) onFirst();

  return () => {
    const [first, second] = line;
    if (!line.delete(onFirst)) return;
    if (!second) lines.delete(name);
    else if (first === onFirst) second();
  };
}
