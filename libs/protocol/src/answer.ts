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

export const Answer = Type.Object({
  questionId: Label(),
  question: Text(),
  answer: AnswerValue,
  delegated: Type.Optional(Type.Boolean({ description: 'The person chose "You decide"' })),
  note: Type.Optional(AnswerText),
  source: StringEnum(SOURCES),
  answeredAt: Timestamp,
  answeredBy: Type.Optional(Label({ description: 'The name of the key that answered' })),
  decidedOn: Type.Optional(Label({ description: 'The date of a remembered decision' })),
  was: Type.Optional(Text({ description: 'The assumption that this answer replaced' })),
  images: Type.Optional(
    Type.Array(Type.Object({ id: Type.String(), mimeType: Image.properties.mimeType })),
  ),
});
export type Answer = Type.Static<typeof Answer>;

/** An answer that came late or replaced an assumption. */
export const Update = Type.Object({ sessionId: Type.String(), ...Answer.properties });
export type Update = Type.Static<typeof Update>;
