import { type InboxSession, isBlank, type PersonAnswer, type Question } from '@askfirst/protocol';
import { type AnswerDraft, answerDraftOf, changeAnswer } from './drafts';

export function choicesOf({ kind, options }: Question): string[] {
  return kind === 'confirm' ? ['yes', 'no'] : options;
}

export function openQuestions({ questions, open }: InboxSession): Question[] {
  return questions.filter(({ id }) => open.includes(id));
}

/** Choosing an option again takes it back. */
export function toggleOption(sessionId: string, question: Question, option: string): void {
  const { chosen } = answerDraftOf(sessionId, question.id);
  const next = choicesOf(question).filter((one) =>
    one === option ? !chosen.includes(one) : question.kind === 'multi' && chosen.includes(one),
  );
  changeAnswer(sessionId, question.id, { chosen: next, pass: undefined });
}

function isComplete({ kind }: Question, draft: AnswerDraft): boolean {
  if (draft.pass || draft.chosen.length > 0) return true;
  return kind !== 'confirm' && (!isBlank(draft.text) || draft.imageIds.length > 0);
}

/** The questions that Send would answer now. */
export function readyQuestions(session: InboxSession): Question[] {
  return openQuestions(session).filter((question) =>
    isComplete(question, answerDraftOf(session.sessionId, question.id)),
  );
}

/** Text goes exactly as typed: as the answer, or beside a choice or a skip as its note. */
export function toAnswer({ id: questionId, kind }: Question, draft: AnswerDraft): PersonAnswer {
  const { chosen, text, pass, remember } = draft;
  const note = isBlank(text) ? undefined : text;
  if (pass) return { questionId, answer: null, delegated: pass === 'delegate', note };
  if (chosen[0] !== undefined) {
    return { questionId, answer: kind === 'multi' ? chosen : chosen[0], note, remember };
  }
  return { questionId, answer: kind === 'multi' ? (note ? [note] : []) : text, remember };
}
