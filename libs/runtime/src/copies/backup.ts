import { randomBytes } from 'node:crypto';
import { lstatSync } from 'node:fs';
import { open, rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { makeFolder } from '@askfirst/files';
import { messageOf } from '@askfirst/protocol';
import {
  copySqliteFile,
  countSqliteSessions,
  isSqliteFileDamaged,
  isSqliteFileEmpty,
} from '@askfirst/store';
import type { Settings } from '../settings';
import { countSessions, type Report } from './report';
import { findDatabaseFile, nothingToCopy, storeNameOf } from './source';

/** What an earlier copy has and the store lacks may have been deleted or lost, and nothing tells which. */
function checkFree(file: string): void {
  if (/(^|[\\/])$/.test(file)) throw new Error("backup takes a file's name");
  if (lstatSync(file, { throwIfNoEntry: false })) {
    throw new Error(
      'it exists, and backup replaces no file. Give a new name, such as with the date',
    );
  }
}

/** The copy gets its name only when it is all on disk. Resolves to its number of sessions. */
async function copyWhole(database: string, file: string): Promise<number> {
  const partial = `${file}.${randomBytes(4).toString('hex')}.partial`;
  makeFolder(dirname(file), 0o700);
  try {
    await copySqliteFile(database, partial);
    const sessions = await countSqliteSessions(partial);
    const handle = await open(partial, 'r+');
    await handle.sync().finally(() => handle.close());
    checkFree(file);
    await rename(partial, file);
    return sessions;
  } finally {
    await Promise.all([partial, `${partial}-journal`].map((path) => rm(path, { force: true })));
  }
}

/** Copies the SQLite file in the format that it has, so that it serves to undo an upgrade too. */
export async function backUp(settings: Settings, file: string): Promise<Report> {
  if (settings.databaseUrl) {
    throw new Error(
      `Nothing was written: backup copies a SQLite file, and the store is ${storeNameOf(settings)}. ` +
        'Use export, or pg_dump --format=custom --schema=askfirst',
    );
  }
  const store = await findDatabaseFile(settings, file);
  if (await isSqliteFileDamaged(store)) {
    throw new Error(
      `Nothing was written: ${store} is damaged. Use export to save what can be read`,
    );
  }
  if (await isSqliteFileEmpty(store)) throw nothingToCopy(settings);
  try {
    checkFree(file);
    const sessions = await copyWhole(store, file);
    return {
      result: { store, file, sessions },
      summary: `Backed up ${countSessions(sessions)} from ${store} to ${file}.`,
      problems: [],
    };
  } catch (cause) {
    throw new Error(`Cannot write ${file}: ${messageOf(cause)}`, { cause });
  }
}
