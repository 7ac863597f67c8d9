import * as Type from 'typebox/type';
import { Answer, AnswerValue, Comments, Image } from './answer';
import { Match } from './context';
import { StoredMessage } from './conversation';
import { DIALOG_KINDS } from './dialog';
import { LIMITS } from './limits';
import { AnswerText, StringEnum, Timestamp } from './primitives';
import { Question } from './question';
import { Countdown, ReplacedAnswer, STATUSES } from './session';

/** A session as a person sees it. */
export const InboxSession = Type.Object({
  sessionId: Type.String(),
  title: Type.String(),
  project: Type.Union([Type.String(), Type.Null()]),
  client: Type.Union([Type.String(), Type.Null()]),
  projectDir: Type.Optional(Type.String()),
  projectHost: Type.Optional(Type.String({ description: 'The machine that holds projectDir' })),
  agentTag: Type.Optional(Type.String({ description: 'Tells two agents of one name apart' })),
  branch: Type.Optional(Type.String()),
  askedBy: Type.Optional(Type.String()),
  dialog: Type.Optional(
    StringEnum(DIALOG_KINDS, { description: "It stands for a coding client's own dialog" }),
  ),
  questions: Type.Array(Question),
  open: Type.Array(Type.String()),
  withdrawn: Type.Optional(Type.Array(Type.String(), { description: 'Taken back one by one' })),
  answers: Type.Array(Answer),
  replaced: Type.Array(ReplacedAnswer, { description: 'Answers since changed, oldest first' }),
  messages: Type.Array(Type.Object({ ...StoredMessage.properties, isReceived: Type.Boolean() })),
  unreceived: Type.Array(Type.String(), {
    description: 'Questions whose answer or decline the agent has not had',
  }),
  changeable: Type.Array(Type.String(), { description: 'Questions whose answers take `replace`' }),
  status: StringEnum(STATUSES),
  reason: Type.Optional(Type.String()),
  declinedBy: Type.Optional(Type.String({ description: 'The name of the key that declined' })),
  putToPerson: Type.Boolean({ description: 'Without it, open questions are not in the inbox' }),
  rememberable: Type.Array(Type.String(), { description: 'Questions that offer Remember' }),
  remembered: Type.Array(Type.String(), { description: 'Questions whose answers are decisions' }),
  acceptsBlank: Type.Boolean({ description: 'Blank text, sent on purpose, is an answer' }),
  collected: Type.Boolean({ description: 'The agent has had all that the person gave' }),
  uncollected: Type.Integer({ description: 'The answers, declines and messages that it has not' }),
  waiting: Type.Optional(Countdown),
  match: Type.Optional(Match),
  createdAt: Timestamp,
  lastUpdated: Timestamp,
});
export type InboxSession = Type.Static<typeof InboxSession>;

export const KeyHolder = Type.Object({
  name: Type.Union([Type.String(), Type.Null()], { description: 'The name of the key' }),
  isAmbiguous: Type.Boolean({ description: 'The key is one of several without a name' }),
});
export type KeyHolder = Type.Static<typeof KeyHolder>;

/** A page may hold fewer than its limit, if they are large. Only `nextCursor` says that more follow. */
export const InboxList = Type.Object({
  sessions: Type.Array(InboxSession),
  nextCursor: Type.Optional(Type.String()),
});
export type InboxList = Type.Static<typeof InboxList>;

export const InboxHistory = Type.Object(InboxList.properties);
export type InboxHistory = Type.Static<typeof InboxHistory>;

/** Enough of a waiting session to count its questions, and to tell that a copy of it is out of date. */
export const OutlineEntry = Type.Object({
  sessionId: InboxSession.properties.sessionId,
  openCount: Type.Integer(),
  agentTag: InboxSession.properties.agentTag,
  collected: InboxSession.properties.collected,
  uncollected: InboxSession.properties.uncollected,
  waiting: InboxSession.properties.waiting,
  lastUpdated: Timestamp,
});
export type OutlineEntry = Type.Static<typeof OutlineEntry>;

export const InboxOutline = Type.Object({
  sessions: Type.Array(OutlineEntry),
  nextCursor: Type.Optional(Type.String()),
});
export type InboxOutline = Type.Static<typeof InboxOutline>;

export const PersonAnswer = Type.Object({
  questionId: Type.String(),
  answer: AnswerValue,
  delegated: Type.Optional(Type.Boolean({ description: 'With null: "You decide"' })),
  note: Type.Optional(AnswerText),
  comments: Comments,
  remember: Type.Optional(Type.Boolean({ description: 'With `replace`, by default as before' })),
  replace: Type.Optional(Type.Boolean({ description: "Change a person's earlier answer" })),
  images: Type.Optional(Type.Array(Image, { maxItems: LIMITS.imagesPerAnswer })),
});
export type PersonAnswer = Type.Static<typeof PersonAnswer>;

export const PersonAnswersRequest = Type.Object({
  sessionId: Type.String(),
  answers: Type.Array(PersonAnswer, { minItems: 1 }),
});
export type PersonAnswersRequest = Type.Static<typeof PersonAnswersRequest>;

export const PersonAnswersResult = Type.Object({
  ...InboxSession.properties,
  warnings: Type.Array(Type.String(), { description: 'Such as a decision that was not saved' }),
});
export type PersonAnswersResult = Type.Static<typeof PersonAnswersResult>;

export const DeclineRequest = Type.Object({
  sessionId: Type.String(),
  reason: Type.Optional(AnswerText),
});
export type DeclineRequest = Type.Static<typeof DeclineRequest>;

export const MessageRequest = Type.Object({
  sessionId: Type.String(),
  text: StoredMessage.properties.text,
  id: Type.Optional(
    Type.String({
      minLength: 1,
      maxLength: LIMITS.idCharacters,
      description: 'Any text. A retry with the same id sends nothing more',
    }),
  ),
});
export type MessageRequest = Type.Static<typeof MessageRequest>;

export const PauseRequest = Type.Object({ sessionId: Type.String(), paused: Type.Boolean() });
export type PauseRequest = Type.Static<typeof PauseRequest>;
