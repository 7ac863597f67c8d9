import type { Session } from '@askfirst/protocol';
import type { Connection } from './driver';
import { NEVER, parseStored, toNameColumn } from './rows';

const ROWS_AT_ONCE = 20;

interface Format1Row {
  seq: number;
  expires_at: number;
  state: string;
}

/**
 * Fills format 2's columns, and lifts the expiry of all but untouched drafts. Not in SQL, because
 * PostgreSQL's JSON functions refuse a NUL and half a surrogate pair.
 */
export async function convertSessions(connection: Connection): Promise<void> {
  for (let after = 0; ;) {
    const rows = await connection.all<Format1Row>(
      `SELECT seq, expires_at, state FROM session_rows WHERE seq > $1 ORDER BY seq LIMIT ${ROWS_AT_ONCE}`,
      [after],
    );
    if (rows.length === 0) return;
    for (const row of rows) {
      const state = parseStored<Session>(row.state);
      const isKept =
        state.putToPerson || state.imported || state.closed || state.answers.length > 0;
      await connection.run(
        'UPDATE session_rows SET asked_by = $2, written_at = $3, expires_at = $4, state = $5 WHERE seq = $1',
        [
          row.seq,
          toNameColumn(state.askedBy),
          // An import's own dates are from before it arrived, and format 1 doesn't say when that was.
          state.imported ? Date.now() : Date.parse(state.lastUpdated),
          isKept ? NEVER : row.expires_at,
          isKept ? JSON.stringify({ ...state, expiresAt: undefined }) : row.state,
        ],
      );
      after = row.seq;
    }
  }
}
