// Two copies of one session may both have moved on since they parted, so neither simply wins.
import { isDeepStrictEqual } from 'node:util';
import {
  type Answer,
  type Question,
  type SessionEvent,
  type Source,
  UNNUMBERED,
} from '@askfirst/protocol';
import { isSpentApproval } from '../answering/changing';
import type { Copy } from './session-file';

/** In a live session too, an answer gives way to one from a weightier source. */
const WEIGHT: Record<Source, number> = { assumed: 0, remembered: 1, agent: 2, person: 3 };

export interface Merged<Own extends Copy> {
  /** The same object, if the other copy adds nothing. */
  session: Own;
  /** What the other copy says and was left out: question ids, or "the decline". */
  conflicts: string[];
}

function isLater(one: string, other: string): boolean {
  return Date.parse(one) > Date.parse(other);
}

function answerTo({ answers }: Copy, id: string): Answer | undefined {
  return answers.find(({ questionId }) => questionId === id);
}

function isDeclined({ closed }: Copy): boolean {
  return closed?.status === 'declined';
}

function asksTheSame(one: Copy, other: Copy, questionId: string): boolean {
  const [first, second] = [one, other].map(({ questions }) => {
    const question = questions.find(({ id }) => id === questionId);
    return question && [question.text, question.details, question.kind, question.options];
  });
  return !first || !second || isDeepStrictEqual(first, second);
}

function saysTheSame(one: Answer, other: Answer): boolean {
  const words = ({ answer, delegated, note, comments, images }: Answer): string =>
    JSON.stringify([answer, delegated, note, comments, images?.map(({ id }) => id)]);
  return words(one) === words(other);
}

function isSameVersion(one: Answer, other: Answer): boolean {
  return (
    one.questionId === other.questionId &&
    one.answeredAt === other.answeredAt &&
    saysTheSame(one, other)
  );
}

function hasReplaced({ replaced = [] }: Copy, answer: Answer): boolean {
  return replaced.some((one) => isSameVersion(one, answer));
}

/** What becomes of one of the other copy's answers. */
function judge(own: Copy, other: Copy, answer: Answer): 'take' | 'leave' | 'conflict' {
  if (!asksTheSame(own, other, answer.questionId)) return 'conflict';
  const held = answerTo(own, answer.questionId);
  if (hasReplaced(own, answer)) return 'leave';
  if (held && hasReplaced(other, held)) return isSpentApproval(own, held) ? 'conflict' : 'take';
  const gain = WEIGHT[answer.source] - (held ? WEIGHT[held.source] : -1);
  if (held && gain <= 0) {
    if (saysTheSame(held, answer) || answer.source === 'assumed') return 'leave';
    // Once a question is put to a person only a change, which is in the history, revises.
    const isFinal = answer.source === 'person' && other.putToPerson;
    if (isLater(held.answeredAt, answer.answeredAt) && !isFinal) return 'leave';
    const isRevision = gain === 0 && isLater(answer.answeredAt, held.answeredAt);
    if (!isRevision || held.source === 'person') return 'conflict';
  }
  const isAskedHere = own.questions.some(({ id }) => id === answer.questionId);
  const isForPerson = own.putToPerson && isAskedHere && answer.source === 'agent';
  // A file must not reply to a hook that waits.
  return isDeclined(own) || isForPerson || own.dialog ? 'conflict' : 'take';
}

/** The older copy's unanswered drafts may have been replaced since, so they don't come back. */
function mergeQuestions(own: Copy, other: Copy, newer: Copy, answers: Answer[]): Question[] {
  const older = newer === own ? other : own;
  const wanted = new Set([
    ...[...newer.questions, ...(older.putToPerson ? older.questions : [])].map(({ id }) => id),
    ...answers.map(({ questionId }) => questionId),
  ]);
  const byId = new Map([...other.questions, ...own.questions].map((one) => [one.id, one]));
  return [...byId.values()].filter(({ id }) => wanted.has(id));
}

function joined<Item>(one: Item[] = [], other: Item[] = []): Item[] | undefined {
  return one.length + other.length > 0 ? [...one, ...other] : undefined;
}

function union(one: string[] = [], other: string[] = []): string[] | undefined {
  return one.length + other.length > 0 ? [...new Set([...one, ...other])] : undefined;
}

/** Adds what `other` has to `own`. A person's answer or decline in `own` stays, unless they changed it. */
export function merge<Own extends Copy>(own: Own, other: Copy): Merged<Own> {
  const verdicts = other.answers.map((answer) => ({ answer, verdict: judge(own, other, answer) }));
  const taken = verdicts.flatMap(({ answer, verdict }) => (verdict === 'take' ? [answer] : []));
  const conflicts = verdicts.flatMap(({ answer, verdict }) =>
    verdict === 'conflict' ? [answer.questionId] : [],
  );
  const bringsDecline = isDeclined(other) && !isDeclined(own);
  const wasAnsweredInstead = own.answers.some(
    ({ questionId, source }) =>
      source === 'person' && answerTo(other, questionId)?.source !== 'person',
  );
  if (bringsDecline && wasAnsweredInstead) conflicts.push('the decline');
  const takesDecline = bringsDecline && !wasAnsweredInstead;

  const isOtherNewer = isLater(other.lastUpdated, own.lastUpdated) && conflicts.length === 0;
  const messages = (other.messages ?? []).filter(
    ({ id }) => !own.messages?.some((one) => one.id === id),
  );
  if (!isOtherNewer && taken.length + messages.length === 0 && !takesDecline) {
    return { session: own, conflicts };
  }

  const newer = isOtherNewer ? other : own;
  const answers = new Map([...own.answers, ...taken].map((one) => [one.questionId, one]));
  const questions = mergeQuestions(own, other, newer, [...answers.values()]);
  const takenIds = taken.map(({ questionId }) => questionId);
  const isTaken = ({ kind, about }: SessionEvent): boolean =>
    ({
      answer: takenIds.includes(about),
      decline: takesDecline,
      message: messages.some(({ id }) => id === about),
    })[kind];
  const history = (other.replaced ?? []).filter(
    (answer) => takenIds.includes(answer.questionId) && !hasReplaced(own, answer),
  );
  const session = {
    ...own,
    questions,
    answers: questions.flatMap(({ id }) => answers.get(id) ?? []),
    lastUpdated: newer.lastUpdated,
    generation: newer.generation ?? own.generation,
    addedIds: union(own.addedIds, other.addedIds),
    putToPerson: own.putToPerson || other.putToPerson,
    isInterview: own.isInterview || other.isInterview,
    closed: isDeclined(own) ? own.closed : takesDecline ? other.closed : newer.closed,
    withdrawn: newer.withdrawn?.filter((id) => answers.get(id)?.source !== 'person'),
    replaced: joined(own.replaced, history),
    messages: joined(own.messages, messages)?.sort(
      (one, other) => Date.parse(one.sentAt) - Date.parse(other.sentAt),
    ),
    events: joined(
      own.events?.filter((event) => !isTaken(event)),
      other.events?.filter(isTaken).map((event) => ({ ...event, seq: UNNUMBERED })),
    ),
  };
  return { session, conflicts };
}
