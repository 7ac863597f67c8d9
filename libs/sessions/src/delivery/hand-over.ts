// Handing a session's answers to a caller. That spends them; only a later acknowledgement tells them.
import {
  type Answer,
  type Caller,
  type Delivery,
  type HandedAnswer,
  hasReached,
  type Message,
  type Session,
  type SessionEvent,
  type Stage,
} from '@askfirst/protocol';
import { isSpentApproval } from '../answering/changing';
import { isGranted } from '../asking/dialogs';
import { changeSession } from '../records';
import { decisionsDueFor } from '../remembering/due';
import type { Dependencies } from '../types';
import { belongsTo, conversationOf } from './conversations';
import { advanced, eventOfQuestion, toMessage, unjoinableIfDone } from './events';
import { Room } from './room';

/** What one result holds of a session. */
export interface Handover {
  session: Session;
  answers: HandedAnswer[];
  messages: Message[];
  delivery: Delivery;
}

/** `waiting` has the messages too, and counts as received whoever the caller is. */
type Purpose = 'waiting' | 'reading';

/** New pieces get room first, so that a repeat of the call brings the rest. */
function newFirst<Piece>(
  pieces: Piece[],
  eventOf: (piece: Piece) => SessionEvent | undefined,
): Piece[] {
  const rank = (piece: Piece): number => {
    const event = eventOf(piece);
    return Number(!event || hasReached(event, 'received'));
  };
  return pieces.toSorted((one, other) => rank(one) - rank(other));
}

/** Its own conversation gets each message until it is told. Others have no cursor, and get all. */
function fittingMessages(session: Session, isOwn: boolean, room: Room): SessionEvent[] {
  const due = (session.events ?? []).filter(
    (event) => event.kind === 'message' && !(isOwn && hasReached(event, 'told')),
  );
  const fitting = newFirst(due, (event) => event).filter((event) =>
    room.takes(toMessage(session, event)),
  );
  return due.filter((event) => fitting.includes(event));
}

/** A read by anyone but the asker may be a dashboard's, which the person must not take for the agent's. */
export function stageOfReading(deps: Dependencies, session: Session, caller: Caller): Stage {
  const isAsker = !session.conversation || belongsTo(session, conversationOf(deps, caller));
  return isAsker ? 'received' : 'spent';
}

/** What a caller is to do about these events of a session, once its result holds them. */
export function deliveryOf(
  deps: Dependencies,
  session: Session,
  events: SessionEvent[],
  caller: Caller,
): Delivery {
  const { sessionId } = session;
  const isOwn = belongsTo(session, conversationOf(deps, caller));
  const untold = isOwn ? events.filter((event) => !hasReached(event, 'told')) : [];
  const decisionsDue = decisionsDueFor(session, caller);
  return {
    ...(untold.length > 0 && { receipt: untold.map(({ seq }) => ({ sessionId, seq })) }),
    ...(decisionsDue.length > 0 && { decisionsDue }),
  };
}

/** An approval that an earlier release handed out has no event. */
function isRepeat(session: Session, answer: Answer): boolean {
  if (answer.source !== 'person') return false;
  const event = eventOfQuestion(session, answer.questionId);
  return event ? hasReached(event, 'spent') : isSpentApproval(session, answer);
}

/** The pure rule. Its `session` is the one to store. */
export function planHandover(
  deps: Dependencies,
  session: Session,
  caller: Caller,
  purpose: Purpose,
): Handover {
  const room = new Room(caller.roomBytes);
  const isOwn = belongsTo(session, conversationOf(deps, caller));
  // A hook can pass on no words with its yes, so they wait for the conversation's next news.
  const messages =
    purpose === 'waiting' && !isGranted(session) ? fittingMessages(session, isOwn, room) : [];
  const omitted = newFirst(session.answers, ({ questionId }) =>
    eventOfQuestion(session, questionId),
  )
    .filter((answer) => !room.takes(answer))
    .map(({ questionId }) => questionId);
  const events = (session.events ?? []).filter((event) =>
    event.kind === 'message' ? messages.includes(event) : !omitted.includes(event.about),
  );
  const stage = purpose === 'waiting' ? 'received' : stageOfReading(deps, session, caller);
  return {
    session: unjoinableIfDone(
      advanced(session, (event) => (events.includes(event) ? stage : undefined)),
    ),
    answers: session.answers
      .filter(({ questionId }) => !omitted.includes(questionId))
      .map((answer) => (isRepeat(session, answer) ? { ...answer, repeat: true } : answer)),
    messages: messages.map((event) => toMessage(session, event)),
    delivery: {
      ...(omitted.length > 0 && { omitted }),
      ...deliveryOf(deps, session, events, caller),
    },
  };
}

/** One write: `change`, and then the hand-over. */
export async function handOver(
  deps: Dependencies,
  sessionId: string,
  caller: Caller,
  purpose: Purpose,
  change: (session: Session) => Session = (session) => session,
): Promise<Handover> {
  let planned!: Handover;
  await changeSession(deps, sessionId, (stored) => {
    planned = planHandover(deps, change(stored), caller, purpose);
    return planned.session;
  });
  return planned;
}

/** For a session that was just read or written. It is written only if it holds something new. */
export async function collectFrom(
  deps: Dependencies,
  session: Session,
  caller: Caller,
  purpose: Purpose,
): Promise<Handover> {
  const planned = planHandover(deps, session, caller, purpose);
  return planned.session === session ? planned : handOver(deps, session.sessionId, caller, purpose);
}
