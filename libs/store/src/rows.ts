import { hasUndelivered, openQuestionIds, type Session, waitsForPerson } from '@askfirst/protocol';
import type { SqlValue } from './driver';

/** These columns repeat what queries select and sort a session by. */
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

/** A session is stored as two JSON texts, so that an answer rewrites only the small one. */
export function toState({ title, questions, generation, ...state }: Session): string {
  return JSON.stringify(state);
}

export function toContent({ title, questions, generation }: Session): string {
  return JSON.stringify({ title, questions, generation });
}

export function hasSameContent(one: Session, other: Session): boolean {
  return (
    one.title === other.title &&
    one.questions === other.questions &&
    one.generation === other.generation
  );
}

export interface DocumentRow {
  document: string;
}

export function toSession({ document }: DocumentRow): Session {
  const [state, content] = JSON.parse(document);
  return Object.assign(state, content);
}
