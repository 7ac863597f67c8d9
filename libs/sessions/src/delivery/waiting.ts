// A waiting call, from the write that records it to its outcome. The question lives in the store.
import { setTimeout as sleep } from 'node:timers/promises';
import {
  AskfirstError,
  type Caller,
  type Conversation,
  type Delivered,
  eventsShortOf,
  openQuestionIds,
  type Outcome,
  type Session,
  statusOf,
  type WaitingCall,
  type WaitOptions,
  type WaitRequest,
  waitsForPerson,
} from '@askfirst/protocol';
import { withReply } from '../answering/telling';
import { closedIfAbandoned } from '../asking/dialogs';
import { changeSession, touched } from '../records';
import type { Dependencies } from '../types';
import { isRecorded, newCall, sideOf, withCalls, withoutCall } from './calls';
import { belongsTo, claimedBy, conversationOf, getsNewsWithResults } from './conversations';
import { type Begun, endOfCall, RETRY_READ_MS } from './end-of-call';
import { handOver, type Handover } from './hand-over';
import { duringCall } from './liveness';
import { observe } from './observing';
import { isOutage, withinLimit } from './outage';
import { afterPause, outcomeInOutage, outcomeOf } from './outcome';

const DELETED = 'Session not found: it was deleted while you waited. That is not consent';

/** Takes the call off its session, and hands over what there is. */
async function finishCall(
  deps: Dependencies,
  { sessionId, line }: Begun,
  call: WaitingCall,
  caller: Caller,
  signal: AbortSignal | undefined,
): Promise<Handover> {
  const takeOff = (stored: Session): Session =>
    closedIfAbandoned(deps, withoutCall(deps, stored, call));
  let isCurrent = false;
  try {
    const handover = await handOver(deps, sessionId, caller, 'waiting', (stored) => {
      signal?.throwIfAborted();
      isCurrent = line !== undefined || isRecorded(stored, call);
      return takeOff(stored);
    });
    signal?.throwIfAborted();
    // A repeat has taken the call's place, so its client has probably dropped it.
    return isCurrent ? handover : { ...handover, delivery: { ...handover.delivery, receipt: [] } };
  } catch (error) {
    if (signal?.aborted) await changeSession(deps, sessionId, takeOff);
    throw error;
  }
}

/** Whether the person has written to the conversation in another of its sessions. */
async function hasMessageElsewhere(
  deps: Dependencies,
  { sessionId }: Session,
  own: Conversation | undefined,
): Promise<boolean> {
  // The questions are stored by now, so the call goes on without this.
  const sessions = own ? await deps.store.findUntold(own).catch(() => []) : [];
  return sessions.some(
    (other) =>
      other.sessionId !== sessionId &&
      eventsShortOf(other, 'sent').some(({ kind }) => kind === 'message'),
  );
}

async function toBegun(
  deps: Dependencies,
  session: Session,
  call: WaitingCall,
  caller: Caller,
): Promise<Begun> {
  const own = getsNewsWithResults(caller) ? conversationOf(deps, caller) : undefined;
  // Its own conversation must have had a result with the message. For others that can't be known.
  const stage = belongsTo(session, own) ? 'sent' : 'received';
  const due = eventsShortOf(session, stage).filter(({ kind }) => kind === 'message');
  const known = new Set(session.messages?.map(({ id }) => id));
  due.forEach(({ about }) => known.delete(about));
  const mustWait =
    statusOf(session) === 'pending' &&
    due.length === 0 &&
    (!!session.dialog || !(await hasMessageElsewhere(deps, session, own)));
  const { sessionId } = session;
  const line = isRecorded(session, call) ? undefined : `${sessionId} ${sideOf(session, call)}`;
  return { sessionId, mustWait, open: openQuestionIds(session), known, line };
}

async function watchUntilDone(
  deps: Dependencies,
  begun: Begun,
  call: WaitingCall,
  caller: Caller,
  { until = Infinity, signal, release, onWaiting }: WaitOptions,
): Promise<Delivered<Outcome>> {
  const { sessionId, mustWait, open } = begun;
  if (mustWait) onWaiting?.(sessionId, open);
  for (;;) {
    const signals = [signal ?? [], release ?? []].flat();
    const { pausedAt } = mustWait ? await endOfCall(deps, begun, call, signals) : call;
    try {
      const handover = await withinLimit({ until, signal }, (hasLeft) =>
        finishCall(deps, begun, call, caller, hasLeft),
      );
      const outcome = outcomeOf(deps, handover, caller);
      return pausedAt ? afterPause(outcome) : outcome;
    } catch (error) {
      const code = open.length > 0 && error instanceof AskfirstError ? error.code : undefined;
      if (code === 'not_found') throw new AskfirstError(code, DELETED);
      if (open.length === 0 || !isOutage(error)) throw error;
    }
    // A call outlasts an outage, or ends as "pending", which gives the agent the id to come back with.
    signal?.throwIfAborted();
    if (release?.aborted || Date.now() >= until) return outcomeInOutage(sessionId, open, caller);
    await sleep(Math.min(RETRY_READ_MS, until - Date.now()));
  }
}

/** A whole call: `begin` records it on a session, and it then waits and hands over what there is. */
export function runCall(
  deps: Dependencies,
  caller: Caller,
  options: WaitOptions,
  begin: (call: WaitingCall) => Promise<Session>,
): Promise<Delivered<Outcome>> {
  const { until, signal } = options;
  const call = newCall(deps, caller, until);
  const start = async (): Promise<Begun> => toBegun(deps, await begin(call), call, caller);
  return duringCall(deps, call, signal, async () =>
    watchUntilDone(deps, await withinLimit({ until }, start), call, caller, options),
  );
}

export async function wait(
  deps: Dependencies,
  { sessionId, reply }: WaitRequest,
  caller: Caller,
  options: WaitOptions,
): Promise<Delivered<Outcome>> {
  const begin = async (call: WaitingCall): Promise<Session> => {
    let isNewToPerson = false;
    const session = await changeSession(deps, sessionId, (stored) => {
      isNewToPerson = !stored.putToPerson && statusOf(stored) === 'pending';
      const claimed = withReply(claimedBy(deps, closedIfAbandoned(deps, stored), caller), reply);
      const put = { ...claimed, putToPerson: true, isShown: options.isShown || undefined };
      return withCalls(deps, isNewToPerson ? touched(put) : claimed, [call]);
    });
    if (isNewToPerson && waitsForPerson(session)) deps.onQuestionsWait?.();
    return session;
  };
  try {
    return await runCall(deps, caller, options, begin);
  } catch (error) {
    // An agent's sandbox may let a command read the store and not write to it.
    const mayObserve = caller.waitsBy === 'command' && !caller.isRemote && reply === undefined;
    if (!mayObserve || !isOutage(error)) throw error;
    return observe(deps, sessionId, caller, options);
  }
}
