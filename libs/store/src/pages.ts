import { AskfirstError } from '@askfirst/protocol';
import type { Connection, SqlValue } from './driver';
import { type DocumentRow, toSession } from './rows';
import type { Page, PageQuery } from './types';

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

/** A page that starts from its cursor in an index, so that its cost doesn't grow with the table. */
export async function readPage(
  connection: Connection,
  { orderBy, where, values }: Selection,
  { limit, cursor }: PageQuery,
): Promise<Page> {
  const rows = await connection.all<DocumentRow & { position: number; seq: number }>(
    `SELECT document, ${orderBy} AS position, seq FROM sessions
     WHERE (${orderBy}, seq) < ($1, $2) AND expires_at + 0 > $3 AND ${where}
     ORDER BY ${orderBy} DESC, seq DESC LIMIT $${values.length + 4}`,
    [...parseCursor(cursor), Date.now(), ...values, limit + 1],
  );
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return {
    sessions: rows.slice(0, limit).map(toSession),
    ...(last && { nextCursor: `${last.position}_${last.seq}` }),
  };
}
