import {
  type Countdown,
  hasUndelivered,
  type InboxHistory,
  type InboxSession,
  openQuestionIds,
  type Session,
  statusOf,
} from '@askfirst/protocol';
import type { PageQuery } from '@askfirst/store';
import { liveCalls } from './liveness';
import { rememberableIds } from './remembering';
import type { Dependencies } from './types';

function countdownOf(session: Session): Countdown | undefined {
  const call = liveCalls(session).at(-1);
  return call && { startedAt: call.startedAt, until: call.until, pausedAt: call.pausedAt };
}

export function toInboxSession(session: Session): InboxSession {
  return {
    sessionId: session.sessionId,
    title: session.title,
    project: session.project ?? null,
    client: session.client ?? null,
    projectDir: session.projectDir,
    projectHost: session.projectHost,
    agentTag: session.asker?.id.slice(-4),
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
    collected: !hasUndelivered(session),
    waiting: countdownOf(session),
    createdAt: session.createdAt,
    lastUpdated: session.lastUpdated,
  };
}

/** Every agent's sessions that wait for a person, oldest first. */
export async function listInbox({ store }: Dependencies): Promise<InboxSession[]> {
  return (await store.listWaiting()).map(toInboxSession);
}

/** Those that wait no longer, the latest first. */
export async function listHistory({ store }: Dependencies, page: PageQuery): Promise<InboxHistory> {
  const { sessions, nextCursor } = await store.listHistory(page);
  return { sessions: sessions.map(toInboxSession), nextCursor };
}
