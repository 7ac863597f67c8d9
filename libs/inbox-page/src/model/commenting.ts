// Comments on a question's details. One is written at the card's foot, and is in the draft from its first letter.
import { LIMITS } from '@askfirst/protocol';
import { answerIn, type DraftComment, openCommentIn, type Passage } from './draft';
import { backToAnswering, edit, moveTo } from './editing';
import {
  draftIn,
  isReady,
  isSteady,
  type Model,
  shownAnswerable,
  withAnswer,
  withFieldClosed,
  withFocusMoved,
  withProblem,
} from './model';

function commentsOn(model: Model, sessionId: string, questionId: string): DraftComment[] {
  return answerIn(draftIn(model, sessionId), questionId).comments ?? [];
}

/** A passage that has a comment already opens that one. */
export function openComment(
  before: Model,
  sessionId: string,
  questionId: string,
  passage: Passage,
): Model {
  const isAnswerable = shownAnswerable(before).some(({ id }) => id === questionId);
  if (!isAnswerable || !isReady(before) || before.sending.has(sessionId)) return before;
  const model = moveTo(backToAnswering(before, sessionId), questionId, false);
  const earlier = commentsOn(model, sessionId, questionId);
  const known = earlier.find((one) => isOn(one, passage));
  if (!known && earlier.length >= LIMITS.commentsPerAnswer) {
    const text = `An answer takes at most ${LIMITS.commentsPerAnswer} comments. Add to one of them, or write a note.`;
    return withProblem(model, sessionId, { text });
  }
  const comments = known
    ? earlier.map((one) => (one === known ? { ...one, isOpen: true } : one))
    : [...earlier, { ...passage, text: '', isOpen: true }];
  return withFocusMoved(edit(model, sessionId, questionId, { comments }));
}

function isOn(comment: DraftComment, { quote, place }: Passage): boolean {
  return comment.quote === quote && String(comment.place) === String(place);
}

export function writeComment(model: Model, sessionId: string, text: string): Model {
  const open = openCommentIn(draftIn(model, sessionId));
  if (!open) return model;
  const comments = commentsOn(model, sessionId, open.questionId).map((one) =>
    one === open.comment ? { ...one, text } : one,
  );
  return withAnswer(model, sessionId, open.questionId, { comments });
}

export function closeComment(model: Model, sessionId: string): Model {
  return withFieldClosed(backToAnswering(model, sessionId));
}

export function removeComment(
  model: Model,
  sessionId: string,
  questionId: string,
  passage: Passage,
): Model {
  if (!isSteady(model)) return model;
  const comments = commentsOn(model, sessionId, questionId).filter((one) => !isOn(one, passage));
  return withFieldClosed(withAnswer(model, sessionId, questionId, { comments }));
}
