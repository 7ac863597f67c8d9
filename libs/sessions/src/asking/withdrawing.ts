import {
  AskfirstError,
  type Caller,
  type Delivered,
  openQuestionIds,
  type Outcome,
  type Session,
  type WithdrawRequest,
} from '@askfirst/protocol';
import { handOver } from '../delivery/hand-over';
import { outcomeOf } from '../delivery/outcome';
import { timestamp, touched } from '../records';
import type { Dependencies } from '../types';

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

export async function withdraw(
  deps: Dependencies,
  { sessionId, questionIds }: WithdrawRequest,
  caller: Caller,
): Promise<Delivered<Outcome>> {
  const change = (stored: Session): Session => withoutOpen(stored, questionIds);
  return outcomeOf(deps, await handOver(deps, sessionId, caller, 'waiting', change), caller);
}
