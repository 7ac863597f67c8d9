import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { AskfirstError, messageOf } from '@askfirst/protocol';
import type { Connection, Driver } from '../driver';
import { pendingMigrations } from '../migration';
import { createSqlStore } from '../sql-store';
import type { Store } from '../types';
import { connect, type Sqlite } from './adapter';
import { followChanges } from './change-feed';
import { MIGRATIONS } from './migrations';
import { batchTransactions } from './transactions';

/** Answers may hold secrets, so only the owner reads the file. */
function createPrivately(file: string): void {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  try {
    writeFileSync(file, '', { flag: 'wx', mode: 0o600 });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
  }
}

function createDriver(file: string, sqlite: Sqlite): Driver {
  const transactions = batchTransactions(sqlite);
  const read: Driver['read'] = (work) => transactions.submit('read', work);
  return {
    forUpdate: '',
    read,
    write: (work) => transactions.submit('write', work),
    listen: (listener) => followChanges(file, read, listener),
    async close() {
      await transactions.finish();
      sqlite.close();
    },
  };
}

async function migrate(driver: Driver, sqlite: Sqlite): Promise<void> {
  const readPending = async (connection: Connection): Promise<string[]> => {
    const [row] = await connection.all<{ user_version: number }>(
      'SELECT user_version FROM pragma_user_version',
    );
    return pendingMigrations(MIGRATIONS, row?.user_version ?? 0, 'The database');
  };
  if ((await driver.read(readPending)).length === 0) return;
  await driver.write(async (connection) => {
    // Another process may have migrated since that read.
    for (const migration of await readPending(connection)) sqlite.exec(migration);
    sqlite.exec(`PRAGMA user_version = ${MIGRATIONS.length}`);
  });
}

export async function openSqlite(file: string): Promise<Store> {
  let driver: Driver | undefined;
  try {
    createPrivately(file);
    const sqlite = connect(file);
    driver = createDriver(file, sqlite);
    await migrate(driver, sqlite);
    return createSqlStore(driver);
  } catch (error) {
    await driver?.close();
    const cause = (error as Error).cause ?? error;
    throw new AskfirstError('store_unavailable', `Cannot open ${file}: ${messageOf(cause)}`, {
      cause,
    });
  }
}
