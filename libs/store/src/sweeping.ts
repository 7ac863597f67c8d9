import { type Connection, type Driver, letOthersWrite } from './driver';
import { NEVER } from './rows';
import type { Retention } from './types';
import { changeValue, selectValue } from './values';

const DAY_MS = 24 * 60 * 60 * 1000;
const SWEEP_INTERVAL_MS = 60_000;
/** Few, because a session's images can take many megabytes. */
const ROWS_AT_ONCE = 20;
const LONGEST_LOCK_MS = 50;
/** Erasing reads the whole file, so a large one gets it less often than each sweep. */
const ERASING_SHARE_OF_TIME = 0.02;
const SERVER_RETENTION = 'server-retention';

/** Undefined if no server has used this store. */
export async function readServerRetention(connection: Connection): Promise<Retention | undefined> {
  return (await selectValue(connection, SERVER_RETENTION)) as Retention | undefined;
}

/** Queries for some of what is due, each with its cutoff. The order keeps them on the expiry index. */
async function dueQueries(
  connection: Connection,
  { keepDays }: Retention,
): Promise<[string, number][]> {
  const select = (condition: string): string =>
    `SELECT seq FROM session_rows WHERE ${condition} ORDER BY expires_at, written_at LIMIT ${ROWS_AT_ONCE}`;
  const expired: [string, number] = [select('expires_at <= $1'), Date.now()];
  if (keepDays === undefined) return [expired];
  const server = (await readServerRetention(connection)) ?? { keepDays };
  if (server.keepDays === undefined) return [expired];
  const cutoff = Date.now() - Math.max(keepDays, server.keepDays) * DAY_MS;
  return [expired, [select(`expires_at = ${NEVER} AND written_at <= $1`), cutoff]];
}

async function recordRetention(driver: Driver, { keepDays }: Retention): Promise<void> {
  const recorded = await driver.read(readServerRetention);
  if (recorded && recorded.keepDays === keepDays) return;
  await changeValue(driver, SERVER_RETENTION, () => ({ keepDays }));
}

async function isAnyDue(connection: Connection, retention: Retention): Promise<boolean> {
  for (const [due, cutoff] of await dueQueries(connection, retention)) {
    if ((await connection.all(due, [cutoff])).length > 0) return true;
  }
  return false;
}

/** Resolves to whether more may be due. */
function removeSome({ write, forUpdate, recent }: Driver, retention: Retention): Promise<boolean> {
  // Two replicas that sweep at once would otherwise wait for each other's rows.
  const lock = forUpdate && `${forUpdate} SKIP LOCKED`;
  return write(async (connection) => {
    const deadline = performance.now() + LONGEST_LOCK_MS;
    recent?.clear();
    for (const [due, cutoff] of await dueQueries(connection, retention)) {
      const remove = `DELETE FROM session_rows WHERE seq IN (${due} ${lock})`;
      while ((await connection.run(remove, [cutoff])) >= ROWS_AT_ONCE) {
        if (performance.now() > deadline) return true;
      }
    }
    return false;
  });
}

export interface Sweeper {
  /** Resolves when the sweep under way has ended. */
  settled(): Promise<void>;
  stop(): Promise<void>;
}

/** Sweeps now and then each minute, without keeping the process alive. */
export function startSweeping(driver: Driver, retention: Retention): Sweeper {
  let mustRecord = retention.isServer;
  let mustErase = false;
  let nextEraseAt = 0;
  let sweeping: Promise<void> | undefined;

  async function sweep(): Promise<void> {
    if (mustRecord) await recordRetention(driver, retention);
    mustRecord = false;
    // A read first, so that an idle store is not written to.
    if (await driver.read((connection) => isAnyDue(connection, retention))) {
      mustErase = true;
      while (await removeSome(driver, retention)) await letOthersWrite();
    }
    const startedAt = performance.now();
    if (!mustErase || startedAt < nextEraseAt) return;
    await driver.eraseDeleted();
    mustErase = false;
    nextEraseAt = startedAt + (performance.now() - startedAt) / ERASING_SHARE_OF_TIME;
  }

  function sweepUnlessBusy(): void {
    sweeping ??= sweep()
      // A store that is read-only or down is swept later.
      .catch(() => undefined)
      .finally(() => (sweeping = undefined));
  }

  const timer = setInterval(sweepUnlessBusy, SWEEP_INTERVAL_MS).unref();
  sweepUnlessBusy();
  return {
    settled: async () => sweeping,
    async stop() {
      clearInterval(timer);
      await sweeping;
    },
  };
}
