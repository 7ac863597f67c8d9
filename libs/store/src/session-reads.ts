import type { Session } from '@askfirst/protocol';
import type { Connection, SqlValue } from './driver';
import type { RecentSessions } from './recent-sessions';
import { type DocumentRow, toSession } from './rows';

/** `+ 0` keeps the planner off the expiry index, which selects nearly every row. */
export const UNEXPIRED = 'expires_at + 0 > $1';

function selectDocuments(
  connection: Connection,
  condition: string,
  values: SqlValue[],
): Promise<DocumentRow[]> {
  return connection.all<DocumentRow>(
    `SELECT document FROM session_documents WHERE ${UNEXPIRED} AND ${condition}`,
    [Date.now(), ...values],
  );
}

/** The condition's values are `$2` and up. */
export async function selectSessions(
  connection: Connection,
  condition: string,
  values: SqlValue[] = [],
): Promise<Session[]> {
  return (await selectDocuments(connection, condition, values)).map(toSession);
}

export async function selectSession(
  connection: Connection,
  sessionId: string,
  recent: RecentSessions | undefined,
): Promise<Session | undefined> {
  const known = recent?.get(sessionId);
  if (known) return known;
  const [row] = await selectDocuments(connection, 'id = $2', [sessionId]);
  if (!row) return undefined;
  const session = toSession(row);
  recent?.add(session, row.document.length);
  return session;
}
