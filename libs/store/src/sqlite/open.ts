import { setTimeout as sleep } from 'node:timers/promises';
import type { Driver } from '../driver';
import { RecentSessions } from '../recent-sessions';
import { createSqlStore } from '../sql-store';
import type { Retention, Store } from '../types';
import { toStoreError } from './adapter';
import { followChanges } from './change-feed';
import { openDatabaseFile } from './database-file';
import { eraseLeftovers } from './erasing';
import { dropDeletedTerms, TEXT_INDEX } from './text-index';
import { batchTransactions } from './transactions';

/** A locked file opens all the same, and the first call waits for it within its own time limit. */
const LOCKED_MS = 1000;

export async function openSqlite(path: string, retention: Retention): Promise<Store> {
  const recent = retention.isServer ? new RecentSessions() : undefined;
  const file = openDatabaseFile(path, () => recent?.clear());
  const transactions = batchTransactions(file);
  const read: Driver['read'] = (work) => transactions.submit('read', work);
  const write: Driver['write'] = (work) => transactions.submit('write', work);
  const driver: Driver = {
    forUpdate: '',
    textIndex: TEXT_INDEX,
    recent,
    read,
    write,
    eraseDeleted: () => dropDeletedTerms({ write }).then(() => eraseLeftovers({ read, write })),
    listen: (listener) => followChanges({ path, identity: file.identity, read }, listener),
    hurry: transactions.hurry,
    async close() {
      await transactions.finish();
      file.close();
    },
  };
  try {
    // The first transaction makes or migrates the file.
    await Promise.race([read(async () => undefined), sleep(LOCKED_MS, undefined, { ref: false })]);
  } catch (error) {
    await driver.close();
    throw toStoreError((error as Error).cause ?? error, `Cannot open ${path}`);
  }
  return createSqlStore(driver, retention);
}
