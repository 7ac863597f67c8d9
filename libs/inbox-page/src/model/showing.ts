// Which card shows. Only the person changes one that they have begun on.
import type { InboxSession, Question } from '@askfirst/protocol';
import { answerIn, type Draft, footFieldOf, holdsInput, isFilled } from './draft';
import { howItClosed } from './endings';
import {
  addedQuestions,
  draftIn,
  exchangesIn,
  hasBegun,
  isOpen,
  type Model,
  NOTICE_MS,
  shownSession,
  type View,
  withCard,
  withFocusMoved,
} from './model';

function order(one: string, other: string): number {
  return Number(one > other) - Number(one < other);
}

/** The open sessions, and closed ones for which `isKept` holds, oldest first. */
export function inboxOf(
  sessions: Model['sessions'],
  isKept: (sessionId: string) => boolean = () => false,
): InboxSession[] {
  return [...sessions.values()]
    .filter((session) => isOpen(session) || isKept(session.sessionId))
    .sort((a, b) => order(a.createdAt, b.createdAt));
}

export function historyOf(sessions: Model['sessions'], goneIds: Model['goneIds']): InboxSession[] {
  return [...sessions.values()]
    .filter((session) => !isOpen(session) && !goneIds.has(session.sessionId))
    .sort((a, b) => order(b.lastUpdated, a.lastUpdated));
}

/** What a search found, without what has left its view since. */
export function foundIn({
  found = [],
  view,
  sessions,
  goneIds,
}: Pick<Model, 'found' | 'view' | 'sessions' | 'goneIds'>): InboxSession[] {
  return found
    .flatMap((sessionId) => (goneIds.has(sessionId) ? [] : (sessions.get(sessionId) ?? [])))
    .filter((session) => isOpen(session) === (view === 'inbox'));
}

function candidatesIn(model: Model): InboxSession[] {
  if (model.found) return foundIn(model);
  return model.view === 'inbox'
    ? inboxOf(model.sessions)
    : historyOf(model.sessions, model.goneIds);
}

function belongsInInbox(model: Model, session: InboxSession): boolean {
  return isOpen(session) || holdsInput(draftIn(model, session.sessionId));
}

/** The keyboard starts in the field if there is nothing to choose, or text to go on with. */
export function startsInField({ id, kind, options }: Question, draft: Draft): boolean {
  return (kind !== 'confirm' && options.length === 0) || answerIn(draft, id).text !== '';
}

function placeOn({ questions, open }: InboxSession, draft: Draft): Question | undefined {
  const inUse = questions.filter(({ id }) => open.includes(id) || isFilled(answerIn(draft, id)));
  return (
    inUse.find(({ id }) => id === draft.place) ??
    inUse.find(({ id }) => open.includes(id)) ??
    inUse[0] ??
    questions[0]
  );
}

function show(model: Model, session: InboxSession, isChosen: boolean): Model {
  const { sessionId, questions } = session;
  const draft = draftIn(model, sessionId);
  const question = placeOn(session, draft);
  const card = {
    sessionId,
    questionCount: questions.length,
    questionId: question?.id ?? '',
    isTyping: question !== undefined && startsInField(question, draft),
    isTouched: footFieldOf(draft) !== undefined,
    readyAt: isChosen ? model.now : model.now + NOTICE_MS,
    steadyAt: 0,
  };
  return { ...model, card, link: undefined };
}

function inView(model: Model, view: View): Model {
  if (view === model.view) return model;
  const otherPlace = model.card?.sessionId;
  return { ...model, view, found: model.found && [], card: undefined, link: undefined, otherPlace };
}

export function select(model: Model, sessionId: string): Model {
  const session = model.sessions.get(sessionId);
  if (!session) return model;
  if (sessionId === model.card?.sessionId) return withFocusMoved(model);
  return show({ ...model, asideUntil: 0 }, session, true);
}

export function switchView(model: Model, view: View): Model {
  if (view === model.view) return { ...model, link: undefined };
  const switched = inView(model, view);
  const last = model.sessions.get(model.otherPlace ?? '');
  const isListed = last && (view === 'inbox' ? belongsInInbox(model, last) : !isOpen(last));
  return isListed && !model.found ? show(switched, last, true) : switched;
}

/** A new search takes away a card that it did not find, unless the person has begun on it. */
export function showFound(model: Model, found: string[] | undefined, isNew: boolean): Model {
  if (!found || !isNew || hasBegun(model)) return { ...model, found };
  const card = model.card && found.includes(model.card.sessionId) ? model.card : undefined;
  return { ...model, found, card, link: model.link?.problem ? undefined : model.link };
}

export function bringForward(model: Model, sessionId: string): Model {
  const session = model.sessions.get(sessionId);
  const shown = shownSession(model);
  const isAwaited = shown && isOpen(shown) && shown.waiting;
  const isLinking = model.link && !model.link.problem;
  if (!session || hasBegun(model) || isAwaited || isLinking) return model;
  return show(inView(model, 'inbox'), session, false);
}

export function endLink(model: Model, sessionId: string, problem?: string): Model {
  if (sessionId !== model.link?.sessionId) return model;
  const session = model.sessions.get(sessionId);
  if (problem || !session) {
    const cause = problem ?? 'The questions of that session have not been put to a person.';
    return { ...model, link: { sessionId, problem: cause } };
  }
  return show(inView(model, belongsInInbox(model, session) ? 'inbox' : 'history'), session, true);
}

export function showAdded(model: Model): Model {
  const questionCount = model.sessions.get(model.card?.sessionId ?? '')?.questions.length;
  if (questionCount === undefined) return model;
  return withCard(model, { questionCount, steadyAt: model.now + NOTICE_MS });
}

/** For when the server's sessions have changed from those of `before`. */
export function afterNews(model: Model, before: Model): Model {
  const [was, shown] = [shownSession(before), shownSession(model)];
  const session = model.sessions.get(shown?.sessionId ?? '');
  if (!was || !shown || !session) return model;
  const closedId = was.open.find((id) => !shown.open.includes(id));
  // A thread grows below the controls. Its start, and an answer changed elsewhere, may move them.
  const startsThread = exchangesIn(was) === 0 && exchangesIn(shown) > 0;
  const hasMoved = closedId || startsThread || shown.replaced.length > was.replaced.length;
  const isSame = !closedId && session.questions.length === shown.questions.length;
  if (hasBegun(model) || isSame) {
    return hasMoved ? withCard(model, { steadyAt: model.now + NOTICE_MS }) : model;
  }
  const remark = closedId ? { text: howItClosed(session, closedId) } : model.remark;
  return withFocusMoved(show({ ...model, remark }, session, false));
}

/** Holds after every event: a card that is done with gives way, and an empty place is filled. */
export function withOneShown(model: Model): Model {
  if (!model.isLoaded || model.link) return model;
  const shown = shownSession(model);
  if (shown && (model.view === 'history' || isOpen(shown) || hasBegun(model))) return model;
  const list = candidatesIn(model);
  const same = addedQuestions(model).length > 0 ? shown?.sessionId : undefined;
  // An agent that is waiting now comes before an older question that is only being kept.
  const next = model.sessions.get(same ?? '') ?? list.find(({ waiting }) => waiting) ?? list[0];
  if (next) return show(same ? withFocusMoved(model) : model, next, false);
  return model.card ? { ...model, card: undefined } : model;
}
