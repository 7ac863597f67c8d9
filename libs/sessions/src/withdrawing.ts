import {
  AskfirstError,
  openQuestionIds,
  type Outcome,
  type Session,
  type WithdrawRequest,
} from '@askfirst/protocol';
import { delivered, mayCollect } from './delivery';
import { outcomeOf } from './outcome';
import { changeSession, timestamp, touched } from './records';
import type { Caller, Dependencies } from './types';

function withoutOpen(session: Session, questionIds: string[] | undefined): Session {
  const stray = questionIds?.find((wanted) => !session.questions.some(({ id }) => id === wanted));
  if (stray !== undefined) {
    throw new AskfirstError('invalid_input', `questionIds: this session has no question ${stray}`);
  }
  const open = openQuestionIds(session);
  const taken = open.filter((id) => questionIds?.includes(id) ?? true);
  if (taken.length === 0) return session;
  return touched(
    taken.length === open.length
      ? { ...session, closed: { status: 'withdrawn', at: timestamp() } }
      : { ...session, withdrawn: [...(session.withdrawn ?? []), ...taken], repeatKey: undefined },
  );
}

/** Takes back open questions, by default all, and keeps the answers already given. */
export async function withdraw(
  deps: Dependencies,
  { sessionId, questionIds }: WithdrawRequest,
  caller: Caller,
): Promise<Outcome> {
  const session = await changeSession(deps, sessionId, (stored) => {
    const after = withoutOpen(stored, questionIds);
    return mayCollect(after, caller) ? delivered(after) : after;
  });
  return outcomeOf(session, deps.howToAnswer());
}
