// What clicks and edits do to the draft of the card that shows.
import {
  answerText,
  type InboxSession,
  type Question,
  recommendedOptions,
} from '@askfirst/protocol';
import {
  type AnswerDraft,
  answerIn,
  choicesOf,
  footFieldOf,
  type Pass,
  toggled,
  withFootClosed,
} from './draft';
import {
  draftIn,
  isReady,
  isSteady,
  type Model,
  shownAnswerable,
  shownSession,
  withAnswer,
  withCard,
  withDraft,
  withFieldClosed,
  withFocusMoved,
  withProblem,
} from './model';

export interface Suggestion {
  text: string;
  /** The options that it names, if it names nothing else. */
  options: string[];
  isAssumed: boolean;
}

/** What the agent went on with, or else what it recommends. */
export function suggestionOf(session: InboxSession, question: Question): Suggestion | undefined {
  const assumed = session.answers.find(
    ({ questionId, source }) => questionId === question.id && source !== 'person',
  )?.answer;
  const text = assumed ? answerText(assumed) : question.recommended;
  if (!text) return undefined;
  const options = recommendedOptions({
    ...question,
    options: choicesOf(question),
    recommended: text,
  });
  return { text, options, isAssumed: Boolean(assumed) };
}

export function moveTo(model: Model, questionId: string, isTyping: boolean): Model {
  const { card } = model;
  if (!card) return model;
  const moved = withCard(model, { questionId, isTyping, digits: undefined });
  if (questionId === card.questionId) return moved;
  return withDraft(moved, card.sessionId, { place: questionId });
}

/** Whoever works on an answer is not declining, telling or commenting. Those words stay in the draft. */
export function backToAnswering(model: Model, sessionId: string): Model {
  const draft = draftIn(model, sessionId);
  if (!footFieldOf(draft)) return model;
  return withDraft(withProblem(model, sessionId), sessionId, withFootClosed(draft));
}

export function setDeclining(model: Model, sessionId: string, isDeclining: boolean): Model {
  if (!isReady(model)) return model;
  const touched = withCard(withProblem(model, sessionId), { isTouched: true, digits: undefined });
  const fields = { ...withFootClosed(draftIn(model, sessionId)), isDeclining };
  return withFocusMoved(withDraft(touched, sessionId, fields));
}

export function setTelling(model: Model, sessionId: string, isTelling: boolean): Model {
  if (!isReady(model) || (isTelling && model.goneIds.has(sessionId))) return model;
  const fields = { ...withFootClosed(draftIn(model, sessionId)), isTelling };
  const switched = withDraft(withProblem(model, sessionId), sessionId, fields);
  if (!isTelling) return withFieldClosed(switched);
  return withFocusMoved(withCard(switched, { isTouched: true, digits: undefined }));
}

export function edit(
  model: Model,
  sessionId: string,
  questionId: string,
  fields: Partial<AnswerDraft>,
): Model {
  const edited = withAnswer(backToAnswering(model, sessionId), sessionId, questionId, fields);
  return withDraft(withCard(edited, { isTouched: true }), sessionId, { place: questionId });
}

/** Text that is typed after Skip or "You decide" is the answer. */
export function write(model: Model, sessionId: string, questionId: string, text: string): Model {
  const fields = { text, pass: undefined };
  if (sessionId !== model.card?.sessionId) return withAnswer(model, sessionId, questionId, fields);
  return edit(moveTo(model, questionId, true), sessionId, questionId, fields);
}

export type Click =
  { option: string } | { pass: Pass } | { remember: boolean } | { suggestion: true };

function clicked(
  session: InboxSession,
  question: Question,
  draft: AnswerDraft,
  click: Click,
): Partial<AnswerDraft> {
  if ('remember' in click) return { remember: click.remember };
  if ('pass' in click)
    return { chosen: [], pass: click.pass === draft.pass ? undefined : click.pass };
  if ('option' in click) {
    return { chosen: toggled(question, draft.chosen, click.option), pass: undefined };
  }
  const { options = [], text = '' } = suggestionOf(session, question) ?? {};
  if (options.length > 0) return { chosen: options, pass: undefined };
  return { chosen: [], pass: undefined, text: draft.text || text };
}

/** A click on one of a question's controls. */
export function click(model: Model, questionId: string, what: Click): Model {
  const session = shownSession(model);
  const question = shownAnswerable(model).find(({ id }) => id === questionId);
  if (!session || !question || !isSteady(model)) return model;
  const draft = answerIn(draftIn(model, session.sessionId), questionId);
  const fields = clicked(session, question, draft, what);
  return edit(moveTo(model, questionId, false), session.sessionId, questionId, fields);
}
