// What a person has put on one card, as the browser stores it, and the answers that it stands for.
import { type InboxSession, isBlank, type PersonAnswer, type Question } from '@askfirst/protocol';

export type Pass = 'skip' | 'delegate';

export interface AnswerDraft {
  chosen: string[];
  /** The answer, or beside a choice its note. */
  text: string;
  /** Keys of files in IndexedDB, which alone has room for them. */
  imageIds: string[];
  pass?: Pass;
  remember?: boolean;
}

/** What one press sends: answers, a decline, or answers and then a decline of the rest. */
export interface Post {
  answers: { answer: PersonAnswer; from: AnswerDraft }[];
  decline?: { reason?: string };
}

export interface Draft {
  answers: Record<string, AnswerDraft>;
  /** The question that the person was at. */
  place?: string;
  reason?: string;
  isDeclining?: boolean;
  /** Sent without a reply so far. The session will show whether it arrived. */
  unconfirmed?: Post;
}

const NO_ANSWER: AnswerDraft = { chosen: [], text: '', imageIds: [] };
export const NO_DRAFT: Draft = { answers: {} };

export function answerIn({ answers }: Draft, questionId: string): AnswerDraft {
  return (Object.hasOwn(answers, questionId) && answers[questionId]) || NO_ANSWER;
}

export function hasWords({ text, imageIds }: AnswerDraft): boolean {
  return !isBlank(text) || imageIds.length > 0;
}

export function isFilled(answer: AnswerDraft): boolean {
  return hasWords(answer) || answer.chosen.length > 0 || answer.pass !== undefined;
}

export function holdsInput({ answers, reason = '' }: Draft): boolean {
  return !isBlank(reason) || Object.values(answers).some(isFilled);
}

export function imageIdsIn({ answers }: Draft): string[] {
  return Object.values(answers).flatMap(({ imageIds }) => imageIds);
}

/** All that was chosen or typed, a line for each. */
export function wordsOf({ chosen, text }: AnswerDraft): string {
  return [...chosen, text].filter((part) => !isBlank(part)).join('\n');
}

export function choicesOf({ kind, options }: Question): string[] {
  return kind === 'confirm' ? ['yes', 'no'] : options;
}

/** Choosing an option again takes it back. */
export function toggled(question: Question, chosen: string[], option: string): string[] {
  return choicesOf(question).filter((one) =>
    one === option ? !chosen.includes(one) : question.kind === 'multi' && chosen.includes(one),
  );
}

export function openQuestions({ questions, open }: InboxSession): Question[] {
  return questions.filter(({ id }) => open.includes(id));
}

/** The questions that Send would answer. Words alone never answer an approval. */
export function readyQuestions(session: InboxSession, draft: Draft): Question[] {
  return openQuestions(session).filter(({ id, kind }) => {
    const answer = answerIn(draft, id);
    return answer.pass || answer.chosen.length > 0 || (kind !== 'confirm' && hasWords(answer));
  });
}

export function offersRemember(
  { rememberable }: InboxSession,
  { id, kind }: Question,
  { pass }: AnswerDraft,
): boolean {
  return rememberable.includes(id) && kind !== 'confirm' && !pass;
}

/** Text goes exactly as typed: as the answer, or beside a choice or a skip as its note. */
export function toAnswer(
  session: InboxSession,
  question: Question,
  draft: AnswerDraft,
): PersonAnswer {
  const { id: questionId, kind } = question;
  const { chosen, text, pass } = draft;
  const note = isBlank(text) ? undefined : text;
  const remember = draft.remember && offersRemember(session, question, draft);
  if (pass) return { questionId, answer: null, delegated: pass === 'delegate', note };
  if (chosen[0] !== undefined) {
    return { questionId, answer: kind === 'multi' ? chosen : chosen[0], note, remember };
  }
  return { questionId, answer: kind === 'multi' ? (note ? [note] : []) : text, remember };
}
