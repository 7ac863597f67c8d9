// What keys mean outside a text field. Typing is text; only digits that stand alone choose.
import type { Question } from '@askfirst/protocol';
import { closeComment, writeComment } from './commenting';
import { answerIn, footFieldOf, isFilled, openCommentIn, toggled } from './draft';
import { edit, moveTo, setDeclining, setTelling, write } from './editing';
import {
  type Card,
  draftIn,
  hasBegun,
  isOpen,
  isReady,
  type Model,
  NOTICE_MS,
  shownAnswerable,
  shownSession,
  withAnswer,
  withCard,
  withDraft,
  withFocusMoved,
} from './model';
import { startsInField } from './showing';

/** After a longer pause, a digit starts a new number. */
const SAME_NUMBER_MS = 1500;

/** False where there is nothing to write on, so that keys keep their use in the browser. */
export function takesText(model: Model): boolean {
  return model.view === 'inbox' || hasBegun(model);
}

/** Whether the next character carries on something that is being typed. */
export function isMidText(model: Model): boolean {
  const { card, now, asideUntil } = model;
  if (now < asideUntil) return true;
  if (!card) return false;
  const draft = draftIn(model, card.sessionId);
  if (card.digits || footFieldOf(draft)) return true;
  return card.isTyping && isFilled(answerIn(draft, card.questionId));
}

function setAside(model: Model, text: string): Model {
  const isNew = model.aside !== '' && model.now >= model.asideUntil;
  const aside = model.aside + (isNew ? '\n' : '') + text;
  return { ...model, aside, asideUntil: model.now + NOTICE_MS };
}

/** Adds to the card's field, after any digits just typed, whose choice it takes back. */
function append(model: Model, { sessionId, questionId, digits }: Card, text: string): Model {
  const draft = draftIn(model, sessionId);
  const field = footFieldOf(draft);
  if (field === 'comment') {
    const whole = (openCommentIn(draft)?.comment.text ?? '') + text;
    return withFocusMoved(writeComment(model, sessionId, whole));
  }
  if (field) {
    return withFocusMoved(withDraft(model, sessionId, { [field]: (draft[field] ?? '') + text }));
  }
  const undone = digits ? withAnswer(model, sessionId, questionId, digits.before) : model;
  const whole = answerIn(draft, questionId).text + (digits?.numbers.join('') ?? '') + text;
  return withFocusMoved(write(undone, sessionId, questionId, whole));
}

/** Undefined if the digits so far name no option. In a multiple choice, 13 may be 1 and 3. */
function numbersWith(
  { now }: Model,
  { digits }: Card,
  { kind, options }: Question,
  digit: string,
): string[] | undefined {
  const names = (number: string): boolean => /^[1-9]/.test(number) && +number <= options.length;
  const { numbers = [], lastAt = -Infinity } = digits ?? {};
  if (now - lastAt < SAME_NUMBER_MS) {
    const longer = numbers.at(-1) + digit;
    if (names(longer)) return [...numbers.slice(0, -1), longer];
    if (kind !== 'multi') return undefined;
  }
  return names(digit) ? [...numbers, digit] : undefined;
}

function chooseByDigit(model: Model, card: Card, digit: string): Model | undefined {
  const { sessionId, questionId } = card;
  const question = shownAnswerable(model).find(({ id }) => id === questionId);
  const draft = draftIn(model, sessionId);
  if (!question || question.kind === 'confirm' || card.isTyping || footFieldOf(draft)) return;
  const numbers = numbersWith(model, card, question, digit);
  if (!numbers) return;
  const { chosen: chosenBefore, pass } = card.digits?.before ?? answerIn(draft, questionId);
  const chosen = numbers.reduce(
    (soFar, number) => toggled(question, soFar, question.options[+number - 1] ?? ''),
    chosenBefore,
  );
  const digits = { numbers, before: { chosen: chosenBefore, pass }, lastAt: model.now };
  return withCard(edit(model, sessionId, questionId, { chosen, pass: undefined }), { digits });
}

export function paste(model: Model, text: string): Model {
  if (!takesText(model)) return model;
  return model.card && isReady(model) ? append(model, model.card, text) : setAside(model, text);
}

export function typeCharacter(model: Model, character: string): Model {
  const { card } = model;
  const mayChoose = card && isReady(model) && /^\d$/.test(character);
  return (mayChoose && chooseByDigit(model, card, character)) || paste(model, character);
}

export function takeAside(model: Model): Model {
  const { card, aside } = model;
  if (!card) return model;
  const emptied = { ...model, aside: '', asideUntil: 0 };
  return append(emptied, { ...card, digits: undefined }, aside);
}

/** Goes to another question, or breaks the line of a text whose field has gone. It never chooses. */
export function pressEnter(model: Model, step: number): Model {
  const { card } = model;
  const session = shownSession(model);
  if (model.now < model.asideUntil) return setAside(model, '\n');
  if (!card || !session || !isReady(model)) return model;
  const draft = draftIn(model, card.sessionId);
  const answerableIds = shownAnswerable(model).map(({ id }) => id);
  const hasLostField = draft.isDeclining
    ? !isOpen(session)
    : card.isTyping && !answerableIds.includes(card.questionId);
  if (hasLostField || draft.isTelling || openCommentIn(draft)) return paste(model, '\n');
  const stops = session.questions.filter(
    ({ id }) => id === card.questionId || answerableIds.includes(id),
  );
  const position = stops.findIndex(({ id }) => id === card.questionId);
  const next = stops[position + step] ?? stops[position];
  return next ? withFocusMoved(moveTo(model, next.id, startsInField(next, draft))) : model;
}

export function pressEscape(model: Model): Model {
  const { card } = model;
  if (!card) return model;
  const draft = draftIn(model, card.sessionId);
  const { isDeclining, isTelling } = draft;
  if (openCommentIn(draft)) return closeComment(model, card.sessionId);
  if (isDeclining) return setDeclining(model, card.sessionId, false);
  if (isTelling) return setTelling(model, card.sessionId, false);
  return withFocusMoved(moveTo(model, card.questionId, false));
}
