import { createHash } from 'node:crypto';
import {
  type Asker,
  hasUndelivered,
  type Session,
  statusOf,
  type WaitingCall,
} from '@askfirst/protocol';
import { hasLiveAsker, liveCalls } from './liveness';
import { changeIfPresent } from './records';
import type { Dependencies } from './types';

/** Some clients drop a call at 60 seconds without a word, and the agent then repeats it. */
const PRESUMED_DROPPED_MS = 55_000;
const JOINABLE_MS = 60 * 60 * 1000;

export function repeatKeyOf(call: unknown): string {
  return createHash('sha256').update(JSON.stringify(call)).digest('base64url');
}

function isJoinable(session: Session, asker: Asker): boolean {
  const ageOf = (time: string): number => Date.now() - Date.parse(time);
  const isOwn = session.asker?.id === asker.id;

  const isAwaited = liveCalls(session).some(
    ({ askerId, startedAt }) => askerId !== asker.id || ageOf(startedAt) <= PRESUMED_DROPPED_MS,
  );
  const holdsApproval = session.answers.some(({ questionId }) =>
    session.questions.some(({ id, kind }) => id === questionId && kind === 'confirm'),
  );
  const isStale = hasUndelivered(session) && ageOf(session.lastUpdated) > JOINABLE_MS;
  return (
    (statusOf(session) === 'pending' || hasUndelivered(session)) &&
    !isAwaited &&
    !isStale &&
    (isOwn || (!hasLiveAsker(session) && !holdsApproval))
  );
}

/**
 * The earlier session that this repeat takes over, if any. Calls presumed dropped are ended,
 * so that one answer never goes to two of them.
 */
export async function joinEarlier(
  deps: Dependencies,
  repeatKey: string,
  asker: Asker,
  calls: WaitingCall[],
): Promise<Session | undefined> {
  const mayJoin = (session: Session): boolean =>
    session.repeatKey === repeatKey && isJoinable(session, asker);
  const isOwn = (session: Session): number => Number(session.asker?.id === asker.id);
  const candidates = (await deps.store.findByRepeatKey(repeatKey, asker.id))
    .filter(mayJoin)
    .sort((one, other) => isOwn(other) - isOwn(one));

  for (const { sessionId } of candidates) {
    let hasJoined = false;
    const session = await changeIfPresent(deps, sessionId, (stored) => {
      hasJoined = mayJoin(stored);
      return hasJoined ? { ...stored, asker, calls } : stored;
    });
    if (hasJoined) return session;
  }
  return undefined;
}
