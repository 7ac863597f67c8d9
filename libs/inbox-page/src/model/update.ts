// Everything that can happen to the model, and the one function that applies it.
import { discardChange, startChange } from './changing';
import { closeComment, openComment, removeComment, writeComment } from './commenting';
import { answerIn, type Draft, type Passage } from './draft';
import {
  backToAnswering,
  type Click,
  click,
  moveTo,
  setDeclining,
  setTelling,
  write,
} from './editing';
import {
  draftIn,
  type Model,
  type Problem,
  shownSession,
  type View,
  withAnswer,
  withCard,
  withDraft,
  withEntry,
  withProblem,
} from './model';
import { fail, type Failure, succeed } from './outcomes';
import { askBack, type Intent, post } from './posting';
import { type News, read, withoutSpentDrafts, withSessions } from './reading';
import {
  bringForward,
  endLink,
  select,
  showAdded,
  showFound,
  switchView,
  withOneShown,
} from './showing';
import { paste, pressEnter, pressEscape, takeAside, typeCharacter } from './typing';

/** From a card's own controls. They do nothing once another card shows. */
type CardEvent = { sessionId: string } & (
  | { type: 'touch' }
  | { type: 'focus'; questionId: string; on?: 'field' | 'options' }
  | { type: 'click'; questionId: string; on: Click }
  | { type: 'decline'; isDeclining: boolean }
  | { type: 'tell'; isTelling: boolean }
  | { type: 'askBack' | 'change' | 'discardChange'; questionId: string }
  | { type: 'post'; intent: Intent }
  | { type: 'comment' | 'removeComment'; questionId: string; passage: Passage }
  | { type: 'showAdded' | 'closeComment' }
);

export type Event =
  | CardEvent
  // Keys, outside a text field.
  | { type: 'character'; character: string }
  | { type: 'paste'; text: string }
  | { type: 'enter'; step: number }
  | { type: 'escape' }
  // A draft's content, which is never turned away.
  | { type: 'write'; sessionId: string; questionId: string; text: string }
  | { type: 'writeAtFoot'; sessionId: string; field: 'reason' | 'message'; text: string }
  | { type: 'writeComment'; sessionId: string; text: string }
  | { type: 'attach' | 'detach'; sessionId: string; questionId: string; imageId: string }
  | { type: 'discard' | 'deleted'; sessionId: string }
  | { type: 'takeAside' }
  | { type: 'setAside'; text: string }
  | { type: 'report'; sessionId: string; problem?: Problem }
  // Going elsewhere. `bringForward` is the page's own idea, and yields to a person who has begun.
  | { type: 'select' | 'bringForward' | 'link'; sessionId: string }
  | { type: 'linkRead'; sessionId: string; problem?: string }
  | { type: 'view'; view: View }
  | { type: 'found'; sessionIds: string[] | undefined; isNew: boolean }
  // The server, another tab, and the clock.
  | ({ type: 'read' } & News)
  | { type: 'posted'; sessionId: string; news: News; failure?: Failure }
  | { type: 'stored'; sessionId: string; draft?: Draft }
  | { type: 'tick' };

function onCard(model: Model, event: CardEvent): Model {
  const { card } = model;
  if (card?.sessionId !== event.sessionId) return model;
  switch (event.type) {
    case 'touch':
      return shownSession(model)?.open.length ? withCard(model, { isTouched: true }) : model;
    case 'focus': {
      const { questionId, on } = event;
      if (on === 'field') return backToAnswering(moveTo(model, questionId, true), card.sessionId);
      return moveTo(model, questionId, !on && questionId === card.questionId && card.isTyping);
    }
    case 'click':
      return click(model, event.questionId, event.on);
    case 'decline':
      return setDeclining(model, card.sessionId, event.isDeclining);
    case 'tell':
      return setTelling(model, card.sessionId, event.isTelling);
    case 'askBack':
      return askBack(model, event.questionId);
    case 'change':
      return startChange(model, event.questionId);
    case 'discardChange':
      return discardChange(model, card.sessionId, event.questionId);
    case 'post':
      return post(model, event.intent);
    case 'comment':
      return openComment(model, card.sessionId, event.questionId, event.passage);
    case 'removeComment':
      return removeComment(model, card.sessionId, event.questionId, event.passage);
    case 'closeComment':
      return closeComment(model, card.sessionId);
    case 'showAdded':
      return showAdded(model);
  }
}

function posted(before: Model, sessionId: string, news: News, failure?: Failure): Model {
  const sent = before.sending.get(sessionId);
  const freed = { ...before, sending: withEntry(before.sending, sessionId, undefined) };
  const model = withSessions(freed, news);
  const session = model.sessions.get(sessionId);
  if (!sent || !session) return model;
  return failure ? fail(model, session, sent, failure) : succeed(model, session, sent);
}

function discard(model: Model, sessionId: string): Model {
  const drafts = withEntry(model.drafts, sessionId, undefined);
  const emptied = { ...withProblem(model, sessionId), drafts };
  return sessionId === model.card?.sessionId ? withCard(emptied, { isTouched: false }) : emptied;
}

/** After the person's own deletion, nothing of it stays on show or in the browser. */
function withoutSession(model: Model, sessionId: string): Model {
  const sessions = withEntry(model.sessions, sessionId, undefined);
  return { ...discard(model, sessionId), sessions };
}

function apply(model: Model, event: Event): Model {
  switch (event.type) {
    case 'character':
      return typeCharacter(model, event.character);
    case 'paste':
      return paste(model, event.text);
    case 'enter':
      return pressEnter(model, event.step);
    case 'escape':
      return pressEscape(model);
    case 'write':
      return write(model, event.sessionId, event.questionId, event.text);
    case 'writeAtFoot':
      return withDraft(model, event.sessionId, { [event.field]: event.text });
    case 'writeComment':
      return writeComment(model, event.sessionId, event.text);
    case 'attach':
    case 'detach': {
      const { sessionId, questionId, imageId } = event;
      const { imageIds } = answerIn(draftIn(model, sessionId), questionId);
      const others = imageIds.filter((id) => id !== imageId);
      const next = event.type === 'attach' ? [...others, imageId] : others;
      return withAnswer(model, sessionId, questionId, { imageIds: next });
    }
    case 'discard':
      return discard(model, event.sessionId);
    case 'deleted':
      return withoutSession(model, event.sessionId);
    case 'takeAside':
      return takeAside(model);
    case 'setAside':
      return { ...model, aside: event.text };
    case 'report':
      return withProblem(model, event.sessionId, event.problem);
    case 'select':
      return select(model, event.sessionId);
    case 'bringForward':
      return bringForward(model, event.sessionId);
    case 'link':
      return { ...model, card: undefined, link: { sessionId: event.sessionId } };
    case 'linkRead':
      return endLink(model, event.sessionId, event.problem);
    case 'view':
      return switchView(model, event.view);
    case 'found':
      return showFound(model, event.sessionIds, event.isNew);
    case 'read':
      return read(model, event);
    case 'posted':
      return posted(model, event.sessionId, event.news, event.failure);
    case 'stored': {
      const next = { ...model, drafts: withEntry(model.drafts, event.sessionId, event.draft) };
      const isShown = event.sessionId === model.card?.sessionId;
      return isShown ? withCard(next, { digits: undefined }) : next;
    }
    case 'tick':
      return model;
    default:
      return onCard(model, event);
  }
}

export function update(model: Model, event: Event, now: number): Model {
  return withoutSpentDrafts(withOneShown(apply({ ...model, now }, event)));
}
