// Work on a file as it is: nothing here makes, migrates or sweeps one.
import { closeSync, openSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { faultOf } from '../faults';
import { refuseNewer } from '../migration';
import type { Losses, SaveDecisions, SaveSession } from '../types';
import { connect, isBusy, type Sqlite, toStoreError } from './adapter';
import { formatOf } from './database-file';
import { MIGRATIONS } from './migrations';
import { salvageSessions } from './salvage';
import { LOCK_PATIENCE_MS } from './transactions';

/** SQLite checks how pages are linked, but not the text in them. */
const countUnreadable = (format: number): string => `SELECT
  (SELECT count(*) FROM ${format === 1 ? 'sessions' : 'session_rows'} WHERE NOT json_valid(state)) +
  ${format === 1 ? 0 : '(SELECT count(*) FROM decisions WHERE NOT json_valid(document))'} +
  (SELECT count(*) FROM contents WHERE NOT json_valid(content)) +
  (SELECT count(*) FROM images WHERE instr(CAST(data AS BLOB), x'00')) AS total`;

async function withFile<Result>(
  path: string,
  failure: string,
  work: (sqlite: Sqlite) => Promise<Result>,
): Promise<Result> {
  let sqlite: Sqlite | undefined;
  try {
    // SQLite would make a missing file.
    statSync(path);
    sqlite = connect(path);
    return await work(sqlite);
  } catch (error) {
    throw toStoreError(error, failure);
  } finally {
    sqlite?.rollback();
    sqlite?.close();
  }
}

async function whenUnlocked(sqlite: Sqlite, takeLock: () => void): Promise<void> {
  const deadline = performance.now() + LOCK_PATIENCE_MS;
  for (;;) {
    try {
      return takeLock();
    } catch (error) {
      sqlite.rollback();
      if (!isBusy(error) || performance.now() > deadline) throw error;
      await sleep(1);
    }
  }
}

/** Resolves to the file's format, or to undefined if even that cannot be read. */
async function beginReading(sqlite: Sqlite): Promise<number | undefined> {
  try {
    await whenUnlocked(sqlite, () => sqlite.begin('read'));
  } catch (error) {
    if (faultOf(toStoreError(error)) === 'damaged') return undefined;
    throw error;
  }
  const format = await formatOf(sqlite);
  refuseNewer(MIGRATIONS, format);
  return format;
}

export function copyFile(path: string, target: string): Promise<void> {
  return withFile(path, `Cannot copy ${path}`, async (sqlite) => {
    // SQLite fills an empty file, which keeps this mode.
    writeFileSync(target, '', { flag: 'wx', mode: 0o600 });
    try {
      await whenUnlocked(sqlite, () =>
        sqlite.exec(`VACUUM INTO '${target.replaceAll("'", "''")}'`),
      );
    } catch (error) {
      rmSync(target, { force: true });
      throw error;
    }
  });
}

export function countSessions(path: string): Promise<number> {
  return withFile(path, `Cannot read ${path}`, async (sqlite) => {
    if ((await beginReading(sqlite)) === 0) return 0;
    const [row] = await sqlite.all<{ total: number }>('SELECT count(*) AS total FROM contents');
    return row?.total ?? 0;
  });
}

export function isEmpty(path: string): Promise<boolean> {
  return withFile(path, `Cannot read ${path}`, async (sqlite) => {
    const format = await beginReading(sqlite);
    if (format === 0) return true;
    const orDecisions = format === 1 ? '' : 'UNION ALL SELECT 1 FROM decisions';
    return (await sqlite.all(`SELECT 1 FROM contents ${orDecisions} LIMIT 1`)).length === 0;
  });
}

export function isDamaged(path: string): Promise<boolean> {
  return withFile(path, `Cannot read ${path}`, async (sqlite) => {
    const format = await beginReading(sqlite);
    if (format === undefined) return true;
    const [check] = await sqlite.all<{ integrity_check: string }>('PRAGMA integrity_check(1)');
    if (check?.integrity_check !== 'ok') return true;
    if (format === 0) return false;
    const [unreadable] = await sqlite.all<{ total: number }>(countUnreadable(format));
    return unreadable?.total !== 0;
  }).catch((error: unknown) => faultOf(error) === 'damaged' || Promise.reject(error));
}

export async function salvageFile(
  path: string,
  save: SaveSession,
  saveDecisions: SaveDecisions,
): Promise<Losses> {
  const descriptor = openSync(path, 'r');
  const sqlite = connect(path);
  try {
    // The lock keeps writers from moving pages meanwhile.
    await beginReading(sqlite).catch((error: unknown) => {
      throw toStoreError(error, `Cannot read ${path}`);
    });
    return await salvageSessions(descriptor, save, saveDecisions);
  } finally {
    sqlite.rollback();
    sqlite.close();
    closeSync(descriptor);
  }
}
