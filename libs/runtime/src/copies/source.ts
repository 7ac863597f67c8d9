import { existsSync } from 'node:fs';
import { realpath } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { databaseFileOf, loadStorePlace, type StorePlace } from '../settings';

/** Never with the password. */
export function storeNameOf(place: StorePlace): string {
  if (!place.databaseUrl) return databaseFileOf(place);
  const url = URL.canParse(place.databaseUrl) ? new URL(place.databaseUrl) : undefined;
  // A password that was not percent-encoded spills into the other parts.
  const isPlain = url?.host && !(url.pathname + url.search + url.hash).includes('@');
  return isPlain
    ? `the PostgreSQL database ${url.pathname.slice(1) || url.username} at ${url.host}`
    : 'the PostgreSQL database of ASKFIRST_DATABASE_URL';
}

/** The name of the store that an API in `folder` would use, unless that is `own`. */
export function otherStoreNamedIn(folder: string, own: StorePlace): string | undefined {
  const other = loadStorePlace(folder);
  const isSame = (other.databaseUrl ?? other.home) === (own.databaseUrl ?? own.home);
  return isSame ? undefined : storeNameOf(other);
}

export function nothingToCopy(place: StorePlace, problem = 'holds no sessions'): Error {
  return new Error(
    `Nothing was written: ${storeNameOf(place)} ${problem}. ` +
      'ASKFIRST_HOME or ASKFIRST_DATABASE_URL chooses the store',
  );
}

/** The SQLite file, once it is sure to be there, and to be safe from a copy at `target`. */
export async function findDatabaseFile(place: StorePlace, target: string): Promise<string> {
  const file = databaseFileOf(place);
  if (!existsSync(file)) throw nothingToCopy(place, 'does not exist');
  const database = await realpath(file);
  const folder = await realpath(dirname(target)).catch(() => dirname(target));
  // SQLite takes a file with one of these endings for its own, and deletes it.
  const owner = join(folder, basename(target)).replace(/-(journal|wal|shm)$/, '');
  if (owner === database) {
    throw new Error(`Nothing was written: ${target} belongs to the database. Give another name`);
  }
  return file;
}
