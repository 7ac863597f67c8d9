import { messageOf } from '@askfirst/protocol';
import { StoreError } from './faults';
import type { Losses, Retention, SaveDecisions, SaveSession, Store } from './types';

export { faultOf, type StoreError, type StoreFault } from './faults';
export type * from './types';

/** Imported when needed, so that a program loads only the database that it uses. */
function loadSqlite(): Promise<typeof import('./sqlite')> {
  return import('./sqlite').catch((cause: unknown) => {
    const [reason] = messageOf(cause).split('\n');
    const message = `SQLite's driver, libsql, cannot be loaded on ${process.platform}-${process.arch}: ${reason}`;
    throw new StoreError(message, 'no-driver', { cause });
  });
}

/** Opens or creates a SQLite file, which any number of processes may share. */
export async function openSqliteStore(file: string, retention: Retention = {}): Promise<Store> {
  return (await loadSqlite()).openSqlite(file, retention);
}

/** Connects to a PostgreSQL database, and makes or updates the tables in its schema `askfirst`. */
export async function openPostgresStore(
  url: string,
  { create = true, ...retention }: Retention & { create?: boolean } = {},
): Promise<Store> {
  const { openPostgres } = await import('./postgres/open');
  return openPostgres(url, retention, create);
}

/**
 * Writes a consistent copy, which only its owner can read, while others go on using the file.
 * `target` must not exist, and is not left behind after a failure.
 */
export async function copySqliteFile(file: string, target: string): Promise<void> {
  return (await loadSqlite()).copyFile(file, target);
}

/** Of a file as it is, in any format, with the expired sessions that are still in it. */
export async function countSqliteSessions(file: string): Promise<number> {
  return (await loadSqlite()).countSessions(file);
}

/** Whether it holds neither a session nor a decision. */
export async function isSqliteFileEmpty(file: string): Promise<boolean> {
  return (await loadSqlite()).isEmpty(file);
}

/** Reads the whole file. Rejects if it is missing, locked or from a newer askfirst. */
export async function isSqliteFileDamaged(file: string): Promise<boolean> {
  return (await loadSqlite()).isDamaged(file);
}

/**
 * Passes each session that is still whole in a damaged file to `save`, one at a time, even if the
 * file no longer opens. Writers wait meanwhile, so `save` must not use a store on the same file.
 * The decisions of each project follow.
 */
export async function salvageSqliteFile(
  file: string,
  save: SaveSession,
  saveDecisions: SaveDecisions = () => undefined,
): Promise<Losses> {
  return (await loadSqlite()).salvageFile(file, save, saveDecisions);
}
