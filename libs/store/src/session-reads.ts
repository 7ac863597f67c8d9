import type { Session } from '@askfirst/protocol';
import type { Connection, SqlValue } from './driver';
import { type DocumentRow, toSession } from './rows';

/** `+ 0` keeps the planner off the expiry index, which selects nearly every row. */
export const UNEXPIRED = 'expires_at + 0 > $1';

/** The condition's values are `$2` and up. */
export async function selectSessions(
  connection: Connection,
  condition: string,
  values: SqlValue[] = [],
): Promise<Session[]> {
  const rows = await connection.all<DocumentRow>(
    `SELECT document FROM session_documents WHERE ${UNEXPIRED} AND ${condition}`,
    [Date.now(), ...values],
  );
  return rows.map(toSession);
}
