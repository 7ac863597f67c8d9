// What a person has put on one card, as the browser stores it, and the answers that it stands for.
import { type InboxSession, isBlank, type PersonAnswer, type Question } from '@askfirst/protocol';

export type Pass = 'skip' | 'delegate';

export interface AnswerDraft {
  chosen: string[];
  /** The answer, or beside a choice its note. */
  text: string;
  /** Keys of files in IndexedDB, which alone has room for them, or paths of those sent before. */
  imageIds: string[];
  pass?: Pass;
  remember?: boolean;
  /** Makes this a change: the `answeredAt` of the answer that the person means to replace. */
  replaces?: string;
}

/** What one press sends: answers, a decline, answers and then a decline of the rest, or a message. */
export interface Post {
  answers: { answer: PersonAnswer; from: AnswerDraft }[];
  decline?: { reason?: string };
  /** `questionId` names the answer field that held the text, if one did. */
  message?: { id: string; text: string; questionId?: string };
}

export interface Draft {
  answers: Record<string, AnswerDraft>;
  /** The question that the person was at. */
  place?: string;
  reason?: string;
  isDeclining?: boolean;
  message?: string;
  /** The message's field is open. Never while `isDeclining`. */
  isTelling?: boolean;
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
  const { chosen, pass, replaces } = answer;
  return hasWords(answer) || chosen.length > 0 || pass !== undefined || replaces !== undefined;
}

export function holdsInput({ answers, reason = '', message = '' }: Draft): boolean {
  return !isBlank(reason + message) || Object.values(answers).some(isFilled);
}

/** The field at the card's foot that takes the keys in place of an answer's, if one is open. */
export function footFieldOf({ isDeclining, isTelling }: Draft): 'reason' | 'message' | undefined {
  if (isTelling) return 'message';
  return isDeclining ? 'reason' : undefined;
}

export function imagePath(sessionId: string, imageId: string): string {
  return `sessions/${sessionId}/images/${imageId}`;
}

export function isImagePath(imageId: string): boolean {
  return imageId.startsWith('sessions/');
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

export function isChanging(draft: Draft, questionId: string): boolean {
  return answerIn(draft, questionId).replaces !== undefined;
}

/** Those that show their controls: the open ones, and those whose answer is being changed. */
export function answerableQuestions({ questions, open }: InboxSession, draft: Draft): Question[] {
  return questions.filter(({ id }) => open.includes(id) || isChanging(draft, id));
}

/** The questions that Send would answer. Words alone never answer an approval. */
export function readyQuestions(session: InboxSession, draft: Draft): Question[] {
  return answerableQuestions(session, draft).filter(({ id, kind }) => {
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
  const common = { questionId, remember, replace: draft.replaces !== undefined || undefined };
  if (pass) return { ...common, answer: null, delegated: pass === 'delegate', note };
  if (chosen[0] !== undefined) {
    return { ...common, answer: kind === 'multi' ? chosen : chosen[0], note };
  }
  return { ...common, answer: kind === 'multi' ? (note ? [note] : []) : text };
}
