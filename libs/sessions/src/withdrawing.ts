import {
  AskfirstError,
  openQuestionIds,
  type Outcome,
  type Session,
  type WithdrawRequest,
} from '@askfirst/protocol';
import { handOver } from './delivery';
import { outcomeOf } from './outcome';
import { timestamp, touched } from './records';
import type { Fitted } from './room';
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
): Promise<Fitted<Outcome>> {
  const change = (stored: Session): Session => withoutOpen(stored, questionIds);
  return outcomeOf(await handOver(deps, sessionId, caller, change), deps.howToAnswer());
}
