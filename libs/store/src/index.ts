import type { Store } from './types';

export type * from './types';

/** Opens or creates a SQLite file, which any number of processes may share. */
export async function openSqliteStore(file: string): Promise<Store> {
  // Imported here, so that a program loads only the database that it uses.
  const { openSqlite } = await import('./sqlite/open');
  return openSqlite(file);
}

/** Connects to a PostgreSQL database, and makes or updates the tables in its schema `askfirst`. */
export async function openPostgresStore(url: string): Promise<Store> {
  const { openPostgres } = await import('./postgres/open');
  return openPostgres(url);
}
