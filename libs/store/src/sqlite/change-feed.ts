import { type FSWatcher, watch } from 'node:fs';
import { dirname } from 'node:path';
import type { Driver } from '../driver';
import type { ChangeListener } from '../types';

/** For file systems that send no events, and for a machine that is out of watches. */
const SAFETY_POLL_MS = 1000;

function watchFolder(folder: string, onEvent: () => void): FSWatcher | undefined {
  try {
    const watcher = watch(folder, onEvent);
    return watcher.on('error', () => watcher.close());
  } catch {
    return undefined;
  }
}

/** Reads the `changes` table whenever any process writes to the database's folder. */
export function followChanges(
  file: string,
  read: Driver['read'],
  listener: ChangeListener,
): () => void {
  let lastSeen: number | undefined;
  let isQueued = false;
  let isStopped = false;

  const readNews = (): Promise<(string | undefined)[]> =>
    read(async (connection) => {
      isQueued = false;
      if (lastSeen === undefined) {
        const [latest] = await connection.all<{ seq: number | null }>(
          'SELECT max(seq) AS seq FROM changes',
        );
        lastSeen = latest?.seq ?? 0;
        return [undefined];
      }
      const changes = await connection.all<{ seq: number; session_id: string }>(
        'SELECT seq, session_id FROM changes WHERE seq > $1 ORDER BY seq',
        [lastSeen],
      );
      const wasPruned = (changes[0]?.seq ?? 0) > lastSeen + 1;
      lastSeen = changes.at(-1)?.seq ?? lastSeen;
      return wasPruned ? [undefined] : [...new Set(changes.map((change) => change.session_id))];
    });

  const look = (): void => {
    if (isQueued) return;
    isQueued = true;
    readNews().then(
      (sessionIds) => isStopped || sessionIds.forEach((sessionId) => listener(sessionId)),
      () => {
        // The next look starts afresh, and so tells the listener to catch up.
        isQueued = false;
        lastSeen = undefined;
      },
    );
  };

  // The folder, not the file: closing any descriptor of the file would drop SQLite's locks on it.
  const watcher = watchFolder(dirname(file), look);
  const poll = setInterval(look, SAFETY_POLL_MS);
  look();

  return () => {
    isStopped = true;
    watcher?.close();
    clearInterval(poll);
  };
}
