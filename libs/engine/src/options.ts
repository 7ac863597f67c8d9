import { AskfirstError, messageOf, validate } from '@askfirst/protocol';
import * as Type from 'typebox/type';
import type { EngineOptions } from './types';

/** A longer timer would fire at once. */
const Milliseconds = Type.Number({ exclusiveMinimum: 0, maximum: 2 ** 31 - 1 });
const Name = Type.String({ minLength: 1 });

/** A misspelt option would otherwise leave the planner to ask, with no word of why. */
const CLOSED = { additionalProperties: false };
const Callback = Type.Refine(
  Type.Unknown(),
  (value) => typeof value === 'function',
  () => 'must be a function',
);

const OptionsSchema = Type.Object(
  {
    agent: Type.Optional(Type.Object({ name: Name, complete: Callback })),
    complete: Type.Optional(Callback),
    groq: Type.Optional(
      Type.Object(
        { apiKey: Name, model: Type.Optional(Name), baseUrl: Type.Optional(Name) },
        CLOSED,
      ),
    ),
    openAiCompatible: Type.Optional(
      Type.Object({ baseUrl: Name, model: Name, apiKey: Type.Optional(Type.String()) }, CLOSED),
    ),
    deadlineMs: Type.Optional(Milliseconds),
    stallMs: Type.Optional(Milliseconds),
    maxConcurrentCalls: Type.Optional(Type.Integer({ minimum: 1 })),
    // The planner checks these.
    subjects: Type.Optional(Type.Unknown()),
  },
  CLOSED,
);

export function checkOptions(options: EngineOptions): void {
  try {
    validate(OptionsSchema, options, 'the options');
  } catch (error) {
    throw new AskfirstError('bad_setting', messageOf(error));
  }
}
