// A write only notes its session in `unindexed`, by a trigger, so that an answer costs no more.
import { type Connection, type Driver, letOthersWrite } from '../driver';
import { faultOf } from '../faults';
import { type DocumentRow, toSession } from '../rows';
import { termsOf } from './terms';

const LONGEST_LOCK_MS = 100;
const LISTED_AT_ONCE = 500;
const IDLE_INTERVAL_MS = 60_000;

function termsOfRow(row: DocumentRow): string {
  try {
    return termsOf(toSession(row)).join(' ');
  } catch (error) {
    // One damaged session must not keep the others from being found.
    if (faultOf(error) === 'damaged') return '';
    throw error;
  }
}

async function indexOne(
  { forUpdate, textIndex }: Driver,
  connection: Connection,
  seq: number,
): Promise<void> {
  // Or a write that is under way would find the session still noted, and then miss the index.
  if (forUpdate)
    await connection.all(`SELECT 1 FROM session_rows WHERE seq = $1 ${forUpdate}`, [seq]);
  if ((await connection.run('DELETE FROM unindexed WHERE seq = $1', [seq])) === 0) return;
  const [row] = await connection.all<DocumentRow>(
    'SELECT document FROM session_documents WHERE seq = $1',
    [seq],
  );
  if (row) await connection.run(textIndex.put, [seq, termsOfRow(row)]);
}

export interface Indexer {
  /** Indexes the sessions that were last written before then. */
  catchUp(before: number): Promise<void>;
  stop(): Promise<void>;
}

/** A server also indexes by itself, now and then each minute, what has been left alone for a minute. */
export function startIndexing(driver: Driver, isServer = false): Indexer {
  let latest = Promise.resolve();
  let isStopped = false;

  async function indexAll(before: number): Promise<void> {
    for (let after = 0; !isStopped; await letOthersWrite()) {
      const due = await driver.read((connection) =>
        connection.all<{ seq: number }>(
          `SELECT unindexed.seq FROM unindexed CROSS JOIN session_rows
           WHERE session_rows.seq = unindexed.seq AND unindexed.seq > $1 AND written_at <= $2
           ORDER BY unindexed.seq LIMIT ${LISTED_AT_ONCE}`,
          [after, before],
        ),
      );
      if (due.length === 0) return;
      after = await driver.write(async (connection) => {
        const deadline = performance.now() + LONGEST_LOCK_MS;
        let done = after;
        for (const { seq } of due) {
          await indexOne(driver, connection, (done = seq));
          if (performance.now() > deadline) break;
        }
        return done;
      });
    }
  }

  // A store that cannot be written now is still searched whole, only more slowly.
  const catchUp = (before: number): Promise<void> =>
    (latest = latest.then(() => indexAll(before)).catch(() => undefined));
  const indexIdle = (): void => void catchUp(Date.now() - IDLE_INTERVAL_MS);
  const timer = isServer ? setInterval(indexIdle, IDLE_INTERVAL_MS).unref() : undefined;
  if (isServer) indexIdle();

  return {
    catchUp,
    stop() {
      isStopped = true;
      clearInterval(timer);
      return latest;
    },
  };
}
