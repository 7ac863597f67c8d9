import {
  AskfirstError,
  type InboxSession,
  messageOf,
  type PersonClient,
  type Question,
} from '@askfirst/protocol';
import { describeAnswer } from './describe';
import type { Reply } from './state/form';

/** The session as it is now, or undefined if it is gone. */
export async function reread(
  person: PersonClient,
  sessionId: string,
): Promise<InboxSession | undefined> {
  try {
    return await person.read(sessionId);
  } catch (error) {
    if (error instanceof AskfirstError && error.code === 'not_found') return undefined;
    throw error;
  }
}

/** What happened to a question, and who did it. Undefined while it is open. */
export function whyClosed(session: InboxSession | undefined, { id }: Question): string | undefined {
  if (!session) return 'This question is gone.';
  if (session.open.includes(id)) return undefined;
  const by = (name?: string): string => (name ? `by ${name}` : 'elsewhere');
  const answer = session.answers.find((one) => one.questionId === id && one.source !== 'assumed');
  if (answer) return `Answered ${by(answer.answeredBy)}: ${describeAnswer(answer)}`;
  if (session.status !== 'declined' || session.withdrawn?.includes(id)) {
    return 'The agent withdrew this.';
  }
  return `Declined ${by(session.declinedBy)}${session.reason ? `: ${session.reason}` : '.'}`;
}

export type Sendable = Exclude<Reply, { action: 'back' | 'postpone' }>;
export type Receipt = { warnings: string[] } | { why: string; isClosed: boolean };

const CLOSED = ['already_answered', 'session_closed', 'not_found'];

/** Never rejects, since the person's words must outlast any failure. */
export async function send(
  person: PersonClient,
  {
    sessionId,
    question,
    mayRevise,
  }: { sessionId: string; question: Question; mayRevise?: boolean },
  reply: Sendable,
): Promise<Receipt> {
  try {
    if ('answer' in reply) {
      return await person.answer({ sessionId, answers: [{ ...reply.answer, replace: mayRevise }] });
    }
    await person.decline({ sessionId, reason: reply.reason });
    return { warnings: [] };
  } catch (error) {
    const isClosed = error instanceof AskfirstError && CLOSED.includes(error.code);
    const why = isClosed
      ? await reread(person, sessionId).then((now) => whyClosed(now, question), messageOf)
      : undefined;
    return { why: why ?? messageOf(error), isClosed };
  }
}
