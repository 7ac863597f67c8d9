// Takes in what the server says of its sessions.
import type { InboxSession, OutlineEntry } from '@askfirst/protocol';
import { holdsInput } from './draft';
import { draftIn, exchangesIn, type Model } from './model';
import { confirmArrival } from './outcomes';
import { afterNews } from './showing';

export interface News {
  sessions?: InboxSession[];
  /** The server no longer has these. */
  goneIds?: string[];
  /** From a look at the whole queue: these waited before it, and do no longer. */
  leftIds?: string[];
}

/** Questions, messages and changes are only added, and no question opens again. A reply that says otherwise was overtaken. */
function isStale(read: InboxSession, known: InboxSession): boolean {
  const added = read.questions.length - known.questions.length;
  return (
    added < 0 ||
    exchangesIn(read) < exchangesIn(known) ||
    (added === 0 && read.open.length > known.open.length)
  );
}

/** Whether the page's copy of a session is as the outline describes it. */
export function isCurrent(known: InboxSession | undefined, entry: OutlineEntry): boolean {
  const stampOf = ({
    lastUpdated,
    uncollected,
    agentTag,
    waiting,
  }: InboxSession | OutlineEntry): string =>
    JSON.stringify([lastUpdated, uncollected, agentTag, waiting]);
  return known?.open.length === entry.openCount && stampOf(known) === stampOf(entry);
}

/** The sessions that must be read even when they have left the queue, to say how they ended. */
export function followedIds(model: Model): string[] {
  const { card, drafts, problems, goneIds } = model;
  const ids = [...(card ? [card.sessionId] : []), ...drafts.keys(), ...problems.keys()];
  return [...new Set(ids)].filter((id) => !goneIds.has(id));
}

export function withSessions(model: Model, news: News): Model {
  const { sessions: read = [], goneIds = [], leftIds = [] } = news;
  // One that is being sent stays as it is until the reply has come.
  const isFree = (sessionId: string): boolean => !model.sending.has(sessionId);
  const changed = read.filter((session) => {
    const known = model.sessions.get(session.sessionId);
    if (!session.putToPerson || !isFree(session.sessionId)) return false;
    return (
      !known || (!isStale(session, known) && JSON.stringify(session) !== JSON.stringify(known))
    );
  });
  const followed = followedIds(model);
  const left = leftIds.filter((id) => !followed.includes(id));
  const gone = goneIds.filter((id) => isFree(id) && !model.goneIds.has(id));
  if (changed.length + left.length + gone.length === 0) return model;

  const sessions = new Map(model.sessions);
  const nowGone = new Set([...model.goneIds, ...gone]);
  for (const session of changed) {
    sessions.set(session.sessionId, session);
    nowGone.delete(session.sessionId);
  }
  for (const id of left) sessions.delete(id);
  for (const id of gone) {
    const known = sessions.get(id);
    if (known) sessions.set(id, { ...known, open: [], changeable: [], waiting: undefined });
  }
  return { ...model, sessions, goneIds: nowGone };
}

export function read(before: Model, news: News): Model {
  const taken = withSessions(before, news);
  const model = (news.sessions ?? [])
    .filter(({ sessionId }) => !before.sending.has(sessionId))
    .reduce(confirmArrival, taken);
  const isOwnNews =
    model.remark !== before.remark && model.remark?.sentId === model.card?.sessionId;
  const isLoaded = before.isLoaded || news.leftIds !== undefined;
  return { ...(isOwnNews ? model : afterNews(model, before)), isLoaded };
}

/** Drops the drafts of closed sessions that hold nothing of the person's. */
export function withoutSpentDrafts(model: Model): Model {
  const isSpent = (sessionId: string): boolean => {
    const isClosed =
      model.goneIds.has(sessionId) || model.sessions.get(sessionId)?.open.length === 0;
    const isInUse = sessionId === model.card?.sessionId || model.sending.has(sessionId);
    return isClosed && !isInUse && !holdsInput(draftIn(model, sessionId));
  };
  const kept = [...model.drafts].filter(([sessionId]) => !isSpent(sessionId));
  return kept.length === model.drafts.size ? model : { ...model, drafts: new Map(kept) };
}
