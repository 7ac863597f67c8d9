import * as Type from 'typebox/type';
import { LIMITS } from './limits';

/** A string enum with a plain `type`, which every MCP client's schema dialect accepts. */
export function StringEnum<const Values extends readonly string[]>(
  values: Values,
  options: Type.TSchemaOptions = {},
): Type.TUnsafe<Values[number]> {
  return Type.Unsafe<Values[number]>({ type: 'string', enum: values, ...options });
}

export function Text(options: Type.TStringOptions = {}): Type.TString {
  return Type.String({ maxLength: LIMITS.textCharacters, ...options });
}

export function Label(options: Type.TStringOptions = {}): Type.TString {
  return Type.String({ maxLength: LIMITS.labelCharacters, ...options });
}

export const AnswerText = Type.String({ maxLength: LIMITS.answerCharacters });

/** From the agent's machine, such as of a decisions file that doesn't parse. */
export const Warnings = Type.Optional(Type.Array(Text(), { maxItems: LIMITS.factsPerCall }));

export const Timestamp = Type.String({ description: 'ISO 8601, UTC' });
