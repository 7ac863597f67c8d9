import type { Driver } from '../driver';
import { createSqlStore } from '../sql-store';
import type { Store } from '../types';
import { toStoreError } from './adapter';
import { followChanges } from './change-feed';
import { openDatabaseFile } from './database-file';
import { batchTransactions } from './transactions';

export async function openSqlite(path: string): Promise<Store> {
  const file = openDatabaseFile(path);
  const transactions = batchTransactions(file);
  const read: Driver['read'] = (work) => transactions.submit('read', work);
  const driver: Driver = {
    forUpdate: '',
    read,
    write: (work) => transactions.submit('write', work),
    listen: (listener) => followChanges({ path, identity: file.identity, read }, listener),
    async close() {
      await transactions.finish();
      file.close();
    },
  };
  try {
    // The first transaction makes or migrates the file.
    await read(async () => undefined);
  } catch (error) {
    await driver.close();
    throw toStoreError((error as Error).cause ?? error, `Cannot open ${path}`);
  }
  return createSqlStore(driver);
}
