import { AskfirstError, messageOf, validate } from '@askfirst/protocol';
import * as Type from 'typebox/type';
import type { EngineOptions } from './types';

/** A longer timer would fire at once. */
const Milliseconds = Type.Number({ exclusiveMinimum: 0, maximum: 2 ** 31 - 1 });
const Name = Type.String({ minLength: 1 });

const OptionsSchema = Type.Object({
  groq: Type.Optional(
    Type.Object({ apiKey: Name, model: Type.Optional(Name), baseUrl: Type.Optional(Name) }),
  ),
  openAiCompatible: Type.Optional(
    Type.Object({ baseUrl: Name, model: Name, apiKey: Type.Optional(Type.String()) }),
  ),
  deadlineMs: Type.Optional(Milliseconds),
  stallMs: Type.Optional(Milliseconds),
  maxConcurrentCalls: Type.Optional(Type.Integer({ minimum: 1 })),
});

export function checkOptions(options: EngineOptions): void {
  try {
    validate(OptionsSchema, options, 'the options');
  } catch (error) {
    throw new AskfirstError('bad_setting', messageOf(error));
  }
  if (options.complete !== undefined && typeof options.complete !== 'function') {
    throw new AskfirstError('bad_setting', 'complete must be a function');
  }
}
