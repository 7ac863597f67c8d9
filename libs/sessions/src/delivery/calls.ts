// The record that a waiting call keeps in its session, through which a person can pause or end it.
import { randomUUID } from 'node:crypto';
import type {
  Caller,
  ConversationRef,
  InboxSession,
  PauseRequest,
  Session,
  WaitingCall,
} from '@askfirst/protocol';
import { showToPerson } from '../reading/inbox';
import { changeIfPresent, changeSession, timestamp } from '../records';
import type { Dependencies } from '../types';
import { endOf, OWN_LEASE, thisProcess, unendedCalls } from './liveness';

/** For each process and side. Every call reads and writes the whole record, so it must stay small. */
const MOST_RECORDED = 8;

export function newCall(
  deps: Dependencies,
  { conversationId }: Caller,
  until: number | undefined,
): WaitingCall {
  return {
    id: randomUUID(),
    conversationId,
    process: thisProcess(deps),
    lease: OWN_LEASE,
    startedAt: timestamp(),
    until: until === undefined ? undefined : timestamp(until),
  };
}

export function isRecorded({ calls = [] }: Session, { id }: WaitingCall): boolean {
  return calls.some((call) => call.id === id);
}

/** The asker's calls have room of their own, so that onlookers never keep them off the record. */
export function sideOf({ conversation }: Session, { conversationId }: WaitingCall): string {
  return conversationId === conversation?.id ? 'asker' : 'onlooker';
}

/** Records those of the calls that it has room for. A hook's always, since its card depends on it. */
export function withCalls(deps: Dependencies, session: Session, added: WaitingCall[]): Session {
  const calls = unendedCalls(deps, session);
  const own = calls.filter(({ lease }) => lease === OWN_LEASE);
  const hasRoom = (call: WaitingCall): boolean =>
    own.filter((one) => sideOf(session, one) === sideOf(session, call)).length < MOST_RECORDED;
  const fitting = added.filter(
    (call) => !own.some(({ id }) => id === call.id) && (call.isHook || hasRoom(call)),
  );
  return fitting.length > 0 ? { ...session, calls: [...calls, ...fitting] } : session;
}

export function withoutCall(deps: Dependencies, session: Session, { id }: WaitingCall): Session {
  const calls = unendedCalls(deps, session).filter((call) => call.id !== id);
  return calls.length === session.calls?.length ? session : { ...session, calls };
}

/** Makes a conversation's calls return now, whichever session they wait on. */
export async function endCallsOf(deps: Dependencies, conversation: ConversationRef): Promise<void> {
  // A hook could pass the message on only by refusing what it waits for.
  const isOwn = ({ conversationId, isHook }: WaitingCall): boolean =>
    conversationId === conversation.id && !isHook;
  const end = ({ pausedAt, ...call }: WaitingCall): WaitingCall => ({
    ...call,
    until: timestamp(),
  });
  const change = (session: Session): Session => ({
    ...session,
    calls: unendedCalls(deps, session).map((call) => (isOwn(call) ? end(call) : call)),
  });
  const awaited = (await deps.store.findActive(conversation)).filter(({ calls }) =>
    calls?.some(isOwn),
  );
  await Promise.all(awaited.map(({ sessionId }) => changeIfPresent(deps, sessionId, change)));
}

export async function pause(
  deps: Dependencies,
  { sessionId, paused }: PauseRequest,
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
    calls: unendedCalls(deps, stored).map(paused ? hold : resume),
  }));
  return showToPerson(deps, session);
}
