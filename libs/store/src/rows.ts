import { hasUndelivered, openQuestionIds, type Session, waitsForPerson } from '@askfirst/protocol';
import type { SqlValue } from './driver';

/** A session is one JSON document. These columns repeat what queries select and sort it by. */
export function derivedColumns(session: Session): Record<string, SqlValue> {
  const waits = waitsForPerson(session);
  const undelivered = hasUndelivered(session);
  return {
    created_at: Date.parse(session.createdAt),
    expires_at: Date.parse(session.expiresAt),
    project_dir: session.projectDir ?? '',
    waiting_questions: waits ? openQuestionIds(session).length : 0,
    finished_at: session.putToPerson && !waits ? Date.parse(session.lastUpdated) : null,
    repeat_key: session.repeatKey ?? null,
    asker_id: waits || undelivered ? (session.asker?.id ?? null) : null,
    undelivered: Number(undelivered),
  };
}

export interface DocumentRow {
  document: string;
}

export function toSession({ document }: DocumentRow): Session {
  return JSON.parse(document) as Session;
}
