// Sessions as a person sees them.
import {
  eventsShortOf,
  type InboxList,
  type InboxOutline,
  type InboxSession,
  type ListRequest,
  openQuestionIds,
  type OutlineEntry,
  type PageRequest,
  type Session,
  statusOf,
} from '@askfirst/protocol';
import type { Page, PageQuery, SessionState } from '@askfirst/store';
import { changeableIds } from '../answering/changing';
import { withdrawnDialog, withoutAbandoned } from '../asking/dialogs';
import { type LiveCalls, readLiveness } from '../delivery/liveness';
import { readSession } from '../records';
import { rememberableIds } from '../remembering/intentions';
import type { Dependencies } from '../types';
import { type Found, isSearch, search } from './search';

const WAITING_PAGE = { usual: 50, most: 500 };
const OUTLINE_PAGE = { usual: 2000, most: 2000 };
const HISTORY_PAGE = { usual: 50, most: 50 };

/** What a session's entry in the outline has in common with the whole. */
function stampOf(session: SessionState, liveCalls: LiveCalls): Omit<OutlineEntry, 'openCount'> {
  const call = liveCalls(session).at(-1);
  const uncollected = eventsShortOf(session, 'received').length;
  return {
    sessionId: session.sessionId,
    agentTag: session.conversation?.id.slice(-4),
    collected: uncollected === 0,
    uncollected,
    waiting: call && { startedAt: call.startedAt, until: call.until, pausedAt: call.pausedAt },
    lastUpdated: session.lastUpdated,
  };
}

function toInboxSession(deps: Dependencies, session: Session, liveCalls: LiveCalls): InboxSession {
  const unreceived = eventsShortOf(session, 'received');
  const isUnreceived = (id: string): boolean =>
    unreceived.some(({ kind, about }) => kind === 'message' && about === id);
  return {
    ...stampOf(session, liveCalls),
    title: session.title,
    project: session.project ?? null,
    client: session.client ?? null,
    projectDir: session.projectDir,
    projectHost: session.projectHost,
    branch: session.branch,
    askedBy: session.askedBy,
    dialog: session.dialog?.kind,
    questions: session.questions,
    open: openQuestionIds(session),
    withdrawn: session.withdrawn,
    answers: session.answers,
    replaced: session.replaced ?? [],
    messages: (session.messages ?? []).map((one) => ({
      ...one,
      isReceived: !isUnreceived(one.id),
    })),
    unreceived: unreceived.filter(({ kind }) => kind !== 'message').map(({ about }) => about),
    changeable: changeableIds(session),
    status: statusOf(session),
    reason: session.closed?.reason,
    declinedBy: session.closed?.status === 'declined' ? session.closed.by : undefined,
    putToPerson: session.putToPerson === true,
    rememberable: rememberableIds(deps, session),
    remembered: session.rememberedIds ?? [],
    acceptsBlank: session.isReport === true,
    createdAt: session.createdAt,
  };
}

export async function showToPerson(deps: Dependencies, session: Session): Promise<InboxSession> {
  return toInboxSession(deps, session, await readLiveness(deps, [session]));
}

export async function readInboxSession(
  deps: Dependencies,
  sessionId: string,
): Promise<InboxSession> {
  const session = await readSession(deps, sessionId);
  const liveCalls = await readLiveness(deps, [session]);
  const isAsRead =
    statusOf(session) !== 'pending' ||
    (await withoutAbandoned(deps, [session], liveCalls)).length > 0;
  return toInboxSession(deps, isAsRead ? session : withdrawnDialog(session), liveCalls);
}

function toQuery({ limit, cursor }: PageRequest, { usual, most }: typeof WAITING_PAGE): PageQuery {
  // A client's first page often comes with an empty cursor.
  return { limit: Math.min(limit ?? usual, most), cursor: cursor || undefined };
}

async function toInboxList(
  deps: Dependencies,
  { sessions, matches, nextCursor }: Page & Partial<Found>,
  among: 'waiting' | 'history',
): Promise<InboxList> {
  const liveCalls = await readLiveness(deps, sessions);
  const listed = among === 'waiting' ? await withoutAbandoned(deps, sessions, liveCalls) : sessions;
  const shown = listed.map((one) => {
    const session = toInboxSession(deps, one, liveCalls);
    return matches ? { ...session, match: matches.get(one.sessionId) } : session;
  });
  return { sessions: shown, nextCursor };
}

export async function listInbox(deps: Dependencies, request: ListRequest): Promise<InboxList> {
  const page = isSearch(request)
    ? await search(deps, request, { among: 'waiting' })
    : await deps.store.listWaitingPage(toQuery(request, WAITING_PAGE));
  return toInboxList(deps, page, 'waiting');
}

export async function outlineInbox(deps: Dependencies, page: PageRequest): Promise<InboxOutline> {
  const { sessions, nextCursor } = await deps.store.outlineWaiting(toQuery(page, OUTLINE_PAGE));
  const liveCalls = await readLiveness(deps, sessions);
  return {
    sessions: (await withoutAbandoned(deps, sessions, liveCalls)).map((state) => ({
      ...stampOf(state, liveCalls),
      openCount: state.openCount,
    })),
    nextCursor,
  };
}

export async function listHistory(deps: Dependencies, request: ListRequest): Promise<InboxList> {
  const page = isSearch(request)
    ? await search(deps, request, { among: 'history' })
    : await deps.store.listHistory(toQuery(request, HISTORY_PAGE));
  return toInboxList(deps, page, 'history');
}
