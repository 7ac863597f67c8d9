// Which chat a session belongs to, and when it may pass to another.
import type { Caller, Conversation, ConversationRef, Session } from '@askfirst/protocol';
import { changeIfPresent } from '../records';
import type { Dependencies } from '../types';
import { isAlive, thisProcess } from './liveness';

/** The process of a remote client, which is gone only once it has said so. */
const ELSEWHERE = { machine: '', pid: 0 };

export function conversationOf(deps: Dependencies, caller: Caller): Conversation | undefined {
  const { conversationId: id, isConnection } = caller;
  if (id === undefined) return undefined;
  const process = caller.isRemote ? ELSEWHERE : thisProcess(deps);
  return { id, keyName: deps.keyName, process: isConnection ? process : undefined };
}

/** The tools and REST add a conversation's news to each result. A program that calls a client takes it itself. */
export function getsNewsWithResults({ conversationId, waitsBy = 'method' }: Caller): boolean {
  return conversationId !== undefined && waitsBy !== 'method';
}

export function belongsTo({ conversation }: Session, own: ConversationRef | undefined): boolean {
  return !!own && conversation?.id === own.id && conversation.keyName === own.keyName;
}

/** Only a chat that ends with its process or connection can be known to be gone. */
export function isGone(deps: Dependencies, { conversation }: Session): boolean {
  if (!conversation?.process) return false;
  return conversation.disconnected === true || !isAlive(deps, conversation.process);
}

/** A yes or no to an approval goes to the chat that asked, and is never passed to a successor unasked. */
export function holdsApproval({ answers, questions }: Session): boolean {
  return answers.some(({ questionId }) =>
    questions.some(({ id, kind }) => id === questionId && kind === 'confirm'),
  );
}

/** For a caller that names the session: it takes over a draft, or one that has no living chat. */
export function claimedBy(deps: Dependencies, session: Session, caller: Caller): Session {
  const own = conversationOf(deps, caller);
  const isFree = !session.putToPerson || !session.conversation || isGone(deps, session);
  return own && (isFree || belongsTo(session, own)) ? { ...session, conversation: own } : session;
}

export async function setConnected(
  deps: Dependencies,
  isConnected: boolean,
  caller: Caller,
): Promise<void> {
  const own = conversationOf(deps, caller);
  if (!own) return;
  const conversation = isConnected ? own : { ...own, disconnected: true };
  const mark = (session: Session): Session =>
    belongsTo(session, own) ? { ...session, conversation } : session;
  const sessions = await deps.store.findActive(own);
  await Promise.all(sessions.map(({ sessionId }) => changeIfPresent(deps, sessionId, mark)));
}
