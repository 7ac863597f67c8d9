import { type Connection, type Driver, letOthersWrite } from '../driver';
import { isBusy, type Sqlite } from './adapter';

const AUTO_VACUUM_FULL = 1;
const PAGES_AT_ONCE = 1000;

/** The first byte is 0A in an index's leaf and 0D in a table's, and in no other kind of page. */
const SELECT_LEAVES = `
  WITH RECURSIVE numbers (number) AS (
    SELECT CAST($1 AS INTEGER) UNION ALL SELECT number + 1 FROM numbers WHERE number < $2
  )
  SELECT pgno, data FROM numbers CROSS JOIN sqlite_dbpage ON pgno = number
  WHERE substr(data, 1, 1) IN (x'0a', x'0d')`;

export async function shrinksByItself(sqlite: Sqlite): Promise<boolean> {
  const [row] = await sqlite.all<{ auto_vacuum: number }>('PRAGMA auto_vacuum');
  return row?.auto_vacuum === AUTO_VACUUM_FULL;
}

/**
 * Rewrites the file without its free pages, and so that each commit from now on gives them back.
 * Call it outside a transaction.
 */
export function makeShrinking(sqlite: Sqlite): void {
  try {
    // libsql would otherwise build the new file in memory.
    sqlite.exec('PRAGMA temp_store = FILE; PRAGMA auto_vacuum = FULL; VACUUM');
  } catch (error) {
    // With no room or no right to write, the file works as it is, and the next process tries again.
    if (isBusy(error)) throw error;
  } finally {
    sqlite.exec('PRAGMA temp_store = DEFAULT');
  }
}

async function zeroGaps(connection: Connection, first: number, last: number): Promise<void> {
  const leaves = await connection.all<{ pgno: number; data: ArrayBuffer }>(SELECT_LEAVES, [
    first,
    last,
  ]);
  for (const { pgno, data } of leaves) {
    const page = Buffer.from(data);
    // Between the list of a leaf's rows and the first of them: https://www.sqlite.org/fileformat2.html
    const gap = page.subarray(8 + 2 * page.readUInt16BE(3), page.readUInt16BE(5) || page.length);
    if (gap.equals(Buffer.alloc(gap.length))) continue;
    gap.fill(0);
    await connection.run(
      'UPDATE sqlite_dbpage SET data = unhex($2) WHERE pgno = CAST($1 AS INTEGER)',
      [pgno, page.toString('hex')],
    );
  }
}

/**
 * `secure_delete` zeroes a row, but not the copies that SQLite left in a page's unused middle when
 * it moved the row earlier. VACUUM would drop them too, but it locks everyone out while it writes
 * the whole file anew.
 */
export async function eraseLeftovers({
  read,
  write,
}: Pick<Driver, 'read' | 'write'>): Promise<void> {
  const [size] = await read((connection) =>
    connection.all<{ page_count: number }>('PRAGMA page_count'),
  );
  // From the end, because a shrinking file moves its pages towards the start. Page 1 is the schema.
  for (let last = size?.page_count ?? 0; last > 1; last -= PAGES_AT_ONCE) {
    await write((connection) => zeroGaps(connection, Math.max(2, last - PAGES_AT_ONCE + 1), last));
    if (last > PAGES_AT_ONCE) await letOthersWrite();
  }
}
