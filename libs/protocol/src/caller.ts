// What an agent's side says of itself with a call, and what comes back besides the result.
import * as Type from 'typebox/type';
import { Update } from './answer';
import { ConversationId, Message } from './conversation';
import { Decision } from './decision';
import { LIMITS } from './limits';
import { Label, StringEnum, Timestamp } from './primitives';

/** A repository on the agent's machine. */
export const CallersProject = Type.Object({
  id: Type.String({ pattern: '^[0-9a-f]{32}$', description: 'A digest of machine and folder' }),
  name: Label(),
  branch: Type.Optional(Label()),
});

/** How a caller can wait, which decides what `next` advises. */
export const WAYS_TO_WAIT = ['method', 'http', 'command', 'tool', 'repeat'] as const;

/** All of a caller that may come over the network. */
export const RemoteCaller = Type.Object({
  conversationId: Type.Optional(ConversationId),
  isConnection: Type.Optional(
    Type.Boolean({ description: 'The id names only a process or connection, and ends with it' }),
  ),
  client: Type.Optional(Label()),
  projectLabel: Type.Optional(
    Label({
      description: "To show in place of a folder's name. With no folder, it names the project",
    }),
  ),
  project: Type.Optional(
    Type.Union([CallersProject, Type.Null()], { description: 'Null in a folder that is none' }),
  ),
  roomBytes: Type.Optional(
    Type.Integer({ description: 'What one result can hold. The rest is left for a later one' }),
  ),
  waitsBy: Type.Optional(StringEnum(WAYS_TO_WAIT)),
  waitCommand: Type.Optional(
    Label({ description: "`askfirst wait`, as it reaches this inbox from the agent's shell" }),
  ),
});
export type RemoteCaller = Type.Static<typeof RemoteCaller>;

/** Who makes a call on the agents' side. Without a `conversationId` it never joins or gets updates. */
export interface Caller extends RemoteCaller {
  /** A folder on this machine that the calling program runs in. Never from a remote request. */
  projectDir?: string;
  /** If that is in a git worktree: its counterpart in the main checkout. */
  mainProjectDir?: string;
  /** Set by a server for a caller whose process is not its own. */
  isRemote?: boolean;
}

/** Without any field that names a folder, or that a request has brought along unchecked. */
export function toRemoteCaller(caller: Caller): RemoteCaller {
  return Object.fromEntries(
    Object.entries(caller).filter(([name]) => Object.hasOwn(RemoteCaller.properties, name)),
  );
}

export const EventRef = Type.Object({ sessionId: Label(), seq: Type.Integer() });
export type EventRef = Type.Static<typeof EventRef>;

/** One version of an answer. */
const AnswerRef = Type.Object({ sessionId: Label(), questionId: Label(), answeredAt: Timestamp });

/** What the agent's machine is to write to the project's decisions. */
export const DecisionChange = Type.Object({
  ...AnswerRef.properties,
  drop: Type.Array(Decision, { description: 'Earlier answers, if the file still has one' }),
  keep: Type.Optional(Decision),
});
export type DecisionChange = Type.Static<typeof DecisionChange>;

/** For the program that made the call, and not for its model. */
export const Delivery = Type.Object({
  omitted: Type.Optional(
    Type.Array(Type.String(), { description: 'Questions whose answers had no room' }),
  ),
  receipt: Type.Optional(
    Type.Array(EventRef, { description: 'To acknowledge, once the result has been passed on' }),
  ),
  decisionsDue: Type.Optional(Type.Array(DecisionChange)),
});
export type Delivery = Type.Static<typeof Delivery>;
export type Delivered<Result> = Result & Delivery;

export function withoutDelivery<Result extends Delivery>(
  result: Result,
): Omit<Result, keyof Delivery> {
  const { omitted, receipt, decisionsDue, ...rest } = result;
  return rest;
}

const EventRefs = Type.Array(EventRef, { maxItems: LIMITS.eventsPerCall });

export const NewsRequest = Type.Object({ except: Type.Optional(EventRefs) });
export type NewsRequest = Type.Static<typeof NewsRequest>;

/** What a conversation has not been told. */
export const News = Type.Object({
  updates: Type.Array(Update),
  messages: Type.Array(Message),
  tooLarge: Type.Array(Type.Object({ sessionId: Type.String(), questionId: Type.String() }), {
    description: 'Answers that had no room',
  }),
});
export type News = Type.Static<typeof News>;

export const Acknowledgement = Type.Object({
  receipt: Type.Optional(EventRefs),
  mayBeDropped: Type.Optional(
    Type.Boolean({ description: 'The client can drop a result without a word' }),
  ),
  wasBrief: Type.Optional(Type.Boolean({ description: 'The call was too short to be left' })),
  announced: Type.Optional(EventRefs),
  decisionsWritten: Type.Optional(Type.Array(AnswerRef, { maxItems: LIMITS.eventsPerCall })),
});
export type Acknowledgement = Type.Static<typeof Acknowledgement>;
