import * as Type from 'typebox/type';
import { IMAGE_TYPES, LIMITS } from './limits';
import { AnswerText, Label, StringEnum, Text, Timestamp } from './primitives';

export const SOURCES = ['person', 'agent', 'remembered', 'assumed'] as const;
export type Source = (typeof SOURCES)[number];

export const Image = Type.Object({
  mimeType: StringEnum(IMAGE_TYPES),
  data: Type.String({ description: 'base64' }),
});
export type Image = Type.Static<typeof Image>;

/** An image as the store keeps it, apart from its session. */
export const StoredImage = Type.Object({ id: Type.String(), ...Image.properties });
export type StoredImage = Type.Static<typeof StoredImage>;

export const AnswerValue = Type.Union(
  [
    AnswerText,
    // One more than the options: the person's own words.
    Type.Array(AnswerText, { maxItems: LIMITS.optionsPerQuestion + 1 }),
    Type.Null(),
  ],
  { description: 'A list for multi; "yes" or "no" for confirm; null if skipped' },
);
export type AnswerValue = Type.Static<typeof AnswerValue>;

/** On a passage or a diff's line of the question's details. */
export const Comment = Type.Object({ quote: Text(), text: Text() });
export type Comment = Type.Static<typeof Comment>;
export const Comments = Type.Optional(Type.Array(Comment, { maxItems: LIMITS.commentsPerAnswer }));

export const Answer = Type.Object({
  questionId: Label(),
  question: Text(),
  answer: AnswerValue,
  delegated: Type.Optional(Type.Boolean({ description: 'The person chose "You decide"' })),
  note: Type.Optional(AnswerText),
  comments: Comments,
  source: StringEnum(SOURCES),
  answeredAt: Timestamp,
  answeredBy: Type.Optional(Label({ description: 'The name of the key that answered' })),
  decidedOn: Type.Optional(Label({ description: 'The date of a remembered decision' })),
  was: Type.Optional(
    Type.String({ description: 'The assumption or earlier answer that it replaced' }),
  ),
  images: Type.Optional(
    Type.Array(Type.Object({ id: Type.String(), mimeType: Image.properties.mimeType })),
  ),
});
export type Answer = Type.Static<typeof Answer>;

const Repeat = Type.Optional(
  Type.Boolean({ description: 'It was handed out before, so do not act on it twice' }),
);

/** An answer as a waiting agent gets it. */
export const HandedAnswer = Type.Object({ ...Answer.properties, repeat: Repeat });
export type HandedAnswer = Type.Static<typeof HandedAnswer>;

/** An answer that came late or replaced another, or a decline, whose `answer` is null. */
export const Update = Type.Object({
  sessionId: Type.String(),
  seq: Type.Integer({ description: "Its number in the conversation's log" }),
  ...HandedAnswer.properties,
  remember: Type.Optional(Type.Boolean({ description: 'The person ticked Remember' })),
  declined: Type.Optional(Type.Boolean()),
  reason: Type.Optional(Type.String({ description: 'Why the person declined' })),
});
export type Update = Type.Static<typeof Update>;
