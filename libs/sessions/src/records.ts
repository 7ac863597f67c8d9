import { randomBytes } from 'node:crypto';
import { AskfirstError, type Session, type StoredImage } from '@askfirst/protocol';
import type { DecisionsEdit } from '@askfirst/store';
import type { Dependencies, Retention } from './types';

export type NewSession = Omit<Session, 'sessionId' | 'createdAt' | 'lastUpdated' | 'expiresAt'>;

export function timestamp(milliseconds = Date.now()): string {
  return new Date(milliseconds).toISOString();
}

export function sessionNotFound(): AskfirstError {
  return new AskfirstError('not_found', 'Session not found');
}

function isUntouchedDraft(session: Omit<Session, 'expiresAt'>): boolean {
  const { putToPerson, isInterview, imported, closed, answers, messages } = session;
  return !putToPerson && !isInterview && !imported && !closed && !messages && answers.length === 0;
}

/** Only a draft expires. Whether the others ever go is the store's setting. */
export function withExpiry(session: Omit<Session, 'expiresAt'>, { idleMs }: Retention): Session {
  const expiresAt = isUntouchedDraft(session) ? timestamp(Date.now() + idleMs) : undefined;
  return { ...session, expiresAt };
}

/** For a change that people would call one, unlike the bookkeeping of calls and deliveries. */
export function touched(session: Session): Session {
  return { ...session, lastUpdated: timestamp() };
}

/** Undefined if the id is taken, which a random one never is. */
export async function createSession(
  deps: Dependencies,
  fields: NewSession,
  sessionId = `session_${randomBytes(16).toString('hex')}`,
): Promise<Session | undefined> {
  const now = timestamp();
  const session = withExpiry(
    { sessionId, ...fields, createdAt: now, lastUpdated: now },
    deps.retention,
  );
  return (await deps.store.insert(session)) ? session : undefined;
}

export async function readSession(deps: Dependencies, sessionId: string): Promise<Session> {
  const session = await deps.store.get(sessionId);
  if (!session) throw sessionNotFound();
  return session;
}

/** An atomic change that also puts off a draft's expiry. Undefined without such a session. */
export function changeIfPresent(
  deps: Dependencies,
  sessionId: string,
  change: (session: Session) => Session,
  images?: StoredImage[],
  edit?: DecisionsEdit,
): Promise<Session | undefined> {
  return deps.store.update(
    sessionId,
    (before) => {
      const after = change(before);
      return after === before ? before : withExpiry(after, deps.retention);
    },
    images,
    edit,
  );
}

export async function changeSession(
  deps: Dependencies,
  sessionId: string,
  change: (session: Session) => Session,
): Promise<Session> {
  const session = await changeIfPresent(deps, sessionId, change);
  if (!session) throw sessionNotFound();
  return session;
}
