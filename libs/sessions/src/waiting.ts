import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  AskfirstError,
  type InboxSession,
  openQuestionIds,
  type Outcome,
  type Session,
  statusOf,
  type WaitingCall,
  waitsForPerson,
} from '@askfirst/protocol';
import { handOver, type Handover, mayCollect, undoDelivery } from './delivery';
import { toInboxSession } from './inbox';
import { duringCall, endOf, hasLiveAsker, liveCalls, thisProcess } from './liveness';
import { isOutage, isUpgrade, LONGEST_TIMER_MS, withinLimit } from './outage';
import { afterPause, outcomeInOutage, outcomeOf } from './outcome';
import { changeSession, timestamp, touched } from './records';
import type { Fitted } from './room';
import type { Caller, Dependencies } from './types';

const RETRY_READ_MS = 1000;
const DELETED = 'Session not found: it was deleted while you waited. That is not consent';

export interface WaitOptions {
  /** When to return "pending", in milliseconds since 1970. Without it, never. */
  until?: number;
  /** The caller has left: the call rejects, and delivers nothing. */
  signal?: AbortSignal;
  /** The call should return now, as at its limit. */
  release?: AbortSignal;
  /** Called once if there are open questions to wait for. */
  onWaiting?(session: InboxSession): void;
}

function newCall({ asker }: Caller, { until }: WaitOptions): WaitingCall {
  return {
    id: randomUUID(),
    askerId: asker?.id,
    process: thisProcess(),
    startedAt: timestamp(),
    until: until === undefined ? undefined : timestamp(until),
  };
}

/** Resolves to the call as it was when it should end. The question lives in the store; this only watches it. */
function endOfCall(
  { store }: Dependencies,
  sessionId: string,
  call: WaitingCall,
  signals: AbortSignal[],
): Promise<WaitingCall> {
  return new Promise((resolve) => {
    let timer: NodeJS.Timeout | undefined;
    let hasEnded = false;
    // The person can pause it and so move its limit.
    let latest = call;

    const end = (): void => {
      hasEnded = true;
      clearTimeout(timer);
      stopWatching();
      signals.forEach((signal) => signal.removeEventListener('abort', end));
      resolve(latest);
    };

    const lookAgainWithin = (longestMs: number): void => {
      if (hasEnded) return;
      const remainingMs = endOf(latest) - Date.now();
      if (remainingMs <= 0) return end();
      clearTimeout(timer);
      timer = setTimeout(look, Math.min(remainingMs, longestMs));
    };

    const look = (): void =>
      void withinLimit({ until: endOf(latest) }, () => store.get(sessionId)).then(
        (session) => {
          const stored = session?.calls?.find(({ id }) => id === call.id);
          if (!session || !stored || statusOf(session) !== 'pending') return end();
          latest = stored;
          lookAgainWithin(LONGEST_TIMER_MS);
        },
        (error: unknown) => (isUpgrade(error) ? end() : lookAgainWithin(RETRY_READ_MS)),
      );

    const stopWatching = store.watch(look, sessionId);
    signals.forEach((signal) => signal.addEventListener('abort', end));
    if (signals.some(({ aborted }) => aborted)) end();
    else look();
  });
}

/** Takes the call off its session, and delivers what there is. */
async function finishCall(
  deps: Dependencies,
  sessionId: string,
  call: WaitingCall,
  caller: Caller,
  signal: AbortSignal | undefined,
): Promise<Handover> {
  let isCurrent = false;
  let beforeDelivery: Session | undefined;
  const end = (stored: Session): Session => {
    isCurrent = stored.calls?.some(({ id }) => id === call.id) ?? false;
    return { ...stored, calls: liveCalls(stored).filter(({ id }) => id !== call.id) };
  };
  const handover = await handOver(deps, sessionId, caller, end, (ended) => {
    const collects = isCurrent && !signal?.aborted && mayCollect(ended, caller);
    beforeDelivery = collects ? ended : undefined;
    return collects;
  });
  if (signal?.aborted && beforeDelivery) await undoDelivery(deps, beforeDelivery);
  signal?.throwIfAborted();
  return handover;
}

/** All that a call keeps of its session while it waits, since a session can take megabytes. */
interface Begun {
  sessionId: string;
  isPending: boolean;
  open: string[];
}

function announce(session: Session, { onWaiting }: WaitOptions): Begun {
  const isPending = statusOf(session) === 'pending';
  if (isPending) onWaiting?.(toInboxSession(session));
  return { sessionId: session.sessionId, isPending, open: openQuestionIds(session) };
}

async function watchUntilDone(
  deps: Dependencies,
  { sessionId, isPending, open }: Begun,
  call: WaitingCall,
  caller: Caller,
  { until = Infinity, signal, release }: WaitOptions,
): Promise<Fitted<Outcome>> {
  for (;;) {
    const signals = [signal ?? [], release ?? []].flat();
    const { pausedAt } = isPending ? await endOfCall(deps, sessionId, call, signals) : call;
    try {
      const handover = await withinLimit({ until, signal }, (hasLeft) =>
        finishCall(deps, sessionId, call, caller, hasLeft),
      );
      const outcome = outcomeOf(handover, deps.howToAnswer());
      return pausedAt ? afterPause(outcome) : outcome;
    } catch (error) {
      const code = isPending && error instanceof AskfirstError ? error.code : undefined;
      if (code === 'not_found') throw new AskfirstError(code, DELETED);
      if (!isPending || !isOutage(error)) throw error;
    }
    // A call outlasts an outage, or ends as "pending", which gives the agent the id to come back with.
    signal?.throwIfAborted();
    if (release?.aborted || Date.now() >= until) return outcomeInOutage(sessionId, open);
    await sleep(Math.min(RETRY_READ_MS, until - Date.now()));
  }
}

/** A whole call: `begin` records it on a session, and it then waits and delivers what there is. */
export function runCall(
  deps: Dependencies,
  caller: Caller,
  options: WaitOptions,
  begin: (call: WaitingCall) => Promise<Session>,
): Promise<Fitted<Outcome>> {
  const call = newCall(caller, options);
  return duringCall(call, options.signal, async () =>
    watchUntilDone(
      deps,
      announce(await withinLimit({ until: options.until }, () => begin(call)), options),
      call,
      caller,
      options,
    ),
  );
}

/** Records a caller's calls on a session. It becomes the asker if there is no live one. */
export function withCalls(session: Session, caller: Caller, calls: WaitingCall[]): Session {
  return {
    ...session,
    asker: hasLiveAsker(session) ? session.asker : (caller.asker ?? session.asker),
    calls: [...liveCalls(session), ...calls],
  };
}

/** Waits on any session. A generated one with open questions is thereby put to the person. */
export function wait(
  deps: Dependencies,
  sessionId: string,
  caller: Caller,
  options: WaitOptions,
): Promise<Fitted<Outcome>> {
  return runCall(deps, caller, options, async (call) => {
    let isNewToPerson = false;
    const session = await changeSession(deps, sessionId, (stored) => {
      isNewToPerson = !stored.putToPerson && statusOf(stored) === 'pending';
      const shown = isNewToPerson ? touched({ ...stored, putToPerson: true }) : stored;
      return withCalls(shown, caller, [call]);
    });
    if (isNewToPerson && waitsForPerson(session)) deps.notifier.questionsWait(session);
    return session;
  });
}

/** Holds the countdown of the calls that wait on a session, or lets it run on. */
export async function pause(
  deps: Dependencies,
  sessionId: string,
  paused: boolean,
): Promise<InboxSession> {
  const hold = (call: WaitingCall): WaitingCall => ({
    ...call,
    pausedAt: call.pausedAt ?? timestamp(),
  });
  const resume = (call: WaitingCall): WaitingCall => {
    const { pausedAt, until, ...running } = call;
    const heldMs = pausedAt ? Date.now() - Date.parse(pausedAt) : 0;
    return { ...running, until: until && timestamp(endOf(call, heldMs)) };
  };
  const session = await changeSession(deps, sessionId, (stored) => ({
    ...stored,
    calls: liveCalls(stored).map(paused ? hold : resume),
  }));
  return toInboxSession(session);
}
