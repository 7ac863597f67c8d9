// How a conversation stands, for a hook that must decide whether there is anything to do.
import {
  AskfirstError,
  type Caller,
  type EventRef,
  eventsShortOf,
  hasReached,
  type LookRequest,
  type Overview,
  type Session,
  statusOf,
  type WaitOptions,
} from '@askfirst/protocol';
import { isAwayForAgent } from '../answering/away';
import type { Dependencies } from '../types';
import { conversationOf } from './conversations';
import { readUntil } from './watching-log';

/**
 * Half a batch is no reason to start a turn, but a message or a correction is. While the agent is
 * stopped, a call of its that still waits has been left, and so has whatever that call is given.
 */
function dueIn(session: Session, since: number): EventRef[] {
  const isDone = statusOf(session) !== 'pending';
  return eventsShortOf(session, 'told')
    .filter((event) => !event.isAnnounced && (event.seq > since || !hasReached(event, 'received')))
    .filter(({ kind, isCorrection }) => isDone || isCorrection || kind === 'message')
    .map(({ seq }) => ({ sessionId: session.sessionId, seq }));
}

export async function look(
  deps: Dependencies,
  { seconds = 0, onlyIfAway, since = Infinity }: LookRequest,
  caller: Caller,
  options: Pick<WaitOptions, 'signal' | 'release'>,
): Promise<Overview> {
  const own = conversationOf(deps, caller);
  if (!own) throw new AskfirstError('invalid_input', 'conversationId is required');
  const read = async (): Promise<Overview> => {
    const [away, active, { upTo }] = await Promise.all([
      isAwayForAgent(deps),
      deps.store.findActive(own),
      deps.store.readLog(own, Number.MAX_SAFE_INTEGER),
    ]);
    return {
      away,
      hasAsked: active.length > 0 || upTo > 0,
      lastSeq: upTo,
      dialogs: active.flatMap((session) =>
        session.dialog && statusOf(session) === 'pending'
          ? [{ sessionId: session.sessionId, ...session.dialog }]
          : [],
      ),
      due: onlyIfAway && !away ? [] : active.flatMap((session) => dueIn(session, since)),
    };
  };
  return readUntil(deps, own, { ...options, seconds }, read, ({ due }) => due.length > 0);
}
