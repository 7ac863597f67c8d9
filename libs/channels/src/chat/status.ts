// A card's last line: how its question stands.
import {
  type Answer,
  answerText,
  lengthWarning,
  MOVED_ON,
  openQuestionIds,
  type Question,
  type Session,
} from '@askfirst/protocol';
import { oneLine } from '@askfirst/text';
import type { CardState, Draft } from './records';

const NAME_CHARACTERS = 40;
const QUOTE_CHARACTERS = 80;

export const DELETED = 'This question was deleted.';
export const ANSWER_IN_INBOX = 'It cannot be shown whole here, so answer it in the inbox.';

export function isOpen(session: Session, questionId: string): boolean {
  return openQuestionIds(session).includes(questionId);
}

function by(name: string | undefined): string {
  return name ? ` by ${oneLine(name, NAME_CHARACTERS)}` : '';
}

/** Words that were typed elsewhere may be a password, so only a choice is quoted. */
function describeAnswer({ kind, options }: Question, given: Answer): string {
  const { answer, answeredBy, delegated } = given;
  if (answer === null) return `${delegated ? 'Left to the agent' : 'Skipped'}${by(answeredBy)}.`;
  const isChoice = kind === 'confirm' || [answer].flat().every((part) => options.includes(part));
  return isChoice && answer.length > 0
    ? `Answered${by(answeredBy)}: ${oneLine(answerText(answer), QUOTE_CHARACTERS)}`
    : `Answered${by(answeredBy)}, in their own words.`;
}

export function closedStatus(session: Session, question: Question): string {
  const given = session.answers.find(
    ({ questionId, source }) => questionId === question.id && source !== 'assumed',
  );
  if (given) return describeAnswer(question, given);
  if (session.closed?.status === 'declined' && !session.withdrawn?.includes(question.id))
    return `Declined${by(session.closed.by)}.`;
  return session.dialog ? MOVED_ON : 'Withdrawn by the agent.';
}

export function openStatus(
  session: Session,
  question: Question,
  { file, mayAnswer }: CardState,
  { note, attachments = [] }: Draft,
): string {
  const isAssumed = session.answers.some(({ questionId }) => questionId === question.id);
  return [
    file === 'due' && 'This is long. All of it follows as a file.',
    file === 'sent' && 'This is long. All of it is in the attached file: read that first.',
    file !== 'due' && !mayAnswer && ANSWER_IN_INBOX,
    mayAnswer && lengthWarning(question),
    isAssumed && 'The agent goes on with its recommendation until you answer.',
    note && `Your note: ${oneLine(note, QUOTE_CHARACTERS)}`,
    attachments.length > 0 && `Your images: ${attachments.length}`,
  ]
    .filter(Boolean)
    .join('\n');
}
