import { setTimeout as sleep } from 'node:timers/promises';
import type { Sought } from './search/terms';
import type { RecentSessions } from './recent-sessions';
import type { ChangeListener } from './types';

export type SqlValue = string | number | null;

/** Statements use `$1`, `$2`, … and the SQL that SQLite and PostgreSQL have in common. */
export interface Connection {
  all<Row>(sql: string, values?: SqlValue[]): Promise<Row[]>;
  /**
   * Resolves to the number of rows changed. With `isLast` a work promises that nothing after this
   * can fail, so if it has written nothing before, there is nothing to be ready to undo.
   */
  run(sql: string, values?: SqlValue[], options?: { isLast: boolean }): Promise<number>;
}

export type Work<Result> = (connection: Connection) => Promise<Result>;

/** How a database's own text index, the table `search_index`, is written and asked. */
export interface TextIndex {
  /** `$1` is a session's `seq`, and `$2` its terms with spaces between. */
  put: string;
  /** A condition, given the placeholder of what `toQuery` makes. */
  matches(placeholder: string): string;
  order: string;
  toQuery(all: Sought[], otherwise: string): string;
}

/** What differs between databases. The queries themselves are in `sql-store.ts`. */
export interface Driver {
  /** Follows a SELECT whose rows the same transaction then rewrites. */
  readonly forUpdate: string;
  readonly textIndex: TextIndex;
  /**
   * Only where the driver can tell cheaply that nobody else has written. A work that rewrites or
   * deletes a session must tell it.
   */
  readonly recent?: RecentSessions;
  read<Result>(work: Work<Result>): Promise<Result>;
  /**
   * Resolves once committed. A work that throws has written nothing. Several works may share a
   * transaction, so a work awaits nothing but the connection.
   */
  write<Result>(work: Work<Result>): Promise<Result>;
  /** Overwrites what is left of deleted rows, as far as a client of this database can. */
  eraseDeleted(): Promise<void>;
  /** Starts reporting changes, with one report without an id once it misses none. */
  listen(listener: ChangeListener): () => void;
  /** Before `close`: what is still to do no longer waits long for another process's lock. */
  hurry(): void;
  close(): Promise<void>;
}

/** Between the steps of a long task. SQLite has no queue for its lock, so others need a gap to find. */
export function letOthersWrite(): Promise<void> {
  return sleep(10);
}
