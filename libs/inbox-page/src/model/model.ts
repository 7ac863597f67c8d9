// The state that decides where a person's input goes, and the ways to read it. No DOM, no clock.
import type { InboxSession, Question } from '@askfirst/protocol';
import {
  answerableQuestions,
  type AnswerDraft,
  answerIn,
  type Draft,
  holdsInput,
  NO_DRAFT,
  type Post,
} from './draft';

/** Long enough to notice that something on the screen has changed. */
export const NOTICE_MS = 1000;

export type View = 'inbox' | 'history';

/** Digits that have chosen options, and become text if the typing goes on. */
interface Digits {
  numbers: string[];
  before: Pick<AnswerDraft, 'chosen' | 'pass'>;
  lastAt: number;
}

export interface Card {
  sessionId: string;
  /** Questions after these were added while the person was at work, and wait to be shown. */
  questionCount: number;
  /** Where keys go. It stays on a question that closes under the person. */
  questionId: string;
  /** Digits are text too. */
  isTyping: boolean;
  isTouched: boolean;
  /** Until then it ignores keys, and clicks that would answer. */
  readyAt: number;
  /** Until then it ignores clicks on its questions, which have moved. */
  steadyAt: number;
  digits?: Digits;
}

export interface Problem {
  text: string;
  /** A way on, which the card offers as buttons. */
  offer?: 'blank' | 'answersFirst';
  /** It outlasts edits, and shows on other cards too. */
  isLasting?: boolean;
}

export interface Model {
  /** The time of the last event, in milliseconds. */
  now: number;
  /** Sets this tab's message ids apart from those of any other. */
  tabId: string;
  isLoaded: boolean;
  /** Every session that the page has read, waiting or not. */
  sessions: ReadonlyMap<string, InboxSession>;
  /** Sessions that the server no longer has. */
  goneIds: ReadonlySet<string>;
  drafts: ReadonlyMap<string, Draft>;
  sending: ReadonlyMap<string, Post>;
  problems: ReadonlyMap<string, Problem>;
  view: View;
  /** While a search is on, the sessions that it found in this view, in their order. */
  found?: readonly string[];
  card?: Card;
  /** The card that the other view showed last. */
  otherPlace?: string;
  /** An address that is being read, or that led nowhere. No card shows meanwhile. */
  link?: { sessionId: string; problem?: string };
  /** What was typed while no card took keys. */
  aside: string;
  /** Until then more keys belong to that text, so that no card gets half a sentence. */
  asideUntil: number;
  /** Counts up whenever the focus should move to where the card's keys go. */
  focusTurn: number;
  /** The latest passing remark, and the session if it tells of a send. */
  remark?: { text: string; sentId?: string };
}

export const EMPTY_MODEL: Model = {
  now: 0,
  tabId: '',
  isLoaded: false,
  sessions: new Map(),
  goneIds: new Set(),
  drafts: new Map(),
  sending: new Map(),
  problems: new Map(),
  view: 'inbox',
  aside: '',
  asideUntil: 0,
  focusTurn: 0,
};

export function isOpen({ open }: InboxSession): boolean {
  return open.length > 0;
}

/** How many messages, replies and changes a session has had. */
export function exchangesIn({ messages, replaced }: InboxSession): number {
  return messages.length + replaced.length;
}

export function draftIn({ drafts }: Pick<Model, 'drafts'>, sessionId: string): Draft {
  return drafts.get(sessionId) ?? NO_DRAFT;
}

/** The session as its card shows it. */
export function shownSession({ card, sessions }: Model): InboxSession | undefined {
  const session = card && sessions.get(card.sessionId);
  if (!session || session.questions.length === card.questionCount) return session;
  const questions = session.questions.slice(0, card.questionCount);
  const open = session.open.filter((openId) => questions.some(({ id }) => id === openId));
  return { ...session, questions, open };
}

/** The questions that show their controls on the card. */
export function shownAnswerable(model: Model): Question[] {
  const session = shownSession(model);
  return session ? answerableQuestions(session, draftIn(model, session.sessionId)) : [];
}

/** Open questions that the card holds back. */
export function addedQuestions({ card, sessions }: Model): Question[] {
  const session = card && sessions.get(card.sessionId);
  const added = session?.questions.slice(card?.questionCount) ?? [];
  return added.filter(({ id }) => session?.open.includes(id));
}

/** From then on only the person changes the card. */
export function hasBegun(model: Model): boolean {
  const { card } = model;
  return card !== undefined && (card.isTouched || holdsInput(draftIn(model, card.sessionId)));
}

export function isReady({ card, now, asideUntil }: Model): boolean {
  return card !== undefined && now >= Math.max(card.readyAt, asideUntil);
}

export function isSteady(model: Model): boolean {
  return isReady(model) && model.now >= (model.card?.steadyAt ?? 0);
}

/** Undefined removes the entry. */
export function withEntry<Value>(
  map: ReadonlyMap<string, Value>,
  key: string,
  value: Value | undefined,
): ReadonlyMap<string, Value> {
  if (map.get(key) === value) return map;
  const next = new Map(map);
  if (value === undefined) next.delete(key);
  else next.set(key, value);
  return next;
}

export function withCard(model: Model, fields: Partial<Card>): Model {
  return { ...model, card: model.card && { ...model.card, ...fields } };
}

/** After the person puts a field away. A closed card is then no longer one they are at work on. */
export function withFieldClosed(model: Model): Model {
  const isTouched = shownAnswerable(model).length > 0;
  return withFocusMoved(withCard(model, { isTouched, digits: undefined }));
}

export function withFocusMoved(model: Model): Model {
  return { ...model, focusTurn: model.focusTurn + 1 };
}

export function withProblem(model: Model, sessionId: string, problem?: Problem): Model {
  return { ...model, problems: withEntry(model.problems, sessionId, problem) };
}

export function withDraft(model: Model, sessionId: string, fields: Partial<Draft>): Model {
  const draft = { ...draftIn(model, sessionId), ...fields };
  return { ...model, drafts: withEntry(model.drafts, sessionId, draft) };
}

export function withAnswer(
  model: Model,
  sessionId: string,
  questionId: string,
  fields: Partial<AnswerDraft>,
): Model {
  const draft = draftIn(model, sessionId);
  const answers = { ...draft.answers, [questionId]: { ...answerIn(draft, questionId), ...fields } };
  const isLasting = model.problems.get(sessionId)?.isLasting;
  return withDraft(isLasting ? model : withProblem(model, sessionId), sessionId, { answers });
}
