import {
  AskfirstError,
  type Caller,
  openQuestionIds,
  type Outcome,
  type Session,
  statusOf,
  type WaitOptions,
} from '@askfirst/protocol';
import { readSession } from '../records';
import type { Dependencies } from '../types';
import { planHandover } from './hand-over';
import { LONGEST_TIMER_MS } from './outage';
import { unspentOutcomeOf } from './outcome';

function hasNews(session: Session): boolean {
  return (
    statusOf(session) !== 'pending' ||
    !!session.events?.some(({ kind, stage }) => kind === 'message' && stage === 'new')
  );
}

function untilNews(deps: Dependencies, sessionId: string, until = Infinity): Promise<Session> {
  let stopWatching: () => void;
  let timer: NodeJS.Timeout | undefined;
  return new Promise<Session>((resolve, reject) => {
    const look = (): void =>
      void readSession(deps, sessionId).then((session) => {
        const remainingMs = until - Date.now();
        if (hasNews(session) || remainingMs <= 0) return resolve(session);
        clearTimeout(timer);
        timer = setTimeout(look, Math.min(remainingMs, LONGEST_TIMER_MS)).unref();
      }, reject);
    stopWatching = deps.store.watch(look, sessionId);
    look();
  }).finally(() => {
    clearTimeout(timer);
    stopWatching();
  });
}

/** Waits without writing, so it spends nothing. */
export async function observe(
  deps: Dependencies,
  sessionId: string,
  caller: Caller,
  { until, onWaiting }: WaitOptions,
): Promise<Outcome> {
  const session = await readSession(deps, sessionId);
  if (statusOf(session) === 'pending') {
    if (!session.putToPerson) {
      throw new AskfirstError(
        'store_unavailable',
        'The store cannot be written from here, so these questions cannot be put to the person. Call wait_for_answers',
      );
    }
    onWaiting?.(sessionId, openQuestionIds(session));
  }
  const handover = planHandover(deps, await untilNews(deps, sessionId, until), caller, 'waiting');
  return unspentOutcomeOf(deps, { ...handover, delivery: {} }, { waitsBy: 'tool' });
}
