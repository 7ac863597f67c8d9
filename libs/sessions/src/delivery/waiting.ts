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
import { newCall, withCalls } from './calls';
import { belongsTo, claimedBy, conversationOf, getsNewsWithResults } from './conversations';
import { handOver, type Handover } from './hand-over';
import { duringCall, endOf, unendedCalls } from './liveness';
import { observe } from './observing';
import { isOutage, isUpgrade, withinLimit } from './outage';
import { afterPause, outcomeInOutage, outcomeOf } from './outcome';

const RETRY_READ_MS = 1000;
/** A timer stands still while a machine sleeps, so the clock is read this often too. */
const CLOCK_CHECK_MS = 2000;
const DELETED = 'Session not found: it was deleted while you waited. That is not consent';

/** All that a call keeps of its session while it waits, since a session can take megabytes. */
interface Begun {
  sessionId: string;
  mustWait: boolean;
  open: string[];
  /** Ids of the messages that the caller had before. Any other from the person ends the call. */
  known: Set<string>;
}

function hasNewMessage({ messages = [] }: Session, known: Set<string>): boolean {
  return messages.some(({ id, isReply }) => !isReply && !known.has(id));
}

/** Resolves to the call as it was when it should end. */
function endOfCall(
  { store }: Dependencies,
  { sessionId, known }: Begun,
  call: WaitingCall,
  signals: AbortSignal[],
): Promise<WaitingCall> {
  return new Promise((resolve) => {
    let timer: NodeJS.Timeout | undefined;
    let hasEnded = false;
    // The person can pause it and so move its limit.
    let latest = call;
    const clockOffset = Date.now() - performance.now();

    const end = (): void => {
      hasEnded = true;
      clearTimeout(timer);
      stopWatching();
      signals.forEach((signal) => signal.removeEventListener('abort', end));
      resolve(latest);
    };

    const checkClock = (lookWithinMs = Infinity): void => {
      if (hasEnded) return;
      // A clock that is set back must not make the call outstay its client.
      const remainingMs = endOf(latest) - Math.max(Date.now(), clockOffset + performance.now());
      if (remainingMs <= 0) return end();
      const looksInMs = Math.min(remainingMs, lookWithinMs);
      clearTimeout(timer);
      timer =
        looksInMs <= CLOCK_CHECK_MS
          ? setTimeout(look, looksInMs)
          : setTimeout(checkClock, CLOCK_CHECK_MS);
    };

    const look = (): void =>
      void withinLimit({ until: endOf(latest) }, () => store.get(sessionId)).then(
        (session) => {
          const stored = session?.calls?.find(({ id }) => id === call.id);
          if (
            !session ||
            !stored ||
            statusOf(session) !== 'pending' ||
            hasNewMessage(session, known)
          ) {
            return end();
          }
          latest = stored;
          checkClock();
        },
        (error: unknown) => (isUpgrade(error) ? end() : checkClock(RETRY_READ_MS)),
      );

    const stopWatching = store.watch(look, sessionId);
    signals.forEach((signal) => signal.addEventListener('abort', end));
    if (signals.some(({ aborted }) => aborted)) end();
    else look();
  });
}

/** Takes the call off its session, and hands over what there is. */
async function finishCall(
  deps: Dependencies,
  sessionId: string,
  call: WaitingCall,
  caller: Caller,
  signal: AbortSignal | undefined,
): Promise<Handover> {
  const withoutCall = (stored: Session): Session =>
    closedIfAbandoned(deps, {
      ...stored,
      calls: unendedCalls(deps, stored).filter(({ id }) => id !== call.id),
    });
  let isCurrent = false;
  try {
    const handover = await handOver(deps, sessionId, caller, 'waiting', (stored) => {
      signal?.throwIfAborted();
      isCurrent = stored.calls?.some(({ id }) => id === call.id) ?? false;
      return withoutCall(stored);
    });
    signal?.throwIfAborted();
    // A repeat has taken the call's place, so its client has probably dropped it.
    return isCurrent ? handover : { ...handover, delivery: { ...handover.delivery, receipt: [] } };
  } catch (error) {
    if (signal?.aborted) await changeSession(deps, sessionId, withoutCall);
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

async function toBegun(deps: Dependencies, session: Session, caller: Caller): Promise<Begun> {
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
  return { sessionId: session.sessionId, mustWait, open: openQuestionIds(session), known };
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
        finishCall(deps, sessionId, call, caller, hasLeft),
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
  const start = async (): Promise<Begun> => toBegun(deps, await begin(call), caller);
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
