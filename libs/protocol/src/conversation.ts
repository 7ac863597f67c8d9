// What a person sends to an agent, and how far each piece of it has got.
import * as Type from 'typebox/type';
import { Update } from './answer';
import { LIMITS } from './limits';
import { Label, StringEnum, Text, Timestamp } from './primitives';

export const ConversationId = Type.String({
  minLength: 1,
  maxLength: LIMITS.idCharacters,
  description: "Names one chat of one agent. It is private to the key's name",
});

/** `pid` means something only on the same machine, which has the same name or the same id. */
export const ProcessRef = Type.Object({
  machine: Type.String(),
  machineId: Type.Optional(Type.String()),
  pid: Type.Integer(),
});
export type ProcessRef = Type.Static<typeof ProcessRef>;

/** One chat of one agent. */
export const Conversation = Type.Object({
  id: Type.String(),
  keyName: Type.Optional(Type.String()),
  /** For a chat that is known only by its stdio process or MCP connection, and so ends with it. */
  process: Type.Optional(ProcessRef),
  disconnected: Type.Optional(Type.Boolean()),
});
export type Conversation = Type.Static<typeof Conversation>;
export type ConversationRef = Pick<Conversation, 'id' | 'keyName'>;

/** An event only moves down this list. */
export const STAGES = [
  'new',
  /** Someone has read it, so it joins no repeat, and goes out as a `repeat` from now on. */
  'spent',
  /** It was handed to its conversation, or to someone who waited for it. */
  'received',
  /** A result with it went to a client that can drop one without a word. */
  'sent',
  /** So did a second, after a wait that the client may have left too. */
  'resent',
  /** Its conversation has it, and is not told again. */
  'told',
] as const;
export type Stage = (typeof STAGES)[number];

export const EVENT_KINDS = ['answer', 'decline', 'message'] as const;

/** The `seq` of an event until the store has given it its place in the conversation's log. */
export const UNNUMBERED = 0;

/** An entry of a conversation's log. It points into its session, and copies nothing. */
export const SessionEvent = Type.Object({
  seq: Type.Integer(),
  kind: StringEnum(EVENT_KINDS),
  /** The id of the question, or of the message. */
  about: Label(),
  stage: StringEnum(STAGES),
  /** It overturns something that the agent may have worked from. */
  isCorrection: Type.Optional(Type.Boolean()),
  /** A stopped agent was woken for it. */
  isAnnounced: Type.Optional(Type.Boolean()),
});
export type SessionEvent = Type.Static<typeof SessionEvent>;

export function hasReached({ stage }: SessionEvent, wanted: Stage): boolean {
  return STAGES.indexOf(stage) >= STAGES.indexOf(wanted);
}

/** A person's words to the agent that answer no question, or the agent's reply to them. */
export const StoredMessage = Type.Object({
  id: Label(),
  text: Text(),
  from: Type.Optional(Label({ description: "The name of the person's key" })),
  sentAt: Timestamp,
  isReply: Type.Optional(Type.Boolean({ description: 'The agent wrote it' })),
});
export type StoredMessage = Type.Static<typeof StoredMessage>;

/** A person's message, as the agent gets it. */
export const Message = Type.Object({
  sessionId: Type.String(),
  seq: Update.properties.seq,
  text: StoredMessage.properties.text,
  from: StoredMessage.properties.from,
  sentAt: Timestamp,
  repeat: Update.properties.repeat,
});
export type Message = Type.Static<typeof Message>;

export const LogRequest = Type.Object({
  after: Type.Optional(
    Type.Integer({
      minimum: 0,
      maximum: Number.MAX_SAFE_INTEGER,
      description: 'The last `cursor`. It acknowledges the events up to it. Default: all untold',
    }),
  ),
  seconds: Type.Optional(
    Type.Number({
      minimum: 0,
      maximum: LIMITS.waitSeconds,
      description: 'How long to wait for an event. Default 0',
    }),
  ),
});
export type LogRequest = Type.Static<typeof LogRequest>;

export const LogPage = Type.Object({
  events: Type.Array(
    Type.Union([
      Type.Object({ kind: StringEnum(['answer', 'decline']), ...Update.properties }),
      Type.Object({ kind: StringEnum(['message']), ...Message.properties }),
    ]),
  ),
  cursor: Type.Integer({ description: 'For the next `after`' }),
});
export type LogPage = Type.Static<typeof LogPage>;
