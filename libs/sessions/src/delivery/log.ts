// A conversation's log, for a caller that keeps the cursor itself.
import {
  AskfirstError,
  type Caller,
  type Conversation,
  type Delivered,
  type EventRef,
  eventsShortOf,
  hasReached,
  LIMITS,
  type LogPage,
  type LogRequest,
  type SessionEvent,
  type WaitOptions,
} from '@askfirst/protocol';
import type { Dependencies } from '../types';
import { conversationOf } from './conversations';
import { acknowledge } from './news';
import { Room } from './room';
import { inOrder, spend, toLogged } from './spending';
import { readUntil } from './watching-log';

/** The first events after a number that fit one reply, with no gap before the cursor. */
async function readAfter(
  deps: Dependencies,
  own: Conversation,
  after: number,
  isWanted: (event: SessionEvent) => boolean,
  caller: Caller,
): Promise<Delivered<LogPage>> {
  const { sessions, upTo } = await deps.store.readLog(own, after);
  const logged = inOrder(sessions, ({ events = [] }) =>
    events.filter((event) => event.seq > after && event.seq <= upTo && isWanted(event)),
  );
  const room = new Room(caller.roomBytes ?? LIMITS.resultBytes);
  const firstLeft = logged.find((found, index) => !room.takes(toLogged(found)) && index > 0);
  const cursor = firstLeft ? firstLeft.event.seq - 1 : upTo;
  const wanted = logged.filter(({ event }) => event.seq <= cursor);
  const { events, failure, receipt, ...delivery } = await spend(deps, wanted, caller);
  if (failure) throw failure;
  // Changed and deleted answers leave numbers with no event.
  const mayHaveMore = events.length === 0 && cursor > after;
  return mayHaveMore
    ? readAfter(deps, own, cursor, isWanted, caller)
    : { events, cursor, ...delivery };
}

/** Acknowledges up to `after`, and resolves to where reading starts. */
async function startOfLog(
  deps: Dependencies,
  own: Conversation,
  after: number | undefined,
  caller: Caller,
): Promise<number> {
  const { upTo: last } = await deps.store.readLog(own, Number.MAX_SAFE_INTEGER);
  const untold = inOrder(await deps.store.findUntold(own), (session) =>
    eventsShortOf(session, 'told'),
  );
  if (after === undefined) return Math.min(last, (untold[0]?.event.seq ?? Infinity) - 1);
  // A number that no event has yet must not acknowledge the one that gets it.
  const start = Math.min(after, last);
  const receipt = untold
    .filter(({ event }) => event.seq <= start)
    .map(({ session, event }): EventRef => ({ sessionId: session.sessionId, seq: event.seq }));
  await acknowledge(deps, { receipt }, caller);
  return start;
}

export async function readEvents(
  deps: Dependencies,
  { after, seconds = 0 }: LogRequest,
  caller: Caller,
  options: Pick<WaitOptions, 'signal' | 'release'>,
): Promise<Delivered<LogPage>> {
  const own = conversationOf(deps, caller);
  if (!own) throw new AskfirstError('invalid_input', 'conversationId is required');
  const isWanted = (event: SessionEvent): boolean =>
    after !== undefined || !hasReached(event, 'told');
  const start = await startOfLog(deps, own, after, caller);
  const read = (): Promise<Delivered<LogPage>> => readAfter(deps, own, start, isWanted, caller);
  return readUntil(deps, own, { ...options, seconds }, read, ({ events }) => events.length > 0);
}
