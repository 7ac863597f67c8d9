// Messages: a person's words that answer no question, and the agent's replies.
import { randomUUID } from 'node:crypto';
import {
  type Answer,
  AskfirstError,
  commentsText,
  type InboxSession,
  isBlank,
  LIMITS,
  type MessageRequest,
  type Session,
  type StoredMessage,
} from '@askfirst/protocol';
import { isGranted } from '../asking/dialogs';
import { endCallsOf } from '../delivery/calls';
import { withEvents } from '../delivery/events';
import { readLiveness } from '../delivery/liveness';
import { showToPerson } from '../reading/inbox';
import { changeSession, timestamp, touched } from '../records';
import type { Dependencies } from '../types';

function withMessage(session: Session, message: Omit<StoredMessage, 'sentAt'>): Session {
  const { messages = [] } = session;
  if (messages.length >= LIMITS.exchangesPerSession) {
    throw new AskfirstError(
      'limit_exceeded',
      `A session holds at most ${LIMITS.exchangesPerSession} messages`,
    );
  }
  return touched({ ...session, messages: [...messages, { ...message, sentAt: timestamp() }] });
}

/** Only a person's message can be replied to, so an agent cannot add to a card that nobody asked about. */
export function withReply(session: Session, text: string | undefined): Session {
  const last = session.messages?.at(-1);
  if (text === undefined || isBlank(text)) return session;
  // A retry, or a model that repeats its arguments.
  if (last?.isReply && last.text === text) return session;
  if (!last || last.isReply) {
    throw new AskfirstError(
      'invalid_input',
      'reply: the person has no unanswered message in this session. Wait without it',
    );
  }
  return withMessage(session, { id: randomUUID(), text, isReply: true });
}

/** A client takes no words with its permission, so those that came with a yes follow as a message. */
export function withWordsOfYes(session: Session, [given]: Answer[]): Session {
  if (!given || !isGranted(session)) return session;
  const { note, comments, images, answeredBy } = given;
  const text = [note, comments && commentsText(comments), images && 'See the images of my answer.']
    .filter(Boolean)
    .join('\n\n');
  if (text === '') return session;
  const id = randomUUID();
  return withEvents(withMessage(session, { id, text, from: answeredBy }), [
    { kind: 'message', about: id },
  ]);
}

export async function tell(
  deps: Dependencies,
  { sessionId, text, id = randomUUID() }: MessageRequest,
): Promise<InboxSession> {
  if (isBlank(text)) throw new AskfirstError('invalid_input', 'text must not be blank');
  let isNew = false;
  const session = await changeSession(deps, sessionId, (stored) => {
    const earlier = stored.messages?.find((message) => message.id === id);
    if (earlier && earlier.text !== text) {
      throw new AskfirstError('invalid_input', 'id is that of another message');
    }
    isNew = !earlier;
    if (earlier) return stored;
    return withEvents(withMessage(stored, { id, text, from: deps.keyName }), [
      { kind: 'message', about: id },
    ]);
  });
  const { conversation } = session;
  const calls = (await readLiveness(deps, [session]))(session);
  if (
    isNew &&
    conversation &&
    !calls.some(({ conversationId }) => conversationId === conversation.id)
  ) {
    // The message is stored. If this fails, it comes when those calls end by themselves.
    await endCallsOf(deps, conversation).catch(() => undefined);
  }
  return showToPerson(deps, session);
}
