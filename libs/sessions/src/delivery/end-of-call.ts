// Watching a session and the clock, until a waiting call should end.
import { type Session, statusOf, type WaitingCall } from '@askfirst/protocol';
import { changeIfPresent } from '../records';
import type { Dependencies } from '../types';
import { withCalls } from './calls';
import { joinLine } from './line';
import { endOf } from './liveness';
import { isUpgrade, withinLimit } from './outage';

export const RETRY_READ_MS = 1000;
/** A timer stands still while a machine sleeps, so the clock is read this often too. */
const CLOCK_CHECK_MS = 2000;

/** All that a call keeps of its session while it waits, since a session can take megabytes. */
export interface Begun {
  sessionId: string;
  mustWait: boolean;
  open: string[];
  /** Ids of the messages that the caller had before. Any other from the person ends the call. */
  known: Set<string>;
  /** The line that it stands in, for as long as the session's record has no room for it. */
  line?: string;
}

function isOver(session: Session, known: Set<string>): boolean {
  const hasNewMessage = session.messages?.some(({ id, isReply }) => !isReply && !known.has(id));
  return hasNewMessage || statusOf(session) !== 'pending';
}

/** Resolves to the call as it was when it should end. */
export function endOfCall(
  deps: Dependencies,
  begun: Begun,
  call: WaitingCall,
  signals: AbortSignal[],
): Promise<WaitingCall> {
  const { store } = deps;
  const { sessionId, known } = begun;
  return new Promise((resolve) => {
    let stopWatching: (() => void) | undefined;
    let leaveLine = (): void => undefined;
    let timer: NodeJS.Timeout | undefined;
    let hasEnded = false;
    // The person can pause it and so move its limit.
    let latest = call;
    const clockOffset = Date.now() - performance.now();

    const end = (): void => {
      hasEnded = true;
      clearTimeout(timer);
      // In this order, so that the store's feed of changes goes on running for the next in line.
      leaveLine();
      stopWatching?.();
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

    const read = async (): Promise<Session | undefined> => {
      const session = await store.get(sessionId);
      const record = (stored: Session): Session =>
        begun.line && !hasEnded && !isOver(stored, known)
          ? withCalls(deps, stored, [call])
          : stored;
      return session && record(session) !== session
        ? changeIfPresent(deps, sessionId, record)
        : session;
    };

    const look = (): void => {
      // A read that began before the call was recorded may end after it.
      const wasInLine = begun.line !== undefined;
      void withinLimit({ until: endOf(latest) }, read).then(
        (session) => {
          const stored = session?.calls?.find(({ id }) => id === call.id);
          if (!session || isOver(session, known) || (!stored && !wasInLine)) return end();
          if (stored) {
            latest = stored;
            begun.line = undefined;
            leaveLine();
          }
          checkClock();
        },
        (error: unknown) => (isUpgrade(error) ? end() : checkClock(RETRY_READ_MS)),
      );
    };

    const watch = (): void => {
      stopWatching = store.watch(look, sessionId);
      look();
    };

    if (signals.some(({ aborted }) => aborted)) return end();
    signals.forEach((signal) => signal.addEventListener('abort', end));
    if (!begun.line) return watch();
    leaveLine = joinLine(store, begun.line, watch);
    checkClock();
  });
}
