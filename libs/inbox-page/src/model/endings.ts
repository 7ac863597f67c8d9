import { type Answer, answerText, type InboxSession, MOVED_ON } from '@askfirst/protocol';

const QUOTE_LENGTH = 200;

export const GONE = 'It has expired or was deleted.';

export const HANDED_OUT =
  'The agent has had this approval, so it cannot be changed. Send it a message instead.';

function quote(text: string): string {
  return `“${text.length > QUOTE_LENGTH ? `${text.slice(0, QUOTE_LENGTH)}…` : text}”`;
}

function deedOf({ answer, delegated }: Answer): string {
  if (answer === null) return delegated ? 'left it to the agent' : 'skipped it';
  return `answered ${quote(answerText(answer))}`;
}

/** Who closed a question and how, as a sentence. */
export function howItClosed(session: InboxSession, questionId: string): string {
  const { answers, status, withdrawn, declinedBy, reason } = session;
  const answer = answers.find((one) => one.questionId === questionId && one.source !== 'assumed');
  if (answer) return `${answer.answeredBy ?? 'Someone'} ${deedOf(answer)} elsewhere.`;
  if (status === 'withdrawn' || withdrawn?.includes(questionId)) {
    return session.dialog ? MOVED_ON : 'The agent withdrew that question.';
  }
  if (status !== 'declined') return GONE;
  return `${declinedBy ?? 'Someone'} declined it elsewhere${reason ? `: ${quote(reason)}` : '.'}`;
}
