// Spending events that lie in several sessions of one conversation.
import type { Caller, Delivery, LogPage, Session, SessionEvent } from '@askfirst/protocol';
import { changeIfPresent } from '../records';
import type { Dependencies } from '../types';
import { belongsTo, conversationOf } from './conversations';
import { advanced, toMessage, toUpdate } from './events';
import { deliveryOf } from './hand-over';

type LoggedEvent = LogPage['events'][number];

interface Found {
  session: Session;
  event: SessionEvent;
}

export function toLogged({ session, event }: Found): LoggedEvent {
  return event.kind === 'message'
    ? { kind: event.kind, ...toMessage(session, event) }
    : { kind: event.kind, ...toUpdate(session, event) };
}

export function inOrder(
  sessions: Session[],
  eventsOf: (session: Session) => SessionEvent[],
): Found[] {
  return sessions
    .flatMap((session) => eventsOf(session).map((event) => ({ session, event })))
    .sort((one, other) => one.event.seq - other.event.seq);
}

/** Those that are still there, as they were. A session that can't be written keeps its own for later. */
export async function spend(
  deps: Dependencies,
  wanted: Found[],
  caller: Caller,
): Promise<Delivery & { events: LoggedEvent[]; failure?: unknown }> {
  const own = conversationOf(deps, caller);
  const numbers = new Set(wanted.map(({ event }) => event.seq));
  const isWanted = ({ seq }: SessionEvent): boolean => numbers.has(seq);
  const received = (session: Session): Session =>
    belongsTo(session, own)
      ? advanced(session, (event) => (isWanted(event) ? 'received' : undefined))
      : session;
  let failure: unknown;
  const spendIn = async (read: Session): Promise<Session[]> => {
    let before: Session | undefined = read;
    if (received(read) !== read) {
      before = undefined;
      try {
        await changeIfPresent(deps, read.sessionId, (stored) => received((before = stored)));
      } catch (error) {
        failure = error;
        return [];
      }
    }
    return before && belongsTo(before, own) ? [before] : [];
  };
  const sessions = (
    await Promise.all([...new Set(wanted.map(({ session }) => session))].map(spendIn))
  ).flat();
  const eventsOf = ({ events = [] }: Session): SessionEvent[] => events.filter(isWanted);
  const deliveries = sessions.map((session) =>
    deliveryOf(deps, session, eventsOf(session), caller),
  );
  const decisionsDue = deliveries.flatMap((delivery) => delivery.decisionsDue ?? []);
  return {
    events: inOrder(sessions, eventsOf).map(toLogged),
    receipt: deliveries.flatMap(({ receipt = [] }) => receipt),
    ...(decisionsDue.length > 0 && { decisionsDue }),
    failure,
  };
}
