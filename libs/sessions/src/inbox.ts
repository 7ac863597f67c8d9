import {
  type Countdown,
  hasUndelivered,
  type InboxList,
  type InboxOutline,
  type InboxSession,
  openQuestionIds,
  type OutlineEntry,
  type PageRequest,
  type Session,
  statusOf,
} from '@askfirst/protocol';
import type { Page, PageQuery, SessionState } from '@askfirst/store';
import { liveCalls } from './liveness';
import { rememberableIds } from './remembering';
import type { Dependencies } from './types';

/** How many a page holds by default, and at the most. */
const WAITING_PAGE = 500;
const OUTLINE_PAGE = 2000;
const HISTORY_PAGE = 50;

function countdownOf(session: SessionState): Countdown | undefined {
  const call = liveCalls(session).at(-1);
  return call && { startedAt: call.startedAt, until: call.until, pausedAt: call.pausedAt };
}

/** What a session's entry in the outline has in common with the whole. */
function stampOf(session: SessionState): Omit<OutlineEntry, 'openCount'> {
  return {
    sessionId: session.sessionId,
    agentTag: session.asker?.id.slice(-4),
    collected: !hasUndelivered(session),
    waiting: countdownOf(session),
    lastUpdated: session.lastUpdated,
  };
}

export function toInboxSession(session: Session): InboxSession {
  return {
    ...stampOf(session),
    title: session.title,
    project: session.project ?? null,
    client: session.client ?? null,
    projectDir: session.projectDir,
    projectHost: session.projectHost,
    branch: session.branch,
    askedBy: session.askedBy,
    questions: session.questions,
    open: openQuestionIds(session),
    withdrawn: session.withdrawn,
    answers: session.answers,
    status: statusOf(session),
    reason: session.closed?.reason,
    declinedBy: session.closed?.status === 'declined' ? session.closed.by : undefined,
    putToPerson: session.putToPerson === true,
    rememberable: rememberableIds(session),
    acceptsBlank: session.isMessage === true,
    createdAt: session.createdAt,
  };
}

function toQuery({ limit = Infinity, cursor }: PageRequest, most: number): PageQuery {
  // A client's first page often comes with an empty cursor.
  return { limit: Math.min(limit, most), cursor: cursor || undefined };
}

function toList({ sessions, nextCursor }: Page): InboxList {
  return { sessions: sessions.map(toInboxSession), nextCursor };
}

/** A page of every agent's sessions that wait for a person, oldest first. */
export async function listInbox(
  { store }: Dependencies,
  page: PageRequest = {},
): Promise<InboxList> {
  return toList(await store.listWaitingPage(toQuery(page, WAITING_PAGE)));
}

/** The same list in brief, so that following a large inbox doesn't mean reading all of it again. */
export async function outlineInbox(
  { store }: Dependencies,
  page: PageRequest,
): Promise<InboxOutline> {
  const { sessions, nextCursor } = await store.outlineWaiting(toQuery(page, OUTLINE_PAGE));
  return {
    sessions: sessions.map((state) => ({ ...stampOf(state), openCount: state.openCount })),
    nextCursor,
  };
}

/** Those that wait no longer, the latest first. */
export async function listHistory({ store }: Dependencies, page: PageRequest): Promise<InboxList> {
  return toList(await store.listHistory(toQuery(page, HISTORY_PAGE)));
}
