import { AskfirstError } from '@askfirst/protocol';
import type { Connection, SqlValue } from './driver';
import { type DocumentRow, parseStored, toSession } from './rows';
import type { OutlinePage, Page, PageQuery, SessionState } from './types';

/** A page is in memory several times over before it has been sent, and so is each other reader's. */
const PAGE_BYTES = 2 * 1024 * 1024;

export interface Selection {
  orderBy: 'created_at' | 'finished_at';
  oldestFirst?: boolean;
  /** Its values are `$4` and up. */
  where: string;
  values: SqlValue[];
}

/** What to read of each session. Both databases know a column's length without reading it. */
interface Reading {
  columns: string;
  table: string;
  bytes: string;
}

const WHOLE: Reading = {
  columns: 'document',
  table: 'session_documents',
  bytes: `octet_length(state) +
    (SELECT octet_length(content) FROM contents WHERE contents.seq = listed.seq)`,
};
const STATE: Reading = {
  columns: 'state, waiting_questions',
  table: 'session_rows',
  bytes: 'octet_length(state)',
};

interface Measured {
  position: number;
  seq: number;
  bytes: number;
}

function parseCursor(cursor: string): [number, number] {
  const parts = /^(-?\d{1,15})_(\d{1,15})$/.exec(cursor);
  if (!parts) throw new AskfirstError('invalid_input', 'cursor must be a nextCursor of this list');
  return [Number(parts[1]), Number(parts[2])];
}

/** The first always fits, however large it is. */
function thoseThatFit(measured: Measured[]): Measured[] {
  let total = 0;
  return measured.filter(({ bytes }, index) => (total += bytes) <= PAGE_BYTES || index === 0);
}

/**
 * A page starts from its cursor in an index, so that its cost doesn't grow with the table. Its
 * rows are measured before they are read, so that it ends before its limit if they are large.
 */
async function readRows<Row>(
  connection: Connection,
  reading: Reading,
  { orderBy, oldestFirst, where, values }: Selection,
  { limit, cursor }: PageQuery,
): Promise<{ rows: Row[]; nextCursor?: string }> {
  const [after, upTo, direction] = oldestFirst ? ['>', '<=', 'ASC'] : ['<', '>=', 'DESC'];
  const start = oldestFirst ? Number.MIN_SAFE_INTEGER : Number.MAX_SAFE_INTEGER;
  const given = [
    ...(cursor === undefined ? [start, 0] : parseCursor(cursor)),
    Date.now(),
    ...values,
  ];
  const [next, nextButOne] = [`$${given.length + 1}`, `$${given.length + 2}`];
  const selected = `(${orderBy}, seq) ${after} ($1, $2) AND expires_at + 0 > $3 AND ${where}`;
  const order = `ORDER BY ${orderBy} ${direction}, seq ${direction}`;

  const measured = await connection.all<Measured>(
    `SELECT ${orderBy} AS position, seq, ${reading.bytes} AS bytes FROM ${STATE.table} AS listed
     WHERE ${selected} ${order} LIMIT ${next}`,
    [...given, limit + 1],
  );
  const page = thoseThatFit(measured.slice(0, limit));
  const last = page.at(-1);
  if (!last) return { rows: [] };
  const rows = await connection.all<Row & { seq: number }>(
    `SELECT seq, ${reading.columns} FROM ${reading.table}
     WHERE ${selected} AND (${orderBy}, seq) ${upTo} (${next}, ${nextButOne}) ${order}`,
    [...given, last.position, last.seq],
  );
  // In PostgreSQL a session can arrive between the two statements, and would exceed the limit.
  const inPage = new Set(page.map(({ seq }) => seq));
  return {
    rows: rows.filter(({ seq }) => inPage.has(seq)),
    ...(page.length < measured.length && { nextCursor: `${last.position}_${last.seq}` }),
  };
}

export const WAITING: Selection = {
  orderBy: 'created_at',
  oldestFirst: true,
  where: 'waiting_questions > 0',
  values: [],
};

export async function readPage(
  connection: Connection,
  selection: Selection,
  query: PageQuery,
): Promise<Page> {
  const { rows, ...more } = await readRows<DocumentRow>(connection, WHOLE, selection, query);
  return { sessions: rows.map(toSession), ...more };
}

export async function readOutline(connection: Connection, query: PageQuery): Promise<OutlinePage> {
  type StateRow = { state: string; waiting_questions: number };
  const { rows, ...more } = await readRows<StateRow>(connection, STATE, WAITING, query);
  return {
    sessions: rows.map((row) => ({
      ...parseStored<SessionState>(row.state),
      openCount: row.waiting_questions,
    })),
    ...more,
  };
}
