import {
  AskfirstError,
  type DeclineRequest,
  type InboxSession,
  openQuestionIds,
  type Session,
  statusOf,
} from '@askfirst/protocol';
import { checkHookWaits } from '../asking/dialogs';
import { withEvents } from '../delivery/events';
import { showToPerson } from '../reading/inbox';
import { changeSession, timestamp, touched } from '../records';
import type { Dependencies } from '../types';
import { closedError } from './answer-rules';

/** The same decline again changes nothing. Another is refused, or its reason would vanish unsaid. */
function declinedAgain(session: Session, reason: string | undefined, keyName?: string): Session {
  const { by, reason: first } = session.closed ?? {};
  if (by === keyName && (!reason || reason === first)) return session;
  const message = `${by ?? 'A person'} has already declined${first ? `, saying: ${first}` : ''}`;
  throw new AskfirstError('session_closed', message);
}

function declined(session: Session, reason: string | undefined, by: string | undefined): Session {
  const status = statusOf(session);
  if (status === 'declined') return declinedAgain(session, reason, by);
  if (status !== 'pending') throw closedError(status);
  const events = openQuestionIds(session).map((about) => ({
    kind: 'decline' as const,
    about,
    isCorrection: session.answers.some(({ questionId }) => questionId === about) || undefined,
  }));
  const closed = { status: 'declined' as const, at: timestamp(), reason: reason || undefined, by };
  return withEvents(touched({ ...session, closed }), events);
}

export async function decline(
  deps: Dependencies,
  { sessionId, reason }: DeclineRequest,
): Promise<InboxSession> {
  const session = await changeSession(deps, sessionId, (stored) => {
    checkHookWaits(deps, stored);
    return declined(stored, reason, deps.keyName);
  });
  return showToPerson(deps, session);
}
