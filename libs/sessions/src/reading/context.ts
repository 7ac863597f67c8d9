import {
  answerText,
  AskfirstError,
  type Caller,
  type Context,
  type Delivered,
  type ListRequest,
  type Progress,
  type Session,
  type SessionList,
  type SessionSummary,
  statusOf,
} from '@askfirst/protocol';
import { briefOf } from './brief';
import { collectFrom } from '../delivery/hand-over';
import { projectKeyOf } from '../asking/origin';
import { readSession, sessionNotFound } from '../records';
import { isSearch, search } from './search';
import { shorten } from './shorten';
import type { Dependencies } from '../types';

/** Sessions are read this many at a time, so that a long list holds only their summaries. */
const READ_AT_ONCE = 200;
const LISTED_TITLE_LENGTH = 200;

/** By question id, without assumed and skipped answers. */
export function responsesOf({ answers }: Session): Record<string, string> {
  return Object.fromEntries(
    answers.flatMap(({ questionId, answer, source }) =>
      answer === null || source === 'assumed' ? [] : [[questionId, answerText(answer)]],
    ),
  );
}

export function progressOf({ answers, questions, withdrawn = [] }: Session): Progress {
  const answered = answers.filter((one) => one.answer !== null && one.source !== 'assumed').length;
  const total = questions.length - withdrawn.length;
  return { answered, total, percentage: total === 0 ? 0 : Math.round((100 * answered) / total) };
}

function toContext(session: Session): Context {
  return {
    sessionId: session.sessionId,
    taskDescription: session.title,
    questions: session.questions,
    responses: responsesOf(session),
    answers: session.answers,
    progress: progressOf(session),
    status: statusOf(session),
    brief: briefOf(session),
    askedBy: session.askedBy,
    createdAt: session.createdAt,
    lastUpdated: session.lastUpdated,
  };
}

const sharedContexts = new WeakMap<Session, Context>();

/** A frozen session is one that the store gives to each reader until it changes. So is its context. */
function sharedContext(session: Session): Context {
  const known = sharedContexts.get(session);
  if (known) return known;
  const context = Object.freeze(toContext(session));
  sharedContexts.set(session, context);
  return context;
}

/** For a person, whose reading spends nothing. */
export async function viewContext(deps: Dependencies, sessionId: string): Promise<Context> {
  return toContext(await readSession(deps, sessionId));
}

/** An agent's read spends, so that a yes that it has seen here cannot be joined for a second use. */
export async function collectContext(
  deps: Dependencies,
  sessionId: string,
  caller: Caller,
): Promise<Delivered<Context>> {
  const { session, answers, delivery } = await collectFrom(
    deps,
    await readSession(deps, sessionId),
    caller,
    'reading',
  );
  if (Object.isFrozen(session) && Object.keys(delivery).length === 0) return sharedContext(session);
  return {
    ...toContext(session),
    answers: answers.map(({ repeat, ...answer }) => answer),
    ...delivery,
  };
}

export async function findSessionId({ store }: Dependencies, start: string): Promise<string> {
  const starts = start === '' ? [] : [start, `session_${start}`];
  const found = [...new Set((await Promise.all(starts.map((one) => store.findIds(one)))).flat())];
  const [only, ...others] = found.includes(start) ? [start] : found;
  if (only === undefined) throw sessionNotFound();
  if (others.length === 0) return only;
  throw new AskfirstError(
    'invalid_input',
    `More than one session starts with ${start}, such as ${only} and ${others[0]}`,
  );
}

function toSummary(session: Session): SessionSummary {
  const { answered, total, percentage } = progressOf(session);
  return {
    sessionId: session.sessionId,
    taskDescription: shorten(session.title, LISTED_TITLE_LENGTH),
    questionsTotal: total,
    questionsAnswered: answered,
    percentComplete: percentage,
    status: statusOf(session),
    project: session.project,
    createdAt: session.createdAt,
    lastUpdated: session.lastUpdated,
  };
}

/** `caller` is the agent that asks, if it is not a person. */
export async function listSessions(
  deps: Dependencies,
  request: ListRequest,
  caller?: Caller,
): Promise<SessionList> {
  const projectDir = caller?.project === null ? '' : caller && projectKeyOf(caller);
  if (isSearch(request)) {
    const scope = { among: 'all', projectDir, isForAgent: caller !== undefined } as const;
    const { sessions: found, matches, nextCursor } = await search(deps, request, scope);
    const sessions = found.map((one) => ({ ...toSummary(one), match: matches.get(one.sessionId) }));
    return { totalSessions: sessions.length, sessions, nextCursor };
  }
  const { limit = Infinity, cursor } = request;
  const sessions: SessionSummary[] = [];
  // A client's first page often comes with an empty cursor.
  let nextCursor = cursor || undefined;
  do {
    const size = Math.min(limit - sessions.length, READ_AT_ONCE);
    const page = await deps.store.list({ projectDir, limit: size, cursor: nextCursor });
    sessions.push(...page.sessions.map(toSummary));
    nextCursor = page.nextCursor;
  } while (nextCursor && sessions.length < limit);
  return { totalSessions: await deps.store.count(projectDir), sessions, nextCursor };
}
