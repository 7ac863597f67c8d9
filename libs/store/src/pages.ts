import { AskfirstError, type Session } from '@askfirst/protocol';
import type { Connection, SqlValue } from './driver';
import { type DocumentRow, toSession } from './rows';
import type { Page, PageQuery } from './types';

/** Larger sessions are read one by one, because a page of them could fill the heap. */
const SMALL_BYTES = 64 * 1024;
const PAGE_CHARACTERS = 16 * 1024 * 1024;

interface Selection {
  orderBy: 'created_at' | 'finished_at';
  /** Its values are `$4` and up. */
  where: string;
  values: SqlValue[];
}

function parseCursor(cursor: string | undefined): [number, number] {
  if (cursor === undefined) return [Number.MAX_SAFE_INTEGER, 0];
  const parts = /^(-?\d{1,15})_(\d{1,15})$/.exec(cursor);
  if (!parts) throw new AskfirstError('invalid_input', 'cursor must be a nextCursor of this list');
  return [Number(parts[1]), Number(parts[2])];
}

/**
 * A page that starts from its cursor in an index, so that its cost doesn't grow with the table.
 * It ends before its limit if its sessions are large.
 */
export async function readPage(
  connection: Connection,
  { orderBy, where, values }: Selection,
  { limit, cursor }: PageQuery,
): Promise<Page> {
  const rows = await connection.all<{ document: string | null; position: number; seq: number }>(
    `SELECT CASE WHEN octet_length(document) <= ${SMALL_BYTES} THEN document END AS document,
            ${orderBy} AS position, seq FROM sessions
     WHERE (${orderBy}, seq) < ($1, $2) AND expires_at + 0 > $3 AND ${where}
     ORDER BY ${orderBy} DESC, seq DESC LIMIT $${values.length + 4}`,
    [...parseCursor(cursor), Date.now(), ...values, limit + 1],
  );
  const sessions: Session[] = [];
  let characters = 0;
  for (const [index, { document, position, seq }] of rows.entries()) {
    const [row] = document
      ? [{ document }]
      : await connection.all<DocumentRow>('SELECT document FROM sessions WHERE seq = $1', [seq]);
    if (row) sessions.push(toSession(row));
    characters += row?.document.length ?? 0;
    const isFull = index + 1 === limit || characters > PAGE_CHARACTERS;
    if (isFull && index + 1 < rows.length) return { sessions, nextCursor: `${position}_${seq}` };
  }
  return { sessions };
}
