import { isDeepStrictEqual } from 'node:util';
import {
  AlreadyAnsweredError,
  type Answer,
  answerText,
  type AnswerValue,
  AskfirstError,
  isBlank,
  type PersonAnswer,
  type Question,
  type Session,
} from '@askfirst/protocol';
import { withEvents } from '../delivery/events';
import { isSpentApproval, mayHaveBeenUsed, wasOf, withHistory } from './changing';
import { CONFIRM_OPTIONS, findOption } from './match-option';
import { timestamp, touched } from '../records';

/** A person's answer whose images are stored apart. */
export type GivenAnswer = Omit<PersonAnswer, 'images'> & Pick<Answer, 'images'>;

export function questionNotFound(): AskfirstError {
  return new AskfirstError('not_found', 'Session or question not found');
}

export function closedError(status: string): AskfirstError {
  return new AskfirstError('session_closed', `These questions were ${status} and are closed`);
}

function checkNotClosed({ closed, withdrawn }: Session, questionId: string): void {
  if (closed) throw closedError(closed.status);
  if (withdrawn?.includes(questionId)) {
    throw new AskfirstError('session_closed', `${questionId} was withdrawn and is closed`);
  }
}

function findQuestion(session: Session, questionId: string): Question {
  const question = session.questions.find(({ id }) => id === questionId);
  if (!question) throw questionNotFound();
  return question;
}

function findAnswer(session: Session, questionId: string): Answer | undefined {
  return session.answers.find((answer) => answer.questionId === questionId);
}

function withAnswers(session: Session, added: Answer[]): Session {
  const byQuestion = new Map([...session.answers, ...added].map((one) => [one.questionId, one]));
  const answers = session.questions.map(({ id }) => byQuestion.get(id)).filter((one) => !!one);
  return touched({ ...session, answers });
}

function checkedValue(session: Session, question: Question, given: GivenAnswer): AnswerValue {
  const { answer, delegated } = given;
  const refuse = (problem: string): AskfirstError =>
    new AskfirstError('invalid_input', `${question.id}: ${problem}`);
  if (delegated && answer !== null) throw refuse('delegated goes only with a null answer');
  if (delegated && question.kind === 'confirm') throw refuse('an approval cannot be delegated');
  if (answer === null) return null;
  if (question.kind !== 'multi' && Array.isArray(answer)) throw refuse('takes one answer, no list');

  if (question.kind === 'confirm') {
    const decision = findOption(CONFIRM_OPTIONS, answerText(answer));
    if (!decision) throw refuse('the answer must be yes or no');
    return decision;
  }
  const parts = [answer].flat();
  const mayBeBlank =
    session.isReport || [...(given.images ?? []), ...(given.comments ?? [])].length > 0;
  if (!mayBeBlank && (parts.length === 0 || parts.some(isBlank))) {
    throw refuse('blank text is no answer. Skip the question instead');
  }
  return question.kind === 'multi' ? parts : answer;
}

function checkedComments({ questionId, comments = [] }: GivenAnswer): Answer['comments'] {
  if (comments.some(({ text }) => isBlank(text))) {
    throw new AskfirstError('invalid_input', `${questionId}: a comment has no text`);
  }
  return comments.length > 0 ? comments.map(({ quote, text }) => ({ quote, text })) : undefined;
}

function toAnswer(session: Session, given: GivenAnswer, keyName: string | undefined): Answer {
  const question = findQuestion(session, given.questionId);
  return {
    questionId: question.id,
    question: question.text,
    answer: checkedValue(session, question, given),
    delegated: given.delegated || undefined,
    note: given.note || undefined,
    comments: checkedComments(given),
    source: 'person',
    answeredAt: timestamp(),
    answeredBy: keyName,
    was: wasOf(session, findAnswer(session, question.id)),
    images: given.images?.length ? given.images : undefined,
  };
}

/** A second note, comment or image would be lost without a word, so it makes the answer a different one. */
function addsNothingTo(first: Answer, second: Answer): boolean {
  const parts = ({ answer }: Answer): unknown =>
    Array.isArray(answer) ? answer.toSorted() : answer;
  return (
    isDeepStrictEqual(parts(first), parts(second)) &&
    first.delegated === second.delegated &&
    (second.note === undefined || second.note === first.note) &&
    (second.comments === undefined || isDeepStrictEqual(second.comments, first.comments)) &&
    (second.images ?? []).every(({ id }) => first.images?.some((image) => image.id === id))
  );
}

function alreadyAnswered(winners: Answer[]): AlreadyAnsweredError {
  const ids = winners.map(({ questionId }) => questionId).join(', ');
  return new AlreadyAnsweredError(`A person has already answered ${ids}`, winners);
}

function spentApprovals(spent: Answer[]): AlreadyAnsweredError {
  const ids = spent.map(({ questionId }) => questionId).join(', ');
  const advice = 'It cannot be changed. Send the agent a message instead';
  return new AlreadyAnsweredError(
    `${ids} is an approval that has been handed out. ${advice}`,
    spent,
  );
}

/** All or nothing. The first person's answer wins unless one has `replace`, and the same again changes nothing. */
export function withPersonAnswers(
  session: Session,
  given: GivenAnswer[],
  keyName: string | undefined,
): Session {
  if (new Set(given.map(({ questionId }) => questionId)).size < given.length) {
    throw new AskfirstError('invalid_input', 'answers names a question twice');
  }
  const news = given.flatMap((one) => {
    const answer = toAnswer(session, one, keyName);
    const earlier = findAnswer(session, one.questionId);
    const first = earlier?.source === 'person' ? earlier : undefined;
    // A change may be no more than a note taken away.
    const isSame =
      first && addsNothingTo(first, answer) && (!one.replace || addsNothingTo(answer, first));
    return isSame ? [] : [{ answer, earlier, first, replace: one.replace }];
  });
  if (news.length === 0) return session;
  const winners = news.flatMap(({ first, replace }) => (first && !replace ? [first] : []));
  if (winners.length > 0) throw alreadyAnswered(winners);
  const changed = news.flatMap(({ first }) => first ?? []);
  const spent = changed.filter((first) => isSpentApproval(session, first));
  if (spent.length > 0) throw spentApprovals(spent);
  for (const { answer, first } of news) if (!first) checkNotClosed(session, answer.questionId);

  const answered = withAnswers(
    withHistory(session, changed),
    news.map(({ answer }) => answer),
  );
  if (!session.putToPerson) return answered;
  return withEvents(
    answered,
    news.map(({ answer, earlier }) => ({
      kind: 'answer',
      about: answer.questionId,
      isCorrection: mayHaveBeenUsed(session, earlier) || undefined,
    })),
  );
}

export function withAgentAnswer(
  session: Session,
  { questionId, answer }: { questionId: string; answer: string },
  keyName: string | undefined,
): Session {
  const question = findQuestion(session, questionId);
  const earlier = findAnswer(session, questionId);
  if (earlier?.source === 'person') throw alreadyAnswered([earlier]);
  if (session.putToPerson) {
    throw new AskfirstError(
      'person_only',
      'This question was put to a person, and only a person can answer it. Wait for their answer',
    );
  }
  checkNotClosed(session, questionId);
  return withAnswers(session, [
    {
      questionId,
      question: question.text,
      answer,
      source: 'agent',
      answeredAt: timestamp(),
      answeredBy: keyName,
    },
  ]);
}
