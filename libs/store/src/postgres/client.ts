import { messageOf } from '@askfirst/protocol';
import pg from 'pg';
import { StoreError } from '../faults';

/** A database that says nothing for this long is taken to be down. */
export const SILENCE_MS = 4000;

const types = new pg.TypeOverrides();
// Times, counts and row numbers, all far below 2^53.
types.setTypeParser(pg.types.builtins.INT8, Number);

export function clientSettings(url: string): pg.ClientConfig {
  return {
    connectionString: url,
    fallback_application_name: 'askfirst',
    connectionTimeoutMillis: SILENCE_MS,
    query_timeout: SILENCE_MS,
    types,
  };
}

/** For a connection's `error` event, which ends the process unless someone listens. */
export function ignore(): void {}

/** A connection refused on each of a name's addresses has a code and no message. */
export function reasonOf(error: unknown): string {
  return messageOf(error) || String((error as NodeJS.ErrnoException).code);
}

/** Without its cause, whose fields can hold a row, and so an answer. */
export function unavailable(error: unknown): StoreError {
  return new StoreError(`The store is unavailable: ${reasonOf(error)}`);
}
