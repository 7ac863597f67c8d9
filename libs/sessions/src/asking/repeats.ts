import { createHash } from 'node:crypto';
import { type Conversation, type Session, statusOf } from '@askfirst/protocol';
import { belongsTo, holdsApproval, isGone } from '../delivery/conversations';
import { hasUnspentAnswer } from '../delivery/events';
import { type LiveCalls, readLiveness } from '../delivery/liveness';
import { changeIfPresent } from '../records';
import type { Dependencies } from '../types';

/** Some clients drop a call at 60 seconds without a word, and the agent then repeats it. */
const PRESUMED_DROPPED_MS = 55_000;
const JOINABLE_MS = 60 * 60 * 1000;

export function repeatKeyOf(call: unknown): string {
  return createHash('sha256').update(JSON.stringify(call)).digest('base64url');
}

function isJoinable(
  deps: Dependencies,
  session: Session,
  own: Conversation,
  liveCalls: LiveCalls,
): boolean {
  const ageOf = (time: string): number => Date.now() - Date.parse(time);
  const isAwaited = liveCalls(session).some(
    ({ conversationId, startedAt }) =>
      conversationId !== own.id || ageOf(startedAt) <= PRESUMED_DROPPED_MS,
  );
  const isStale = hasUnspentAnswer(session) && ageOf(session.lastUpdated) > JOINABLE_MS;
  return (
    (statusOf(session) === 'pending' || hasUnspentAnswer(session)) &&
    !isAwaited &&
    !isStale &&
    (belongsTo(session, own) || (isGone(deps, session) && !holdsApproval(session)))
  );
}

/**
 * The earlier session that this repeat takes over, if any, after `change`. Calls presumed dropped
 * are ended, so that one answer never goes to two of them.
 */
export async function joinEarlier(
  deps: Dependencies,
  repeatKey: string,
  own: Conversation,
  change: (session: Session) => Session,
): Promise<Session | undefined> {
  const found = await deps.store.findByRepeatKey(repeatKey, own);
  const liveCalls = await readLiveness(deps, found);
  const mayJoin = (session: Session): boolean =>
    session.repeatKey === repeatKey && isJoinable(deps, session, own, liveCalls);
  const isOwn = (session: Session): number => Number(belongsTo(session, own));

  for (const { sessionId } of found
    .filter(mayJoin)
    .sort((one, other) => isOwn(other) - isOwn(one))) {
    let hasJoined = false;
    const session = await changeIfPresent(deps, sessionId, (stored) => {
      hasJoined = mayJoin(stored);
      return hasJoined ? change({ ...stored, conversation: own, calls: [] }) : stored;
    });
    if (hasJoined) return session;
  }
  return undefined;
}
