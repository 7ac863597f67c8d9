import { type FSWatcher, realpathSync, watch } from 'node:fs';
import { dirname } from 'node:path';
import type { Connection, Driver } from '../driver';
import { faultOf } from '../faults';
import type { ChangeListener } from '../types';
import type { DatabaseFile } from './database-file';

/** For file systems that send no events, and for a machine that is out of watches. */
const SAFETY_POLL_MS = 1000;

interface Source extends Pick<DatabaseFile, 'identity'>, Pick<Driver, 'read'> {
  path: string;
}

/** The folder, not the file: closing any descriptor of the file would drop SQLite's locks on it. */
function watchFolderOf(path: string, onEvent: () => void): FSWatcher | undefined {
  try {
    // The real path: writes land beside a link's target, and Node aborts on Windows' short names.
    const watcher = watch(dirname(realpathSync.native(path)), onEvent);
    return watcher.on('error', () => watcher.close());
  } catch {
    return undefined;
  }
}

/** Reads the `changes` table whenever any process writes to the database's folder. */
export function followChanges(
  { path, identity, read }: Source,
  listener: ChangeListener,
): () => void {
  let followed: string | undefined;
  let watcher: FSWatcher | undefined;
  let lastSeen: number | undefined;
  let isQueued = false;
  let isStopped = false;

  async function readNews(connection: Connection): Promise<(string | undefined)[]> {
    isQueued = false;
    if (followed !== identity() && !isStopped) {
      followed = identity();
      lastSeen = undefined;
      watcher?.close();
      watcher = watchFolderOf(path, look);
    }
    const since = lastSeen;
    const [latest] = await connection.all<{ seq: number | null }>(
      'SELECT max(seq) AS seq FROM changes',
    );
    lastSeen = latest?.seq ?? 0;
    // The log goes backwards when an earlier copy is written over the file.
    if (since === undefined || since > lastSeen) return [undefined];
    const changes = await connection.all<{ seq: number; session_id: string }>(
      'SELECT seq, session_id FROM changes WHERE seq > $1 ORDER BY seq',
      [since],
    );
    const wasPruned = (changes[0]?.seq ?? 0) > since + 1;
    return wasPruned ? [undefined] : [...new Set(changes.map((change) => change.session_id))];
  }

  function look(): void {
    if (isQueued) return;
    isQueued = true;
    read(readNews).then(
      (sessionIds) => isStopped || sessionIds.forEach((sessionId) => listener(sessionId)),
      (error: unknown) => {
        // No later look will succeed, so listeners read now and learn why.
        if (faultOf(error) === 'newer' && !isStopped) listener(undefined);
        // The next look starts afresh, and so tells the listener to catch up.
        isQueued = false;
        lastSeen = undefined;
      },
    );
  }

  const poll = setInterval(look, SAFETY_POLL_MS);
  look();

  return () => {
    isStopped = true;
    watcher?.close();
    clearInterval(poll);
  };
}
