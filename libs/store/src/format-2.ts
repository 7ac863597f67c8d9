import { fromFormat1, type Session } from '@askfirst/protocol';
import type { Connection } from './driver';
import { numberEvents } from './log';
import { derivedColumns, toSession, toState } from './rows';

const ROWS_AT_ONCE = 20;

/** Format 1 gave every session an expiry. Now only an untouched draft has one. */
function withoutExpiry(session: Session): Session {
  const { putToPerson, imported, closed, answers } = session;
  const isKept = putToPerson || imported || closed || answers.length > 0;
  return isKept ? { ...session, expiresAt: undefined } : session;
}

/** Not in SQL, because PostgreSQL's JSON functions refuse a NUL and half a surrogate pair. */
export async function convertSessions(connection: Connection): Promise<void> {
  for (let after = 0; ;) {
    const rows = await connection.all<{ seq: number; document: string }>(
      `SELECT seq, '[' || state || ',' || content || ']' AS document
       FROM session_rows JOIN contents USING (seq) WHERE seq > $1 ORDER BY seq LIMIT ${ROWS_AT_ONCE}`,
      [after],
    );
    if (rows.length === 0) return;
    for (const row of rows) {
      const converted = withoutExpiry(fromFormat1(toSession(row)));
      const session = await numberEvents(connection, undefined, converted);
      const { asked_by, expires_at, conversation, untold } = derivedColumns(session);
      await connection.run(
        `UPDATE session_rows SET asked_by = $2, expires_at = $3, conversation = $4, untold = $5,
           written_at = $6, state = $7 WHERE seq = $1`,
        [
          row.seq,
          ...[asked_by, expires_at, conversation, untold].map((value) => value ?? null),
          // An import's own dates are from before it arrived, and format 1 doesn't say when that was.
          session.imported ? Date.now() : Date.parse(session.lastUpdated),
          toState(session),
        ],
      );
      after = row.seq;
    }
  }
}
