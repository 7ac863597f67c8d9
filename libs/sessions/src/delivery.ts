import { hasUndelivered, type Session, statusOf, type Update } from '@askfirst/protocol';
import { hasLiveAsker, liveCalls } from './liveness';
import { changeIfPresent } from './records';
import type { Caller, Dependencies } from './types';

/** Whether what this caller is told counts as delivered. Another agent cannot spend an answer. */
export function mayCollect(session: Session, { asker }: Caller): boolean {
  return asker === undefined || asker.id === session.asker?.id || !hasLiveAsker(session);
}

/** Once nothing is open and all is delivered the session is spent: no repeat joins it. */
export function delivered(session: Session): Session {
  const repeatKey = statusOf(session) === 'pending' ? session.repeatKey : undefined;
  if (!hasUndelivered(session) && repeatKey === session.repeatKey) return session;
  return { ...session, undelivered: undefined, declineUnreported: undefined, repeatKey };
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

/** The asker's answers that came while no call waited for them. Each is handed out once. */
export async function takeUpdates(
  deps: Dependencies,
  { asker }: Caller,
  signal?: AbortSignal,
): Promise<Update[]> {
  if (!asker) return [];
  const hasUpdates = (session: Session): boolean =>
    session.asker?.id === asker.id &&
    (session.undelivered ?? []).length > 0 &&
    liveCalls(session).length === 0;

  const taken: Session[] = [];
  const take = (session: Session): Session => {
    if (!hasUpdates(session)) return session;
    taken.push(session);
    // An update carries answers only, so a decline waits for a call that can report it.
    return session.declineUnreported ? { ...session, undelivered: undefined } : delivered(session);
  };
  const candidates = (await deps.store.findByAsker(asker.id)).filter(hasUpdates);
  await Promise.all(candidates.map(({ sessionId }) => changeIfPresent(deps, sessionId, take)));
  if (signal?.aborted) await Promise.all(taken.map((before) => undoDelivery(deps, before)));
  signal?.throwIfAborted();

  return taken.flatMap(({ sessionId, answers, undelivered }) =>
    answers
      .filter(({ questionId }) => undelivered?.includes(questionId))
      .map((answer) => ({ sessionId, ...answer })),
  );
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
