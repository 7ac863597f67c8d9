import * as Type from 'typebox/type';
import { HandedAnswer } from './answer';
import { Message } from './conversation';
import { Decision } from './decision';
import { Dialog, Permission } from './dialog';
import { LIMITS } from './limits';
import { Label, StringEnum, Text, Warnings } from './primitives';
import { KINDS } from './question';
import { STATUSES } from './session';

export const MODES = ['wait', 'later', 'assume'] as const;
export type Mode = (typeof MODES)[number];

export const AskedQuestion = Type.Object({
  text: Text(),
  details: Type.Optional(Text({ description: 'Markdown context' })),
  kind: Type.Optional(
    StringEnum(KINDS, { description: 'Default: single with options, else text' }),
  ),
  options: Type.Optional(
    Type.Array(Type.Object({ label: Text(), description: Type.Optional(Text()) }), {
      maxItems: LIMITS.optionsPerQuestion,
    }),
  ),
  recommended: Type.Optional(Text({ description: "An option's label, or text" })),
  why: Type.Optional(Text({ description: 'What depends on the answer' })),
  topic: Type.Optional(Label({ description: 'Stable key of the decision, such as database' })),
});
export type AskedQuestion = Type.Static<typeof AskedQuestion>;

export const AskRequest = Type.Object({
  sessionId: Type.Optional(
    Type.String({ description: 'A session to add to. Your questions replace its unseen draft' }),
  ),
  title: Type.Optional(Text()),
  mode: Type.Optional(StringEnum(MODES)),
  questions: Type.Array(AskedQuestion, { minItems: 1, maxItems: LIMITS.questionsPerCall }),
});
export type AskRequest = Type.Static<typeof AskRequest>;

/** With what the program that asks adds to its agent's arguments. */
export const Ask = Type.Object({
  ...AskRequest.properties,
  idempotencyKey: Type.Optional(
    Type.String({
      minLength: 1,
      maxLength: LIMITS.idCharacters,
      description: 'A retry with the same key returns the first session',
    }),
  ),
  tool: Type.Optional(Label({ description: 'A repeat is a call of the same tool' })),
  isReport: Type.Optional(
    Type.Boolean({ description: 'As in `ask_user`: never remembered, and blank text answers it' }),
  ),
  decisions: Type.Optional(
    Type.Array(Decision, {
      maxItems: LIMITS.questionsPerCall,
      description: 'Those of the project that fit a question. None answers an approval',
    }),
  ),
  dialog: Type.Optional(Dialog),
  permission: Type.Optional(Permission),
  warnings: Warnings,
});
export type Ask = Type.Static<typeof Ask>;

export const WaitRequest = Type.Object({
  sessionId: Type.String(),
  reply: Type.Optional(Text({ description: "Your reply to the person's message" })),
});
export type WaitRequest = Type.Static<typeof WaitRequest>;

export const WithdrawRequest = Type.Object({
  sessionId: Type.String(),
  questionIds: Type.Optional(
    Type.Array(Label(), {
      minItems: 1,
      maxItems: LIMITS.questionsPerSession,
      description: 'Default: all that are open',
    }),
  ),
});
export type WithdrawRequest = Type.Static<typeof WithdrawRequest>;

export const Outcome = Type.Object({
  sessionId: Type.String(),
  status: StringEnum(STATUSES),
  answers: Type.Array(HandedAnswer),
  open: Type.Array(Type.String()),
  messages: Type.Optional(Type.Array(Message)),
  reason: Type.Optional(Type.String({ description: 'Why the person declined' })),
  declinedBy: Type.Optional(Type.String({ description: 'The name of the key that declined' })),
  next: Type.String({ description: 'What the agent should do now' }),
  warnings: Type.Optional(Type.Array(Type.String())),
});
export type Outcome = Type.Static<typeof Outcome>;
