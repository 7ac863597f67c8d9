import type { Session, StoredImage } from '@askfirst/protocol';
import type { Connection } from './driver';
import { numberEvents } from './log';
import type { RecentSessions } from './recent-sessions';
import { derivedColumns, hasSameContent, toContent, toState } from './rows';

export async function insertSession(connection: Connection, session: Session): Promise<boolean> {
  await connection.run('DELETE FROM session_rows WHERE id = $1 AND expires_at <= $2', [
    session.sessionId,
    Date.now(),
  ]);
  const row = {
    id: session.sessionId,
    state: toState(session),
    written_at: Date.now(),
    ...derivedColumns(session),
  };
  const names = Object.keys(row);
  const inserted = await connection.run(
    `INSERT INTO session_rows (${names.join(', ')})
     VALUES (${names.map((_, index) => `$${index + 1}`).join(', ')}) ON CONFLICT (id) DO NOTHING`,
    Object.values(row),
  );
  if (inserted === 0) return false;
  await connection.run('INSERT INTO contents SELECT seq, $2 FROM session_rows WHERE id = $1', [
    session.sessionId,
    toContent(session),
  ]);
  const numbered = await numberEvents(connection, undefined, session);
  if (numbered !== session) await rewriteSession(connection, session, numbered);
  return true;
}

/** Sets only the columns that differ, which spares the indexes of the others. It must end its work. */
export async function rewriteSession(
  connection: Connection,
  before: Session,
  after: Session,
  recent?: RecentSessions,
): Promise<void> {
  const previous = derivedColumns(before);
  const changed = Object.entries(derivedColumns(after)).filter(
    ([name, value]) => value !== previous[name],
  );
  const assignments = changed.map(([name], index) => `, ${name} = $${index + 4}`).join('');
  const state = toState(after);
  const isLast = hasSameContent(before, after);
  await connection.run(
    `UPDATE session_rows SET state = $2, written_at = $3${assignments} WHERE id = $1`,
    [before.sessionId, state, Date.now(), ...changed.map(([, value]) => value)],
    { isLast },
  );
  if (isLast) return recent?.setState(before.sessionId, state);
  recent?.forget(before.sessionId);
  await connection.run(
    'UPDATE contents SET content = $2 WHERE seq = (SELECT seq FROM session_rows WHERE id = $1)',
    [before.sessionId, toContent(after)],
  );
}

export async function insertImages(
  connection: Connection,
  sessionId: string,
  images: StoredImage[],
): Promise<void> {
  for (const { id, mimeType, data } of images) {
    await connection.run(
      `INSERT INTO images (session_id, id, mime_type, data) VALUES ($1, $2, $3, $4)
       ON CONFLICT (session_id, id) DO NOTHING`,
      [sessionId, id, mimeType, data],
    );
  }
}
