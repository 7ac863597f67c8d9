import {
  answerText,
  type Context,
  type PageRequest,
  type Progress,
  type Session,
  type SessionList,
  type SessionSummary,
  statusOf,
} from '@askfirst/protocol';
import { briefOf } from './brief';
import { collectFrom, mayCollect } from './delivery';
import { originOf } from './origin';
import { readSession } from './records';
import { type Fitted, omittedFrom, withoutOmitted } from './room';
import { shorten } from './shorten';
import type { Caller, Dependencies } from './types';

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

/** An agent's read delivers, so that a "yes" it has seen here cannot be joined for a second use. */
export function isDeliveredByReading(session: Session, caller: Caller): boolean {
  // With no connection it may be anyone's dashboard, unless the asker had none either.
  return (caller.asker !== undefined || !session.asker) && mayCollect(session, caller);
}

/** Without a caller a person is looking, and nothing counts as delivered. */
export async function readContext(
  deps: Dependencies,
  sessionId: string,
  caller?: Caller,
): Promise<Fitted<Context>> {
  const stored = await readSession(deps, sessionId);
  const { session, omitted } =
    caller && isDeliveredByReading(stored, caller)
      ? await collectFrom(deps, stored, caller)
      : { session: stored, omitted: omittedFrom(stored, caller?.roomBytes) };
  const context = {
    sessionId,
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
  return withoutOmitted(context, omitted);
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

/** Newest first. A caller that runs in a folder sees only that project's sessions. */
export async function listSessions(
  deps: Dependencies,
  { limit = Infinity, cursor }: PageRequest,
  caller: Caller = {},
): Promise<SessionList> {
  const projectDir =
    caller.projectDir === undefined ? undefined : ((await originOf(deps, caller)).projectDir ?? '');
  const sessions: SessionSummary[] = [];
  let nextCursor = cursor;
  do {
    const size = Math.min(limit - sessions.length, READ_AT_ONCE);
    const page = await deps.store.list({ projectDir, limit: size, cursor: nextCursor });
    sessions.push(...page.sessions.map(toSummary));
    nextCursor = page.nextCursor;
  } while (nextCursor && sessions.length < limit);
  return { totalSessions: await deps.store.count(projectDir), sessions, nextCursor };
}
