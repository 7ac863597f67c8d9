// A person's change of an answer that a person gave.
import {
  type Answer,
  answerText,
  AskfirstError,
  hasReached,
  LIMITS,
  type Session,
  type Stage,
} from '@askfirst/protocol';
import { eventOfQuestion } from '../delivery/events';
import { isAssent, readsAsApproval } from './approvals';

/** An answer without an event was never the agent's to get, or reached it in an earlier release. */
function hasGot(session: Session, { questionId }: Answer, stage: Stage): boolean {
  const event = eventOfQuestion(session, questionId);
  return event ? hasReached(event, stage) : session.putToPerson === true;
}

/** The agent may have acted on it, and a second answer would read as a second leave to act. */
export function isSpentApproval(session: Session, given: Answer): boolean {
  const question = session.questions.find(({ id }) => id === given.questionId);
  const isYes = given.answer !== null && isAssent(given.answer);
  const isApproval =
    question?.kind === 'confirm' ||
    (isYes && (session.isReport || (!!question && readsAsApproval(question))));
  return isApproval && hasGot(session, given, 'spent');
}

export function changeableIds(session: Session): string[] {
  return session.answers
    .filter((answer) => answer.source === 'person' && !isSpentApproval(session, answer))
    .map(({ questionId }) => questionId);
}

/** Whether the agent may have worked from an answer that is about to be replaced. */
export function mayHaveBeenUsed(session: Session, earlier: Answer | undefined): boolean {
  if (earlier?.source !== 'person') return earlier !== undefined;
  return (
    hasGot(session, earlier, 'spent') ||
    !!eventOfQuestion(session, earlier.questionId)?.isCorrection
  );
}

/** What the agent is told that an answer was: the last version that it had, if it had one. */
export function wasOf(session: Session, earlier: Answer | undefined): string | undefined {
  if (!earlier || earlier.source === 'agent') return undefined;
  const text = earlier.answer === null ? undefined : answerText(earlier.answer);
  if (earlier.source !== 'person') return text;
  if (!session.putToPerson) return earlier.was;
  return hasGot(session, earlier, 'spent') ? text : (earlier.was ?? text);
}

/** An interview's revisions were never put to an agent, and leave no history. */
export function withHistory(session: Session, changed: Answer[]): Session {
  if (changed.length === 0 || !session.putToPerson) return session;
  const replaced = [
    ...(session.replaced ?? []),
    ...changed.map((answer) => ({ ...answer, isReceived: hasGot(session, answer, 'received') })),
  ];
  if (replaced.length > LIMITS.exchangesPerSession) {
    throw new AskfirstError(
      'limit_exceeded',
      `A session holds at most ${LIMITS.exchangesPerSession} changed answers`,
    );
  }
  return { ...session, replaced };
}
