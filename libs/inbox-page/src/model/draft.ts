// What a person has put on one card, as the browser stores it, and the answers that it stands for.
import {
  type Comment,
  commentsText,
  type InboxSession,
  isBlank,
  type PersonAnswer,
  type Question,
} from '@askfirst/protocol';

export type Pass = 'skip' | 'delegate';

/** From where to where, in the text that the page shows for a question's details. */
export type Place = [start: number, end: number];

export interface Passage {
  quote: string;
  /** Tells apart passages that read alike. A comment that was sent before has its number instead. */
  place: Place | number;
}

export interface DraftComment extends Passage {
  text: string;
  /** Its field is open at the card's foot. Never while another field is. */
  isOpen?: boolean;
}

export interface AnswerDraft {
  chosen: string[];
  /** The answer, or beside a choice its note. */
  text: string;
  /** Keys of files in IndexedDB, which alone has room for them, or paths of those sent before. */
  imageIds: string[];
  comments?: DraftComment[];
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
  message?: { id: string; text: string; questionId?: string; comments?: Comment[] };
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

/** Those that say something, as they are sent. */
export function commentsOf({ comments = [] }: AnswerDraft): Comment[] {
  return comments.flatMap(({ quote, text }) => (isBlank(text) ? [] : { quote, text }));
}

export function commentsIn({ answers }: Draft): Comment[] {
  return Object.values(answers).flatMap(commentsOf);
}

export function openCommentIn({
  answers,
}: Draft): { questionId: string; comment: DraftComment } | undefined {
  return Object.entries(answers).flatMap(([questionId, { comments = [] }]) =>
    comments.filter(({ isOpen }) => isOpen).map((comment) => ({ questionId, comment })),
  )[0];
}

/** With no field open at the card's foot. A comment that says nothing goes, and all words stay. */
export function withFootClosed(draft: Draft): Draft {
  const closed = { ...draft, isDeclining: false, isTelling: false };
  const { questionId } = openCommentIn(draft) ?? {};
  if (questionId === undefined) return closed;
  const answer = answerIn(draft, questionId);
  const comments = answer.comments?.flatMap(({ quote, place, text }) =>
    isBlank(text) ? [] : { quote, place, text },
  );
  return { ...closed, answers: { ...draft.answers, [questionId]: { ...answer, comments } } };
}

export function hasWords(answer: AnswerDraft): boolean {
  return !isBlank(answer.text) || answer.imageIds.length + commentsOf(answer).length > 0;
}

export function isFilled(answer: AnswerDraft): boolean {
  const { chosen, pass, replaces } = answer;
  return hasWords(answer) || chosen.length > 0 || pass !== undefined || replaces !== undefined;
}

export function holdsInput({ answers, reason = '', message = '' }: Draft): boolean {
  return !isBlank(reason + message) || Object.values(answers).some(isFilled);
}

/** The field at the card's foot that takes the keys in place of an answer's, if one is open. */
export function footFieldOf(draft: Draft): 'reason' | 'message' | 'comment' | undefined {
  if (openCommentIn(draft)) return 'comment';
  if (draft.isTelling) return 'message';
  return draft.isDeclining ? 'reason' : undefined;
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
export function wordsOf(answer: AnswerDraft): string {
  return [...answer.chosen, answer.text, commentsText(commentsOf(answer))]
    .filter((part) => !isBlank(part))
    .join('\n');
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
  const comments = commentsOf(draft);
  const common = {
    questionId,
    comments: comments.length > 0 ? comments : undefined,
    remember,
    replace: draft.replaces !== undefined || undefined,
  };
  if (pass) return { ...common, answer: null, delegated: pass === 'delegate', note };
  if (chosen[0] !== undefined) {
    return { ...common, answer: kind === 'multi' ? chosen : chosen[0], note };
  }
  return { ...common, answer: kind === 'multi' ? (note ? [note] : []) : text };
}

export function isSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}
