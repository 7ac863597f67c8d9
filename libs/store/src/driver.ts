import type { ChangeListener } from './types';

export type SqlValue = string | number | null;

/** Statements use `$1`, `$2`, … and the SQL that SQLite and PostgreSQL have in common. */
export interface Connection {
  all<Row>(sql: string, values?: SqlValue[]): Promise<Row[]>;
  /** Resolves to the number of rows changed. */
  run(sql: string, values?: SqlValue[]): Promise<number>;
}

export type Work<Result> = (connection: Connection) => Promise<Result>;

/** What differs between databases. The queries themselves are in `sql-store.ts`. */
export interface Driver {
  /** Follows a SELECT whose rows the same transaction then rewrites. */
  readonly forUpdate: string;
  read<Result>(work: Work<Result>): Promise<Result>;
  /**
   * Resolves once committed. A work that throws has written nothing. Several works may share a
   * transaction, so a work awaits nothing but the connection.
   */
  write<Result>(work: Work<Result>): Promise<Result>;
  /** Starts reporting changes, with one report without an id once it misses none. */
  listen(listener: ChangeListener): () => void;
  close(): Promise<void>;
}
