import {
  AskfirstError,
  type InboxSession,
  messageOf,
  MOVED_ON,
  type PersonAnswer,
  type PersonClient,
  type Question,
} from '@askfirst/protocol';
import { personsAnswer, UNCHANGEABLE, withAttached } from './changing';
import { describeAnswer } from './describe';
import type { Offer, Reply } from './state/form';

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
function whyClosed(session: InboxSession | undefined, { id }: Question): string | undefined {
  if (!session) return 'This question is gone.';
  if (session.open.includes(id)) return undefined;
  const by = (name?: string): string => (name ? `by ${name}` : 'elsewhere');
  const answer = session.answers.find((one) => one.questionId === id && one.source !== 'assumed');
  if (answer) return `Answered ${by(answer.answeredBy)}: ${describeAnswer(answer)}`;
  if (session.status !== 'declined' || session.withdrawn?.includes(id)) {
    return session.dialog ? MOVED_ON : 'The agent withdrew this.';
  }
  return `Declined ${by(session.declinedBy)}${session.reason ? `: ${session.reason}` : '.'}`;
}

/** What a card is for. */
export interface Errand {
  session: InboxSession;
  question: Question;
  offer: Offer;
  /** They answered it here, and may answer again. */
  mayRevise?: boolean;
}

/** Why a card can send nothing any more. Undefined while it can. */
export function whyOver(now: InboxSession | undefined, errand: Errand): string | undefined {
  const { question, offer, mayRevise } = errand;
  if (!now) return whyClosed(now, question);
  if (offer.earlier) return now.changeable.includes(question.id) ? undefined : UNCHANGEABLE;
  return offer.changeable || mayRevise ? undefined : whyClosed(now, question);
}

type Answering = Extract<Reply, { answer: unknown }>;
export type Sendable =
  Answering | { action: 'decline'; reason: string } | { message: string; id: string };
type Receipt = { session: InboxSession; warnings: string[] } | { why: string; isClosed: boolean };

const CLOSED = ['already_answered', 'session_closed', 'not_found'];

async function toAnswer(
  person: PersonClient,
  { session, question, offer, mayRevise }: Errand,
  { answer, keepsAttached }: Answering,
): Promise<PersonAnswer> {
  const earlier = offer.earlier && personsAnswer(session, question.id);
  if (!earlier) return { ...answer, replace: mayRevise };
  // Only a box that the person unticked takes a decision away.
  const remember = answer.remember || (offer.earlier?.isRemembered ? false : undefined);
  const change = { ...answer, remember, replace: true };
  return keepsAttached ? withAttached(person, session.sessionId, change, earlier) : change;
}

/** Never rejects, since the person's words must outlast any failure. */
export async function send(
  person: PersonClient,
  errand: Errand,
  reply: Sendable,
): Promise<Receipt> {
  const { sessionId } = errand.session;
  try {
    if ('answer' in reply) {
      const answers = [await toAnswer(person, errand, reply)];
      const { warnings, ...session } = await person.answer({ sessionId, answers });
      return { session, warnings };
    }
    const session = await ('message' in reply
      ? person.tell({ sessionId, text: reply.message, id: reply.id })
      : person.decline({ sessionId, reason: reply.reason }));
    return { session, warnings: [] };
  } catch (error) {
    const isClosed = error instanceof AskfirstError && CLOSED.includes(error.code);
    const why = isClosed
      ? await reread(person, sessionId).then((now) => whyOver(now, errand), messageOf)
      : undefined;
    return { why: why ?? messageOf(error), isClosed };
  }
}
