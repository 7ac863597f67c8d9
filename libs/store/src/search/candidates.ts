import { AskfirstError } from '@askfirst/protocol';
import type { Driver, SqlValue } from '../driver';
import { type DocumentRow, toSession } from '../rows';
import { matching } from '../session-filter';
import { UNEXPIRED } from '../session-reads';
import type { Candidate, SearchQuery } from '../types';
import type { Indexer } from './indexing';
import { TOO_MANY, toSought } from './terms';

const LISTED_AT_ONCE = 200;
/** So few are quicker to read than to index, which is a write. */
const MOST_UNINDEXED = 20;

const AMONG: Record<SearchQuery['among'], string> = {
  all: 'true',
  waiting: 'waiting_questions > 0',
  history: 'finished_at IS NOT NULL',
};

function parseCursor(cursor: string): number {
  if (/^s\d{1,15}$/.test(cursor)) return Number(cursor.slice(1));
  throw new AskfirstError('invalid_input', 'cursor must be a nextCursor of this search');
}

/** The next few from the index, together with those that it does not hold yet. */
async function listAfter(driver: Driver, query: SearchQuery, last: number): Promise<number[]> {
  const { textIndex } = driver;
  const sign = query.among === 'waiting' ? 1 : -1;
  const [after, direction] = sign > 0 ? ['>', 'ASC'] : ['<', 'DESC'];
  const { where, values } = matching(query, 3, " || ''");
  const select = (table: string, key: string, order: string, condition: string): string =>
    `SELECT ${key} AS seq FROM ${table} CROSS JOIN session_rows
     WHERE session_rows.seq = ${key} AND ${key} ${after} CAST($2 AS BIGINT) AND ${condition}
       AND ${UNEXPIRED} AND ${AMONG[query.among]} AND ${where}
     ORDER BY ${order} ${direction} LIMIT ${LISTED_AT_ONCE}`;
  const given: SqlValue[] = [Date.now(), last, ...values];
  const sought = textIndex.toQuery(toSought(query.words, query.project), TOO_MANY);
  const matches = textIndex.matches(`$${given.length + 1}`);
  const rows = await driver.read(async (connection) => [
    // These first: a session that is indexed in between is then in both, and not in neither.
    ...(await connection.all<{ seq: number }>(
      select('unindexed', 'unindexed.seq', 'unindexed.seq', 'true'),
      given,
    )),
    ...(await connection.all<{ seq: number }>(
      select('search_index', 'search_index.rowid', textIndex.order, matches),
      [...given, sought],
    )),
  ]);
  return [...new Set(rows.map(({ seq }) => seq))]
    .sort((one, other) => sign * (one - other))
    .slice(0, LISTED_AT_ONCE);
}

export async function* findCandidates(
  driver: Driver,
  indexer: Indexer,
  query: SearchQuery,
): AsyncGenerator<Candidate, void> {
  const start = query.among === 'waiting' ? 0 : Number.MAX_SAFE_INTEGER;
  let last = query.cursor === undefined ? start : parseCursor(query.cursor);
  const behind = await driver.read((connection) =>
    connection.all(`SELECT 1 FROM unindexed LIMIT 1 OFFSET ${MOST_UNINDEXED}`),
  );
  if (behind.length > 0) await indexer.catchUp(Number.MAX_SAFE_INTEGER);
  for (let isFull = true; isFull;) {
    const listed = await listAfter(driver, query, last);
    isFull = listed.length === LISTED_AT_ONCE;
    for (const seq of listed) {
      last = seq;
      // One at a time, since one may be many megabytes.
      const { where, values } = matching(query, 2, " || ''");
      const [row] = await driver.read((connection) =>
        connection.all<DocumentRow>(
          // SQLite gives the number of a deleted row to the next, which may be another key's.
          `SELECT document FROM session_documents WHERE seq = $1 AND ${AMONG[query.among]} AND ${where}`,
          [seq, ...values],
        ),
      );
      if (row) yield { session: toSession(row), size: row.document.length, cursor: `s${seq}` };
    }
  }
}
