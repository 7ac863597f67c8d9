import { eventsShortOf, openQuestionIds, type Session, waitsForPerson } from '@askfirst/protocol';
import { toConversationColumn } from './conversation-column';
import { damagedRecord } from './faults';

/** The expiry of a session that has none. */
export const NEVER = Number.MAX_SAFE_INTEGER;
const LONGEST_INDEXED_NAME = 600;

/** Escaped and bounded, because an import may hold a name that PostgreSQL cannot store or index. */
export function toNameColumn(askedBy = ''): string {
  return JSON.stringify(askedBy).slice(1, -1).slice(0, LONGEST_INDEXED_NAME);
}

/** The `untold` of a session whose correction a successor may take over. Others have 1, or 0. */
export const CORRECTED = 2;

function toUntoldColumn(session: Session): number {
  const isCorrected = eventsShortOf(session, 'sent').some(({ isCorrection }) => isCorrection);
  if (isCorrected && session.conversation?.process) return CORRECTED;
  return Number(session.conversation !== undefined && eventsShortOf(session, 'told').length > 0);
}

/** These columns repeat what queries select and sort a session by. */
export function derivedColumns(session: Session): Record<string, string | number | null> {
  const { conversation } = session;
  const waits = waitsForPerson(session);
  const untold = toUntoldColumn(session);
  return {
    created_at: Date.parse(session.createdAt),
    expires_at: session.expiresAt === undefined ? NEVER : Date.parse(session.expiresAt),
    asked_by: toNameColumn(session.askedBy),
    project_dir: session.projectDir ?? session.projectId ?? '',
    waiting_questions: waits ? openQuestionIds(session).length : 0,
    finished_at: session.putToPerson && !waits ? Date.parse(session.lastUpdated) : null,
    repeat_key: session.repeatKey ?? null,
    conversation: conversation && (waits || untold > 0) ? toConversationColumn(conversation) : null,
    untold,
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

/** JSON.parse's own error would quote the text, which may be an answer. */
export function parseStored<Value>(json: string): Value {
  try {
    return JSON.parse(json);
  } catch {
    throw damagedRecord();
  }
}

export function toSession({ document }: DocumentRow): Session {
  const [state, content] = parseStored<[Session, Partial<Session>]>(document);
  return Object.assign(state, content);
}
