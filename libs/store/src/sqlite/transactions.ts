import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import type { Connection, Work } from '../driver';
import { isBusy, isSqliteError, type Mode, type Sqlite, toStoreError } from './adapter';
import type { DatabaseFile } from './database-file';

export const LOCK_PATIENCE_MS = 10_000;
const CLOSING_PATIENCE_MS = 2000;
/** A lock that is met again after this long may be another one. */
const SAME_LOCK_MS = 2000;
const RETRY_JITTER_MS = 8;
const LONGEST_GATHER_MS = 20;
/** Bounds how long a batch holds the lock, and so how many large results it holds until its commit. */
const LONGEST_BATCH_MS = 50;

interface Job {
  /** Does the work, and gives back how to report it once the transaction has committed. */
  perform(sqlite: Sqlite): Promise<() => void>;
  fail(error: unknown): void;
}

export interface Transactions {
  submit<Result>(mode: Mode, work: Work<Result>): Promise<Result>;
  hurry(): void;
  /** Finishes what was submitted, and refuses more. */
  finish(): Promise<void>;
}

/** Undoes a work that throws, and leaves the rest of its transaction as it is. */
async function allOrNothing<Result>(
  file: DatabaseFile,
  sqlite: Sqlite,
  work: Work<Result>,
): Promise<Result> {
  // A savepoint costs as much as a small write, and one statement is all or nothing by itself.
  let hasSavepoint = false;
  const save = (): void => {
    if (!hasSavepoint) sqlite.exec('SAVEPOINT job');
    hasSavepoint = true;
  };
  const connection: Connection = {
    all(sql, values) {
      if (!sql.startsWith('SELECT')) save();
      return sqlite.all(sql, values);
    },
    run(sql, values, options) {
      if (!options?.isLast) save();
      return sqlite.run(sql, values);
    },
  };
  try {
    const result = await work(connection);
    if (hasSavepoint) await sqlite.run('RELEASE job');
    return result;
  } catch (error) {
    if (!hasSavepoint) throw error;
    file.noteUndone();
    if (sqlite.isInTransaction()) sqlite.exec('ROLLBACK TO job; RELEASE job');
    throw error;
  }
}

/** Work that arrives together shares a transaction, and so a sync to disk. */
export function batchTransactions(file: DatabaseFile): Transactions {
  const queues: Record<Mode, Job[]> = { read: [], write: [] };
  const locks: Partial<Record<Mode, { since: number; lastMet: number }>> = {};
  let draining: Promise<void> | undefined;
  let patienceMs = LOCK_PATIENCE_MS;
  let isFinished = false;

  /** Counted for the lock and not for each job, or a call of several steps would wait anew for each. */
  function mayWaitForLock(mode: Mode): boolean {
    const now = performance.now();
    const known = locks[mode];
    const since = known && now - known.lastMet < SAME_LOCK_MS ? known.since : now;
    locks[mode] = { since, lastMet: now };
    return now - since < patienceMs;
  }

  /** Resolves to false if another process holds the lock. */
  async function runBatch(mode: Mode): Promise<boolean> {
    const jobs = queues[mode].splice(0);
    if (jobs.length === 0) return true;
    let sqlite: Sqlite | undefined;
    try {
      sqlite = await file.begin(mode);
      locks[mode] = undefined;
      const reports = [];
      const deadline = performance.now() + LONGEST_BATCH_MS;
      for (const job of jobs) {
        reports.push(await job.perform(sqlite));
        if (performance.now() > deadline) break;
      }
      queues[mode] = [...jobs.splice(reports.length), ...queues[mode]];
      sqlite.commit();
      reports.forEach((report) => report());
      return true;
    } catch (error) {
      if (sqlite) file.noteUndone();
      sqlite?.rollback();
      const isRetried = isBusy(error) && mayWaitForLock(mode);
      if (isRetried) queues[mode] = [...jobs, ...queues[mode]];
      else jobs.forEach((job) => job.fail(toStoreError(error)));
      return !isRetried;
    }
  }

  /** Node accepts one connection a turn, so a burst of new ones would otherwise get a commit each. */
  async function gatherWrites(): Promise<void> {
    const deadline = performance.now() + LONGEST_GATHER_MS;
    for (let seen = 0; queues.write.length > seen && performance.now() < deadline;) {
      seen = queues.write.length;
      await setImmediate();
    }
  }

  async function drain(): Promise<void> {
    while (queues.read.length + queues.write.length > 0) {
      await setImmediate();
      const couldRead = await runBatch('read');
      await gatherWrites();
      const couldWrite = await runBatch('write');
      if (!couldRead || !couldWrite) await sleep(Math.random() * RETRY_JITTER_MS);
    }
    draining = undefined;
  }

  return {
    submit: (mode, work) =>
      new Promise((resolve, reject) => {
        if (isFinished) throw toStoreError('it has been closed');
        queues[mode].push({
          perform: (sqlite) =>
            (mode === 'write' ? allOrNothing(file, sqlite, work) : work(sqlite)).then(
              (result) => () => resolve(result),
              (error: unknown) => {
                if (!sqlite.isInTransaction()) throw error;
                return () => reject(isSqliteError(error) ? toStoreError(error) : error);
              },
            ),
          fail: reject,
        });
        draining ??= drain();
      }),

    hurry: () => void (patienceMs = CLOSING_PATIENCE_MS),

    async finish() {
      isFinished = true;
      await draining;
    },
  };
}
