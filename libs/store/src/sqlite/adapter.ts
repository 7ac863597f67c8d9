// The only file that names libsql, so that `node:sqlite` can take its place.
import Database from 'libsql';
import type { SqlValue } from '../driver';

/** SQLite waits for a lock with the event loop stopped, so longer waits are the driver's. */
const BUSY_TIMEOUT_MS = 20;
const SQLITE_BUSY = 5;

/**
 * In libsql, a prepared statement that meets a lock stays active, and later writes then report
 * success without being committed. So `begin` takes every lock up front through `exec`, and
 * `all` and `run` are called only between it and `commit` or `rollback`.
 */
export interface Sqlite {
  begin(mode: 'read' | 'write'): void;
  commit(): void;
  /** Does nothing outside a transaction. */
  rollback(): void;
  exec(script: string): void;
  all(sql: string, values: SqlValue[]): unknown[];
  run(sql: string, values: SqlValue[]): number;
  close(): void;
}

export function isSqliteError(error: unknown): error is Error & { rawCode: number } {
  return error instanceof Database.SqliteError;
}

export function isBusy(error: unknown): boolean {
  // The low byte is the primary code.
  return isSqliteError(error) && (error.rawCode & 0xff) === SQLITE_BUSY;
}

export function connect(file: string): Sqlite {
  const database = new Database(file, { timeout: BUSY_TIMEOUT_MS });
  const statements = new Map<string, Database.Statement<[SqlValue[]]>>();
  let isConfigured = false;

  const prepared = (sql: string): Database.Statement<[SqlValue[]]> => {
    const statement =
      statements.get(sql) ?? database.prepare<[SqlValue[]]>(sql.replaceAll('$', '?'));
    statements.set(sql, statement);
    return statement;
  };

  return {
    begin(mode) {
      // These read the file, so they too can meet a lock.
      // Not WAL: this SQLite (3.45) has a rare WAL corruption with several connections.
      // EXTRA: a commit is the journal's deletion, and FULL doesn't sync that to the folder.
      if (!isConfigured) database.exec('PRAGMA journal_mode = DELETE; PRAGMA synchronous = EXTRA');
      isConfigured = true;
      // EXCLUSIVE, not IMMEDIATE: the commit then needs no further lock.
      database.exec(
        mode === 'write' ? 'BEGIN EXCLUSIVE' : 'BEGIN; SELECT 1 FROM sqlite_master LIMIT 1',
      );
    },
    commit: () => void database.exec('COMMIT'),
    rollback() {
      if (database.inTransaction) database.exec('ROLLBACK');
    },
    exec: (script) => void database.exec(script),
    // Never libsql's quicker `get`: after an error it runs again with the values that it had then.
    all: (sql, values) => prepared(sql).all(values),
    run: (sql, values) => prepared(sql).run(values).changes,
    close: () => void database.close(),
  };
}
