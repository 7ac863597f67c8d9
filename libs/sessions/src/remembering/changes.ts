// What an answer means for a project's decisions, wherever they are kept.
import {
  type Answer,
  answerText,
  type Decision,
  type DecisionChange,
  type Question,
  type Session,
} from '@askfirst/protocol';
import { type DecisionFinder, subjectOf } from './matching';

export function toDecision(question: Question, given: Answer): Decision | undefined {
  const { kind, options } = question;
  const { answer, note } = given;
  if (answer === null) return undefined;
  return {
    ...subjectOf(question),
    question: given.question,
    answer,
    ownWords: kind !== 'text' && [answer].flat().some((part) => !options.includes(part)),
    note,
    date: given.answeredAt.slice(0, 'YYYY-MM-DD'.length),
  };
}

export function findBoth(
  { questions, answers }: Session,
  id: string,
): [Question, Answer] | undefined {
  const question = questions.find((one) => one.id === id);
  const given = answers.find(({ questionId }) => questionId === id);
  return question && given && [question, given];
}

/** The project is to hold the answer if it is remembered, and no longer any that it replaced. */
export function changeOf(session: Session, questionId: string): DecisionChange[] {
  const both = findBoth(session, questionId);
  if (!both) return [];
  const [question, given] = both;
  const { sessionId, replaced = [], rememberedIds } = session;
  const earlier = [
    ...replaced.filter((one) => one.questionId === questionId),
    ...(given.was === undefined ? [] : [{ ...given, answer: given.was }]),
  ];
  const keep = rememberedIds?.includes(questionId) ? toDecision(question, given) : undefined;
  // A kept decision takes the place of its question's earlier one by itself.
  const drop = keep ? [] : [...earlier, given].flatMap((one) => toDecision(question, one) ?? []);
  return [{ sessionId, questionId, answeredAt: given.answeredAt, drop, keep }];
}

/** The decisions that stand for these answers. One that has been decided otherwise since does not. */
export function heldFor(answers: Decision[], find: DecisionFinder): Decision[] {
  const held = answers.flatMap((given) => {
    const text = answerText(given.answer);
    return find(given).filter(({ answer }) => answerText(answer) === text);
  });
  return [...new Set(held)];
}

export function notRemembered(questionId: string, why: string): string {
  return `${questionId} was answered, but not remembered: ${why}`;
}
