import { hasUndelivered, type Session, statusOf, type Update } from '@askfirst/protocol';
import { hasLiveAsker, liveCalls } from './liveness';
import { withinLimit } from './outage';
import { changeIfPresent, changeSession } from './records';
import { leftOver, omittedFrom } from './room';
import type { Caller, Dependencies } from './types';

/** Whether what this caller is told counts as delivered. Another agent cannot spend an answer. */
export function mayCollect(session: Session, { asker }: Caller): boolean {
  return asker === undefined || asker.id === session.asker?.id || !hasLiveAsker(session);
}

function withoutMarks(session: Session, questionIds: string[]): Session {
  const rest = session.undelivered?.filter((id) => !questionIds.includes(id)) ?? [];
  return { ...session, undelivered: rest.length > 0 ? rest : undefined };
}

/** With nothing open, a session is spent by its first delivery: no repeat joins it. */
function spent(session: Session): Session {
  return statusOf(session) === 'pending' ? session : { ...session, repeatKey: undefined };
}

/** For answers that go out alone. A decline then waits for a call that can report it. */
export function answersDelivered(session: Session, questionIds: string[]): Session {
  const after = withoutMarks(session, questionIds);
  return session.declineUnreported ? after : spent(after);
}

/** For a result with the session's status and all its answers but the `omitted`. */
function delivered(session: Session, omitted: string[]): Session {
  const isSpendable = session.repeatKey !== undefined && statusOf(session) !== 'pending';
  if (!hasUndelivered(session) && !isSpendable) return session;
  const handed = (session.undelivered ?? []).filter((id) => !omitted.includes(id));
  return spent({ ...withoutMarks(session, handed), declineUnreported: undefined });
}

/** A session after a call has collected from it, and the answers that the call has no room for. */
export interface Handover {
  session: Session;
  omitted: string[];
}

/** One write: `change`, then the delivery of what the caller has room for, if `collects`. */
export async function handOver(
  deps: Dependencies,
  sessionId: string,
  caller: Caller,
  change: (session: Session) => Session = (session) => session,
  collects: (session: Session) => boolean = (session) => mayCollect(session, caller),
): Promise<Handover> {
  let omitted: string[] = [];
  const session = await changeSession(deps, sessionId, (stored) => {
    const changed = change(stored);
    omitted = omittedFrom(changed, caller.roomBytes);
    return collects(changed) ? delivered(changed, omitted) : changed;
  });
  return { session, omitted };
}

/** For a session that was just read or written. It is written only if it holds something new. */
export async function collectFrom(
  deps: Dependencies,
  session: Session,
  caller: Caller,
): Promise<Handover> {
  return hasUndelivered(session) && mayCollect(session, caller)
    ? handOver(deps, session.sessionId, caller)
    : { session, omitted: omittedFrom(session, caller.roomBytes) };
}

/** Takes back a delivery whose caller left before it could be told. `before` is from before it. */
export async function undoDelivery(deps: Dependencies, before: Session): Promise<void> {
  if (!hasUndelivered(before)) return;
  await changeIfPresent(deps, before.sessionId, (session) => ({
    ...session,
    undelivered: [...new Set([...(before.undelivered ?? []), ...(session.undelivered ?? [])])],
    declineUnreported: before.declineUnreported ?? session.declineUnreported,
    repeatKey: before.repeatKey,
  }));
}

function updatesIn({ sessionId, answers, undelivered }: Session): Update[] {
  return answers
    .filter(({ questionId }) => undelivered?.includes(questionId))
    .map((answer) => ({ sessionId, ...answer }));
}

export interface Updates {
  updates: Update[];
  /** Those that the caller has no room for. They stay undelivered. */
  omitted: Update[];
}

/** The asker's answers that came while no call waited for them. Each is handed out once. */
export async function takeUpdates(
  deps: Dependencies,
  { asker, roomBytes }: Caller,
  signal?: AbortSignal,
): Promise<Updates> {
  if (!asker) return { updates: [], omitted: [] };
  const isUnattended = (session: Session): boolean =>
    session.asker?.id === asker.id && liveCalls(session).length === 0;
  // Updates come with another call's result, which a locked store must not hold up.
  const own = await withinLimit({ until: Date.now() }, () => deps.store.findByAsker(asker.id));
  const due = own.filter(isUnattended).flatMap(updatesIn);
  const omitted = new Set(leftOver(due, roomBytes));
  const fitting = due.filter((update) => !omitted.has(update));

  const taken = new Map<string, { before: Session; updates: Update[] }>();
  const take = (before: Session): Session => {
    const updates = fitting.filter(
      ({ sessionId, questionId }) =>
        sessionId === before.sessionId && before.undelivered?.includes(questionId),
    );
    if (updates.length === 0 || !isUnattended(before)) return before;
    taken.set(before.sessionId, { before, updates });
    return answersDelivered(
      before,
      updates.map(({ questionId }) => questionId),
    );
  };
  const sessionIds = new Set(fitting.map(({ sessionId }) => sessionId));
  await Promise.all(
    [...sessionIds].map((sessionId) =>
      // One failed write must not cost the answers that the others have spent.
      changeIfPresent(deps, sessionId, take).catch(() => taken.delete(sessionId)),
    ),
  );
  const all = [...taken.values()];
  if (signal?.aborted) await Promise.all(all.map(({ before }) => undoDelivery(deps, before)));
  signal?.throwIfAborted();
  return { updates: all.flatMap(({ updates }) => updates), omitted: [...omitted] };
}

/** Records that an asker's connection has closed, so that a repeat may join, or is back. */
export async function setConnected(
  deps: Dependencies,
  askerId: string,
  isConnected: boolean,
): Promise<void> {
  const mark = (session: Session): Session =>
    session.asker?.id === askerId
      ? { ...session, asker: { ...session.asker, disconnected: isConnected ? undefined : true } }
      : session;
  const sessions = await deps.store.findByAsker(askerId, { orWaiting: true });
  await Promise.all(sessions.map(({ sessionId }) => changeIfPresent(deps, sessionId, mark)));
}
