import { getHeapStatistics } from 'node:v8';
import { AskfirstError, type Session } from '@askfirst/protocol';
import type { Connection, SqlValue } from './driver';
import { type DocumentRow, toSession } from './rows';
import type { Page, PageQuery } from './types';

/** Larger sessions are read one by one, because a page of them could fill the heap. */
const DOCUMENT_IF_SMALL = `CASE WHEN octet_length(document) <= ${64 * 1024} THEN document END AS document`;
const PAGE_CHARACTERS = 16 * 1024 * 1024;

/** A list is in memory several times over before it has been sent. */
const INBOX_SHARE_OF_HEAP = 1 / 24;

interface ListedRow {
  seq: number;
  document: string | null;
}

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

/** Undefined if a large session has been deleted since it was listed. */
async function readWhole(
  connection: Connection,
  { seq, document }: ListedRow,
): Promise<DocumentRow | undefined> {
  if (document) return { document };
  return (
    await connection.all<DocumentRow>('SELECT document FROM session_documents WHERE seq = $1', [
      seq,
    ])
  )[0];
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
  const rows = await connection.all<ListedRow & { position: number }>(
    `SELECT ${DOCUMENT_IF_SMALL}, ${orderBy} AS position, seq FROM session_documents
     WHERE (${orderBy}, seq) < ($1, $2) AND expires_at + 0 > $3 AND ${where}
     ORDER BY ${orderBy} DESC, seq DESC LIMIT $${values.length + 4}`,
    [...parseCursor(cursor), Date.now(), ...values, limit + 1],
  );
  const sessions: Session[] = [];
  let characters = 0;
  for (const [index, listed] of rows.entries()) {
    const row = await readWhole(connection, listed);
    if (row) sessions.push(toSession(row));
    characters += row?.document.length ?? 0;
    const isFull = index + 1 === limit || characters > PAGE_CHARACTERS;
    if (isFull && index + 1 < rows.length)
      return { sessions, nextCursor: `${listed.position}_${listed.seq}` };
  }
  return { sessions };
}

/** Every small session that waits, and the oldest large ones as far as the heap can hold them. */
export async function readWaiting(connection: Connection): Promise<Session[]> {
  const rows = await connection.all<ListedRow>(
    `SELECT ${DOCUMENT_IF_SMALL}, seq FROM session_documents
     WHERE expires_at + 0 > $1 AND waiting_questions > 0 ORDER BY created_at, seq`,
    [Date.now()],
  );
  const sessions: Session[] = [];
  let room = getHeapStatistics().heap_size_limit * INBOX_SHARE_OF_HEAP;
  for (const listed of rows) {
    if (!listed.document && room <= 0) continue;
    const row = await readWhole(connection, listed);
    if (row) sessions.push(toSession(row));
    if (!listed.document) room -= row?.document.length ?? 0;
  }
  return sessions;
}
