// What hooks need: cards that stand for a coding client's own dialogs, and a look at a conversation.
import * as Type from 'typebox/type';
import { LIMITS } from './limits';
import { Label, StringEnum } from './primitives';

export const DIALOG_KINDS = ['question', 'plan', 'permission'] as const;
export type DialogKind = (typeof DIALOG_KINDS)[number];

/** The card is open only while the call that made it waits, since only that hook can reply to the client. */
export const Dialog = Type.Object({
  kind: StringEnum(DIALOG_KINDS),
  key: Label({ description: 'By which a later event of the client names it' }),
  locksTerminal: Type.Optional(
    Type.Boolean({ description: 'The client shows nothing meanwhile, so it needs "away"' }),
  ),
  isOfSubagent: Type.Optional(
    Type.Boolean({ description: "Its agent works on through the chat's stops and prompts" }),
  ),
  outlivesTurn: Type.Optional(
    Type.Boolean({ description: 'No hook waits for it. It stays until the next prompt' }),
  ),
});
export type Dialog = Type.Static<typeof Dialog>;

/** A client's request to use a tool, as the client made it. */
export const Permission = Type.Object({ tool: Label(), input: Type.Unknown() });
export type Permission = Type.Static<typeof Permission>;

export const Away = Type.Object({
  away: Type.Boolean({ description: 'Hooks take over even where that locks a terminal' }),
});
export type Away = Type.Static<typeof Away>;

export const LookRequest = Type.Object({
  seconds: Type.Optional(
    Type.Number({ minimum: 0, maximum: LIMITS.waitSeconds, description: 'To wait for `due`' }),
  ),
  since: Type.Optional(
    Type.Integer({
      minimum: 0,
      maximum: Number.MAX_SAFE_INTEGER,
      description: 'A `lastSeq`. Later events are due even if a call was given them',
    }),
  ),
  onlyIfAway: Type.Optional(Type.Boolean({ description: 'Otherwise nothing is `due`' })),
});
export type LookRequest = Type.Static<typeof LookRequest>;

/** How a conversation stands. Looking spends nothing. */
export const Overview = Type.Object({
  ...Away.properties,
  hasAsked: Type.Boolean({ description: 'It has a card, through which a person can write to it' }),
  lastSeq: Type.Integer({ description: 'The number of its latest event' }),
  dialogs: Type.Array(Type.Object({ sessionId: Type.String(), ...Dialog.properties })),
  due: Type.Array(Type.Object({ sessionId: Type.String(), seq: Type.Integer() }), {
    description: 'Events to wake its agent for, until they are acknowledged as `announced`',
  }),
});
export type Overview = Type.Static<typeof Overview>;
