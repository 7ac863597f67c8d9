import { statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { makeFolder } from '@askfirst/files';
import { applyMigrations, refuseNewer } from '../migration';
import { connect, type Mode, type Sqlite } from './adapter';
import { makeShrinking, shrinksByItself } from './erasing';
import { MIGRATIONS } from './migrations';

/** Whichever file a path names now, in this release's format. */
export interface DatabaseFile {
  /** Resolves to a connection that is in a transaction. */
  begin(mode: Mode): Promise<Sqlite>;
  /** Call it after undoing a write. */
  noteUndone(): void;
  /** Differs once another file has taken the path. */
  identity(): string | undefined;
  close(): void;
}

/** Answers may hold secrets, so only the owner reads the file. */
function createPrivately(path: string): void {
  makeFolder(dirname(path), 0o700);
  try {
    writeFileSync(path, '', { flag: 'wx', mode: 0o600 });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
  }
}

function identityOf(path: string): string | undefined {
  const stats = statSync(path, { bigint: true, throwIfNoEntry: false });
  return stats && `${stats.dev}:${stats.ino}`;
}

export async function formatOf(sqlite: Sqlite): Promise<number> {
  const [row] = await sqlite.all<{ user_version: number }>('PRAGMA user_version');
  return row?.user_version ?? 0;
}

async function migrate(sqlite: Sqlite): Promise<void> {
  sqlite.begin('write');
  // Read under the lock, because another process may just have migrated.
  await applyMigrations(MIGRATIONS, await formatOf(sqlite), sqlite);
  sqlite.exec(`PRAGMA user_version = ${MIGRATIONS.length}`);
  sqlite.commit();
}

/** Differs, for one connection, once another has written to the file. */
async function dataVersionOf(sqlite: Sqlite): Promise<number> {
  const [row] = await sqlite.all<{ data_version: number }>('PRAGMA data_version');
  return row?.data_version ?? NaN;
}

/** Calls `onStale`, before the next read, if what this process last read or wrote may not hold. */
export function openDatabaseFile(path: string, onStale: () => void): DatabaseFile {
  let opened: { sqlite: Sqlite; identity: string | undefined } | undefined;
  let hasTriedShrinking = false;
  let checkedVersion: number | undefined;

  function close(): void {
    opened?.sqlite.close();
    opened = undefined;
    checkedVersion = undefined;
    hasTriedShrinking = false;
  }

  /** A restore renames another file into place, and SQLite would go on reading the old one. */
  function currentConnection(): Sqlite {
    if (opened && opened.identity === identityOf(path)) return opened.sqlite;
    close();
    createPrivately(path);
    opened = { identity: identityOf(path), sqlite: connect(path) };
    return opened.sqlite;
  }

  async function begin(mode: Mode): Promise<Sqlite> {
    const sqlite = currentConnection();
    try {
      sqlite.begin(mode);
      const version = await dataVersionOf(sqlite);
      if (version === checkedVersion) return sqlite;
      onStale();
      // Each time, because another release may migrate the file at any time.
      const format = await formatOf(sqlite);
      refuseNewer(MIGRATIONS, format);
      if (format < MIGRATIONS.length) {
        sqlite.rollback();
        await migrate(sqlite);
        hasTriedShrinking = false;
      } else if (!hasTriedShrinking && !(await shrinksByItself(sqlite))) {
        sqlite.rollback();
        makeShrinking(sqlite);
        hasTriedShrinking = true;
      } else {
        hasTriedShrinking = true;
        checkedVersion = version;
        return sqlite;
      }
    } catch (error) {
      sqlite.rollback();
      throw error;
    }
    return begin(mode);
  }

  return { begin, noteUndone: onStale, identity: () => opened?.identity, close };
}
