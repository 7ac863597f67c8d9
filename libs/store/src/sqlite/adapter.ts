// The only file that names libsql, so that `node:sqlite` can take its place.
import Module from 'node:module';
import { messageOf } from '@askfirst/protocol';
import type Libsql from 'libsql';
import type { Connection, SqlValue } from '../driver';
import { faultOf, StoreError, type StoreFault } from '../faults';

// Not imported: where its binary is missing, Node 20 ends the process even if the failure is caught.
const Database: typeof Libsql = Module.createRequire(import.meta.url)('libsql');

/** SQLite waits for a lock with the event loop stopped, so longer waits are the driver's. */
const BUSY_TIMEOUT_MS = 20;

/** By SQLite's primary code: BUSY, CORRUPT, FULL and NOTADB. */
const FAULTS: Record<number, StoreFault> = {
  5: 'locked',
  11: 'damaged',
  13: 'full',
  26: 'damaged',
};
const EXPLANATIONS: Partial<Record<StoreFault, string>> = {
  locked: 'another process holds its lock',
  damaged: 'the file is damaged; run `askfirst doctor`',
};

export type Mode = 'read' | 'write';

/**
 * In libsql, a prepared statement that meets a lock stays active, and later writes then report
 * success without being committed. So `begin` takes every lock up front through `exec`, and
 * `all` and `run` are called only between it and `commit` or `rollback`.
 */
export interface Sqlite extends Connection {
  begin(mode: Mode): void;
  commit(): void;
  /** Does nothing outside a transaction. */
  rollback(): void;
  exec(script: string): void;
  /** After some errors, such as a full disk, SQLite has rolled back by itself. */
  isInTransaction(): boolean;
  close(): void;
}

export function isSqliteError(error: unknown): error is Error & { rawCode: number } {
  return error instanceof Database.SqliteError;
}

function sqliteFaultOf(error: unknown): StoreFault | undefined {
  // The low byte is the primary code.
  return isSqliteError(error) ? FAULTS[error.rawCode & 0xff] : undefined;
}

export function isBusy(error: unknown): boolean {
  return sqliteFaultOf(error) === 'locked';
}

export function toStoreError(cause: unknown, failure = 'The store is unavailable'): StoreError {
  const fault = sqliteFaultOf(cause);
  const explanation = fault && EXPLANATIONS[fault];
  const message = `${failure}: ${messageOf(cause)}${explanation ? ` (${explanation})` : ''}`;
  return new StoreError(message, fault ?? faultOf(cause), { cause });
}

export function connect(file: string): Sqlite {
  const database = new Database(file, { timeout: BUSY_TIMEOUT_MS });
  const statements = new Map<string, Libsql.Statement<[SqlValue[]]>>();
  let isConfigured = false;

  const prepared = (sql: string): Libsql.Statement<[SqlValue[]]> => {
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
      if (!isConfigured)
        database.exec(
          'PRAGMA journal_mode = DELETE; PRAGMA synchronous = EXTRA; PRAGMA secure_delete = ON',
        );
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
    all: async <Row>(sql: string, values: SqlValue[] = []) => prepared(sql).all(values) as Row[],
    run: async (sql, values = []) => prepared(sql).run(values).changes,
    isInTransaction: () => database.inTransaction,
    close: () => void database.close(),
  };
}
