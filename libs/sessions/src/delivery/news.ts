// What a conversation has not been told: taking it for a result, and acknowledging that result.
import {
  type Acknowledgement,
  type Caller,
  type CallOptions,
  type Conversation,
  type Delivered,
  type EventRef,
  eventsShortOf,
  hasReached,
  type News,
  type NewsRequest,
  type Session,
  type SessionEvent,
  type Stage,
} from '@askfirst/protocol';
import { projectKeyOf } from '../asking/origin';
import { changeIfPresent } from '../records';
import { withoutWritten } from '../remembering/due';
import type { Dependencies } from '../types';
import { belongsTo, conversationOf, isGone } from './conversations';
import { advanced } from './events';
import { readLiveness } from './liveness';
import { withinLimit } from './outage';
import { Room } from './room';
import { inOrder, spend, toLogged } from './spending';

/** The rest come with a later result. */
const MOST_AT_ONCE = 200;
const INHERITED_FOR_MS = 24 * 60 * 60 * 1000;

/**
 * An agent that restarts without a name for its chat must still learn that it worked from a wrong
 * guess. An approval that is still open would pass to it too, and later its yes.
 */
function isHeir(deps: Dependencies, session: Session, caller: Caller): boolean {
  return (
    isGone(deps, session) &&
    session.client === caller.client &&
    session.askedBy === deps.keyName &&
    !session.questions.some(({ kind }) => kind === 'confirm') &&
    Date.now() - Date.parse(session.lastUpdated) < INHERITED_FOR_MS
  );
}

async function findUntold(
  deps: Dependencies,
  own: Conversation,
  caller: Caller,
): Promise<Session[]> {
  const found = await deps.store.findUntold(
    own,
    caller.isConnection ? projectKeyOf(caller) : undefined,
  );
  const inherit = (session: Session): Session =>
    !belongsTo(session, own) && isHeir(deps, session, caller)
      ? { ...session, conversation: own }
      : session;
  const sessions = await Promise.all(
    found.map(async (session) =>
      inherit(session) === session ? session : changeIfPresent(deps, session.sessionId, inherit),
    ),
  );
  return sessions.filter((session): session is Session => !!session && belongsTo(session, own));
}

export async function takeNews(
  deps: Dependencies,
  { except = [] }: NewsRequest,
  caller: Caller,
  { signal }: CallOptions,
): Promise<Delivered<News>> {
  const own = conversationOf(deps, caller);
  if (!own) return { updates: [], messages: [], tooLarge: [] };
  // News comes with another call's result, which a locked store must not hold up.
  return withinLimit({ until: Date.now(), signal }, async (hasLeft) => {
    const sessions = await findUntold(deps, own, caller);
    const liveCalls = await readLiveness(deps, sessions);
    const unattended = sessions.filter((session) =>
      liveCalls(session).every(({ conversationId }) => conversationId !== own.id),
    );
    const due = inOrder(unattended, (session) => eventsShortOf(session, 'told'))
      .filter(
        ({ session, event }) =>
          !except.some((one) => one.sessionId === session.sessionId && one.seq === event.seq),
      )
      .slice(0, MOST_AT_ONCE);
    const room = new Room(caller.roomBytes);
    const fitting = due.filter((found) => room.takes(toLogged(found)));
    hasLeft?.throwIfAborted();
    const { events, failure, ...delivery } = await spend(deps, fitting, caller);
    return {
      updates: events.flatMap(({ kind, ...rest }) => ('questionId' in rest ? [rest] : [])),
      messages: events.flatMap(({ kind, ...rest }) => ('text' in rest ? [rest] : [])),
      tooLarge: due
        .filter((found) => found.event.kind === 'answer' && !fitting.includes(found))
        .map(({ session, event }) => ({ sessionId: session.sessionId, questionId: event.about })),
      ...delivery,
    };
  });
}

/** A client that can drop a result gets each event once more, and a third time if it may have left again. */
function stageAfter(event: SessionEvent, { mayBeDropped, wasBrief }: Acknowledgement): Stage {
  if (!mayBeDropped || hasReached(event, 'resent')) return 'told';
  if (!hasReached(event, 'sent')) return 'sent';
  return wasBrief ? 'told' : 'resent';
}

function withAnnounced(session: Session, announced: EventRef[]): Session {
  const numbers = announced
    .filter(({ sessionId }) => sessionId === session.sessionId)
    .map(({ seq }) => seq);
  if (numbers.length === 0) return session;
  const events = session.events?.map((event) =>
    numbers.includes(event.seq) ? { ...event, isAnnounced: true } : event,
  );
  return { ...session, events };
}

export async function acknowledge(
  deps: Dependencies,
  acknowledgement: Acknowledgement,
  caller: Caller,
): Promise<void> {
  const { receipt = [], announced = [], decisionsWritten = [] } = acknowledgement;
  const own = conversationOf(deps, caller);
  const change = (stored: Session): Session => {
    const isListed = ({ seq }: SessionEvent): boolean =>
      receipt.some((one) => one.sessionId === stored.sessionId && one.seq === seq);
    const told = belongsTo(stored, own)
      ? advanced(stored, (event) =>
          isListed(event) ? stageAfter(event, acknowledgement) : undefined,
        )
      : stored;
    return withoutWritten(
      belongsTo(stored, own) ? withAnnounced(told, announced) : told,
      decisionsWritten,
      caller,
    );
  };
  const sessionIds = new Set(
    [...receipt, ...announced, ...decisionsWritten].map(({ sessionId }) => sessionId),
  );
  await Promise.all([...sessionIds].map((sessionId) => changeIfPresent(deps, sessionId, change)));
}
