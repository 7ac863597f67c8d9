import * as Type from 'typebox/type';
import { Answer } from './answer';
import {
  Conversation,
  hasReached,
  ProcessRef,
  SessionEvent,
  type Stage,
  StoredMessage,
} from './conversation';
import { Dialog } from './dialog';
import { Generation } from './generation';
import { StringEnum, Text, Timestamp } from './primitives';
import { Question } from './question';

/** Safe as a file name and in a URL. Imported ids need not start with `session_`. */
export const SESSION_ID_PATTERN = '^\\w[\\w.-]{0,127}$';

export const STATUSES = ['answered', 'pending', 'declined', 'withdrawn'] as const;
export type Status = (typeof STATUSES)[number];

export const Countdown = Type.Object({
  startedAt: Timestamp,
  /** When the call returns "pending". Without it, the call stays as long as its client. */
  until: Type.Optional(Timestamp),
  pausedAt: Type.Optional(Timestamp),
});
export type Countdown = Type.Static<typeof Countdown>;

export const WaitingCall = Type.Object({
  id: Type.String(),
  conversationId: Type.Optional(Type.String()),
  process: ProcessRef,
  /** The process renews it while it waits. */
  lease: Type.String(),
  /** It holds a client's own dialog open. */
  isHook: Type.Optional(Type.Boolean()),
  ...Countdown.properties,
});
export type WaitingCall = Type.Static<typeof WaitingCall>;

/** A person's answer that they have changed since. */
export const ReplacedAnswer = Type.Object({
  ...Answer.properties,
  isReceived: Type.Boolean({ description: 'The agent had it before it was changed' }),
});
export type ReplacedAnswer = Type.Static<typeof ReplacedAnswer>;

/** The one kind of record. Processes of different versions share it, so add fields only. */
export const Session = Type.Object({
  sessionId: Type.String({ pattern: SESSION_ID_PATTERN }),
  title: Text(),
  questions: Type.Array(Question),
  /** At most one for each question. */
  answers: Type.Array(Answer),
  /** Oldest first. */
  replaced: Type.Optional(Type.Array(ReplacedAnswer)),
  messages: Type.Optional(Type.Array(StoredMessage)),
  createdAt: Timestamp,
  lastUpdated: Timestamp,
  /** Without it, the session is kept. */
  expiresAt: Type.Optional(Timestamp),
  /** The latest round, for a generated session. */
  generation: Type.Optional(Generation),
  /** Ids of the questions that an agent added to the session after it was made. */
  addedIds: Type.Optional(Type.Array(Type.String())),
  imported: Type.Optional(Type.Boolean()),
  /** From then on its open questions are in the inbox, and only a person answers them. */
  putToPerson: Type.Optional(Type.Boolean()),
  /** A form, a pop-up or a terminal shows its latest questions, so a chat can wait. */
  isShown: Type.Optional(Type.Boolean()),
  /** Shown to a person in their terminal, without being in the inbox. */
  isInterview: Type.Optional(Type.Boolean()),
  /** From `ask_user`: never remembered, and blank text answers it. */
  isReport: Type.Optional(Type.Boolean()),
  dialog: Type.Optional(Dialog),
  closed: Type.Optional(
    Type.Object({
      status: StringEnum(['declined', 'withdrawn']),
      at: Timestamp,
      reason: Type.Optional(Type.String()),
      by: Type.Optional(Type.String()),
    }),
  ),
  /** Ids of questions that were taken back while others stayed open. */
  withdrawn: Type.Optional(Type.Array(Type.String())),
  /** A name to show. */
  project: Type.Optional(Type.String()),
  /** Set only by a program that runs in that folder, never from a remote request. */
  projectDir: Type.Optional(Type.String()),
  /** If that is in a git worktree: where its decisions go once the worktree is removed. */
  mainProjectDir: Type.Optional(Type.String()),
  /** A digest of the project's machine and folder, which is all that a remote agent tells. */
  projectId: Type.Optional(Type.String()),
  /** The name of the machine that holds `projectDir`. */
  projectHost: Type.Optional(Type.String()),
  branch: Type.Optional(Type.String()),
  client: Type.Optional(Type.String()),
  /** The name of the key that asked. */
  askedBy: Type.Optional(Type.String()),
  /** Where its events go. Absent for a caller that named none, who collects by session id. */
  conversation: Type.Optional(Conversation),
  /** A digest of the call that made the session, for as long as a repeat may join it. */
  repeatKey: Type.Optional(Type.String()),
  calls: Type.Optional(Type.Array(WaitingCall)),
  /** Digests of the idempotency keys that asked in it, and of their requests. */
  retries: Type.Optional(Type.Array(Type.Object({ key: Type.String(), request: Type.String() }))),
  /** One for each message of a person's, and for each question that one answered or declined. */
  events: Type.Optional(Type.Array(SessionEvent)),
  /** Ids of the questions whose answers are to be in the project's decisions. */
  rememberedIds: Type.Optional(Type.Array(Type.String())),
  /** Ids of the questions whose decisions the agent's machine has yet to write or remove. */
  decisionsDue: Type.Optional(Type.Array(Type.String())),
  /** For the agent, such as a decisions file that doesn't parse. */
  warnings: Type.Optional(Type.Array(Type.String())),
});
export type Session = Type.Static<typeof Session>;

/** Questions that still need an answer. An assumed one does. */
export function openQuestionIds({ closed, questions, answers, withdrawn }: Session): string[] {
  if (closed) return [];
  const settled = new Set(
    answers.filter(({ source }) => source !== 'assumed').map(({ questionId }) => questionId),
  );
  return questions.map(({ id }) => id).filter((id) => !settled.has(id) && !withdrawn?.includes(id));
}

export function statusOf(session: Session): Status {
  return session.closed?.status ?? (openQuestionIds(session).length > 0 ? 'pending' : 'answered');
}

export function waitsForPerson(session: Session): boolean {
  return session.putToPerson === true && statusOf(session) === 'pending';
}

export function eventsShortOf(
  { events = [] }: Pick<Session, 'events'>,
  stage: Stage,
): SessionEvent[] {
  return events.filter((event) => !hasReached(event, stage));
}
