// An ask that comes again with its idempotency key gets the session of its first attempt.
import { hash } from 'node:crypto';
import { type Ask, AskfirstError, type Caller, type Session } from '@askfirst/protocol';
import { conversationOf } from '../delivery/conversations';
import type { Dependencies } from '../types';

export type Attempt = NonNullable<Session['retries']>[number];

/** Enough for retries, which follow their first attempt closely. */
const KEPT_ATTEMPTS = 20;

function digest(value: unknown): string {
  return hash('sha256', JSON.stringify(value)).slice(0, 32);
}

export function attemptOf(
  { keyName }: Dependencies,
  ask: Ask,
  caller: Caller,
  content: unknown,
): Attempt | undefined {
  const { idempotencyKey, sessionId, mode = 'wait' } = ask;
  if (idempotencyKey === undefined) return undefined;
  return {
    key: digest([keyName, caller.conversationId, idempotencyKey]),
    request: digest([sessionId, mode, caller.projectLabel, content]),
  };
}

/** Made from the key, so that two attempts at once cannot both store a session. */
export function sessionIdOf({ key }: Attempt): string {
  return `session_${key}`;
}

export function hasSeen({ retries = [] }: Session, attempt: Attempt | undefined): boolean {
  const earlier = attempt && retries.find(({ key }) => key === attempt.key);
  if (earlier && earlier.request !== attempt.request) {
    throw new AskfirstError(
      'invalid_input',
      'That Idempotency-Key came with another request before. Use a new key',
    );
  }
  return earlier !== undefined;
}

export function withAttempt(session: Session, attempt: Attempt | undefined): Session {
  if (!attempt) return session;
  const [first, ...later] = [...(session.retries ?? []), attempt];
  // The first may be the one that gave the session its id.
  return { ...session, retries: [first ?? attempt, ...later.slice(-KEPT_ATTEMPTS)] };
}

/** The session that an earlier attempt made, or joined as a repeat. */
export async function findAttempted(
  deps: Dependencies,
  attempt: Attempt,
  caller: Caller,
): Promise<Session | undefined> {
  const own = conversationOf(deps, caller);
  const [made, active] = await Promise.all([
    deps.store.get(sessionIdOf(attempt)),
    own ? deps.store.findActive(own) : [],
  ]);
  // An export does not keep the attempts, so after an import the id is all that is left of them.
  return [...(made ? [made] : []), ...active].find((session) => hasSeen(session, attempt)) ?? made;
}
