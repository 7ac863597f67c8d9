import pg from 'pg';
import type { Connection, SqlValue, Work } from '../driver';
import { refuseNewer } from '../migration';
import { clientSettings, ignore, SILENCE_MS, unavailable } from './client';
import { MIGRATIONS, SCHEMA } from './migrations';

const POOL_SIZE = 10;

// The server gives up a statement before this side gives up the server, so a wait for a row's lock
// isn't taken for an outage. A replica that freezes in a transaction loses its locks.
const SESSION_SETTINGS = `
  SET search_path = ${SCHEMA};
  SET statement_timeout = ${SILENCE_MS - 500};
  SET idle_in_transaction_session_timeout = ${2 * SILENCE_MS};
  SET default_transaction_isolation = 'read committed';
  SET synchronous_commit = on`;

export interface Connections {
  read<Result>(work: Work<Result>): Promise<Result>;
  write<Result>(work: Work<Result>): Promise<Result>;
  /** Finishes what was submitted, and refuses more. */
  close(): Promise<void>;
}

/**
 * A pool with a queue of its own. pg's queue times out by the clock, which refuses a burst that a
 * healthy database is working through; this one is refused only when the database goes silent.
 */
export function poolConnections(url: string): Connections {
  const pool = new pg.Pool({
    ...clientSettings(url),
    max: POOL_SIZE,
    allowExitOnIdle: true,
    onConnect: (client) => client.on('error', ignore).query(SESSION_SETTINGS),
  }).on('error', ignore);
  const statementNames = new Map<string, string>();
  const queue: { start(): void; refuse(error: Error): void }[] = [];
  const underWay = new Set<Promise<unknown>>();
  let freeTurns = POOL_SIZE;
  let closing: Promise<void> | undefined;

  function fail(error: unknown): Error {
    const failure = unavailable(error);
    const isSilent = /timeout/.test(failure.message) && !(error instanceof pg.DatabaseError);
    if (isSilent) queue.splice(0).forEach(({ refuse }) => refuse(failure));
    return failure;
  }

  async function perform<Result>(work: Work<Result>, isWrite: boolean): Promise<Result> {
    const client = await pool.connect().catch((error: unknown) => Promise.reject(fail(error)));
    let isBroken = false;
    const query = (text: string, values?: SqlValue[]): Promise<pg.QueryResult> => {
      const name = statementNames.get(text) ?? `s${statementNames.size}`;
      statementNames.set(text, name);
      return client.query(values ? { name, text, values } : { text }).catch((error: unknown) => {
        isBroken = true;
        throw fail(error);
      });
    };
    const connection: Connection = {
      all: async (sql, values) => (await query(sql, values)).rows,
      run: async (sql, values) => (await query(sql, values)).rowCount ?? 0,
    };
    try {
      if (isWrite) {
        // In every write, because another release may migrate the database at any time.
        const results = await query('BEGIN; SELECT version FROM format');
        refuseNewer(MIGRATIONS, [results].flat().at(-1)?.rows[0].version);
      }
      const result = await work(connection);
      if (isWrite) await query('COMMIT');
      return result;
    } catch (error) {
      if (isWrite && !isBroken) await query('ROLLBACK').catch(ignore);
      throw error;
    } finally {
      // A broken connection is closed, which also rolls its transaction back.
      client.release(isBroken);
    }
  }

  async function inTurn<Result>(work: Work<Result>, isWrite: boolean): Promise<Result> {
    if (closing) throw unavailable('it has been closed');
    if (freeTurns > 0) freeTurns -= 1;
    else await new Promise<void>((start, refuse) => queue.push({ start, refuse }));
    try {
      return await perform(work, isWrite);
    } finally {
      const next = queue.shift();
      if (next) next.start();
      else freeTurns += 1;
    }
  }

  function submit<Result>(work: Work<Result>, isWrite: boolean): Promise<Result> {
    const job = inTurn(work, isWrite).finally(() => underWay.delete(job));
    underWay.add(job);
    return job;
  }

  return {
    read: (work) => submit(work, false),
    write: (work) => submit(work, true),
    close: () => (closing ??= Promise.allSettled(underWay).then(() => pool.end())),
  };
}
