import * as Type from 'typebox/type';
import { Permission } from './dialog';
import { LIMITS } from './limits';
import { Label, StringEnum, Text } from './primitives';

export const CATEGORIES = [
  'tech_stack',
  'scope',
  'architecture',
  'features',
  'deployment',
  'integrations',
  'other',
] as const;
export type Category = (typeof CATEGORIES)[number];

export const KINDS = ['single', 'multi', 'text', 'confirm'] as const;
export type Kind = (typeof KINDS)[number];

export const Question = Type.Object({
  id: Label(),
  text: Text(),
  category: StringEnum(CATEGORIES),
  options: Type.Array(Text(), { maxItems: LIMITS.optionsPerQuestion }),
  kind: StringEnum(KINDS),
  details: Type.Optional(Text({ description: 'Markdown' })),
  why: Type.Optional(Text({ description: 'What depends on the answer' })),
  recommended: Type.Optional(Text()),
  optionDescriptions: Type.Optional(
    Type.Unsafe<Record<string, string>>({ type: 'object', additionalProperties: Text() }),
  ),
  topic: Type.Optional(Label()),
  permission: Type.Optional(Permission),
});
export type Question = Type.Static<typeof Question>;

/** The id of the question at a zero-based position in its session. */
export function questionId(position: number): string {
  return `q${position + 1}`;
}

/** Where new ids go on from: past every id in use, and so past those of dropped questions too. */
export function nextPosition(questions: Pick<Question, 'id'>[]): number {
  const numberOf = (id: string): number => Number(/^q(\d{1,9})$/.exec(id)?.[1] ?? 0);
  return questions.reduce((highest, { id }) => Math.max(highest, numberOf(id)), questions.length);
}

/**
 * Equal for two wordings that differ only in case, spacing and punctuation. `+` and `#` stay,
 * because C, C++ and C# differ in nothing else, and so does a mark between digits (1.5 and 15).
 */
export function wordingKey(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/(?<=\p{N})([.,:/-])(?=\p{N})|(?!#)[\p{P}\s`]/gu, '$1');
}
