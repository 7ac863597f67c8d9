import { AskfirstError, type Outcome, type Session, statusOf } from '@askfirst/protocol';
import { toInboxSession } from './inbox';
import { unspentOutcomeOf } from './outcome';
import { readSession } from './records';
import type { Dependencies } from './types';
import type { WaitOptions } from './waiting';

function untilClosed(deps: Dependencies, sessionId: string): Promise<Session> {
  let stopWatching: () => void;
  return new Promise<Session>((resolve, reject) => {
    const look = (): void =>
      void readSession(deps, sessionId).then(
        (session) => statusOf(session) !== 'pending' && resolve(session),
        reject,
      );
    stopWatching = deps.store.watch(look, sessionId);
    look();
  }).finally(() => stopWatching());
}

/** Waits without writing, as in an agent's sandbox. So the answers also come as `updates` later. */
export async function observe(
  deps: Dependencies,
  sessionId: string,
  { onWaiting }: Pick<WaitOptions, 'onWaiting'>,
): Promise<Outcome> {
  const session = await readSession(deps, sessionId);
  if (statusOf(session) === 'pending') {
    if (!session.putToPerson) {
      throw new AskfirstError(
        'store_unavailable',
        'The store cannot be written from here, so these questions cannot be put to the person. Call wait_for_answers',
      );
    }
    onWaiting?.(toInboxSession(session));
  }
  return unspentOutcomeOf(await untilClosed(deps, sessionId), deps.howToAnswer());
}
