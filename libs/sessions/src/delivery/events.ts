// The pure rules of a session's events: adding them, moving them on, and what each one says.
import {
  type Answer,
  answerText,
  eventsShortOf,
  hasReached,
  type Message,
  type Session,
  type SessionEvent,
  type Stage,
  statusOf,
  UNNUMBERED,
  type Update,
} from '@askfirst/protocol';
import { isApprovalDialog } from '../asking/dialogs';

type NewEvent = Pick<SessionEvent, 'kind' | 'about' | 'isCorrection'>;

function isAboutTheSame(one: NewEvent, other: NewEvent): boolean {
  return one.about === other.about && (one.kind === 'message') === (other.kind === 'message');
}

/** Each takes the place of its question's earlier event, so a changed answer never goes out. */
export function withEvents(session: Session, added: NewEvent[]): Session {
  if (added.length === 0) return session;
  const kept = (session.events ?? []).filter(
    (event) => !added.some((one) => isAboutTheSame(one, event)),
  );
  // A plan's or a permission's yes is for the hook that waits, and must never come as an update.
  const isForHook = ({ kind }: NewEvent): boolean =>
    kind !== 'message' && isApprovalDialog(session);
  const fresh = added.map((event): SessionEvent => ({
    ...event,
    seq: UNNUMBERED,
    stage: isForHook(event) ? 'told' : 'new',
  }));
  return { ...session, events: [...kept, ...fresh] };
}

export function eventOfQuestion(
  { events = [] }: Session,
  questionId: string,
): SessionEvent | undefined {
  return events.find(({ kind, about }) => kind !== 'message' && about === questionId);
}

/** Whether it holds an answer or a decline that nobody has been handed. */
export function hasUnspentAnswer(session: Session): boolean {
  return eventsShortOf(session, 'spent').some(({ kind }) => kind !== 'message');
}

/** With nothing open, a session is spent by the first answer that goes out: no repeat joins it. */
export function unjoinableIfDone(session: Session): Session {
  const isDone = session.repeatKey !== undefined && statusOf(session) !== 'pending';
  return isDone ? { ...session, repeatKey: undefined } : session;
}

/** Moves events on to the stage that `stageOf` gives, and never back. */
export function advanced(
  session: Session,
  stageOf: (event: SessionEvent) => Stage | undefined,
): Session {
  const moved: SessionEvent[] = [];
  const events = session.events?.map((event) => {
    const stage = stageOf(event);
    if (!stage || hasReached(event, stage)) return event;
    moved.push(event);
    return { ...event, stage };
  });
  if (moved.length === 0) return session;
  const after = { ...session, events };
  return moved.some(({ kind }) => kind !== 'message') ? unjoinableIfDone(after) : after;
}

function repeatMark(event: SessionEvent): { repeat?: true } {
  return hasReached(event, 'spent') ? { repeat: true } : {};
}

function declineOf(
  { questions, answers, closed }: Session,
  questionId: string,
): Omit<Update, 'sessionId' | 'seq'> {
  const assumed = answers.find((answer) => answer.questionId === questionId)?.answer ?? undefined;
  return {
    questionId,
    question: questions.find(({ id }) => id === questionId)?.text ?? '',
    answer: null,
    source: 'person',
    answeredAt: closed?.at ?? '',
    answeredBy: closed?.by,
    was: assumed === undefined ? undefined : answerText(assumed),
    declined: true,
    reason: closed?.reason,
  };
}

/** For an event of an answer or a decline, as it was before it is handed out. */
export function toUpdate(session: Session, event: SessionEvent): Update {
  const { sessionId, answers, rememberedIds } = session;
  const { seq, kind, about } = event;
  const answer: Answer | undefined =
    kind === 'answer' ? answers.find(({ questionId }) => questionId === about) : undefined;
  return {
    sessionId,
    seq,
    ...(answer ?? declineOf(session, about)),
    ...(answer && rememberedIds?.includes(about) && { remember: true }),
    ...repeatMark(event),
  };
}

/** Likewise for a message. */
export function toMessage({ sessionId, messages = [] }: Session, event: SessionEvent): Message {
  const { text = '', from, sentAt = '' } = messages.find(({ id }) => id === event.about) ?? {};
  return { sessionId, seq: event.seq, text, from, sentAt, ...repeatMark(event) };
}
