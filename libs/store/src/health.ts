import { randomBytes } from 'node:crypto';
import type { Driver } from './driver';
import { StoreError } from './faults';
import type { Store } from './types';

/** Large enough to need new room, since a full disk still takes a write in place. */
const TRIAL_BYTES = 128 * 1024;

/** Two commits, because SQLite writes nothing of a row that one transaction adds and removes. */
async function trialWrite({ write }: Driver): Promise<void> {
  const name = 'trial-write';
  await write((connection) =>
    connection.run(
      `INSERT INTO named_values (name, document) VALUES ($1, $2)
       ON CONFLICT (name) DO UPDATE SET document = excluded.document`,
      [name, JSON.stringify(randomBytes(TRIAL_BYTES).toString('hex'))],
    ),
  );
  await write((connection) => connection.run('DELETE FROM named_values WHERE name = $1', [name]));
}

/** Gives a driver that notes failed writes, and a check that writes only at first and after one. */
export function watchHealth(inner: Driver): { driver: Driver; check: Store['check'] } {
  let trial: Promise<void> | undefined;

  function noteFailure(error: unknown): never {
    if (error instanceof StoreError) trial = undefined;
    throw error;
  }

  return {
    driver: { ...inner, write: (work) => inner.write(work).catch(noteFailure) },
    async check() {
      await inner.read((connection) => connection.all('SELECT seq FROM session_rows LIMIT 1'));
      await (trial ??= trialWrite(inner).catch(noteFailure));
    },
  };
}
