import type { TLocalizedValidationError } from 'typebox/error';
import { Check, Errors } from 'typebox/schema';
import type { Static, TSchema } from 'typebox/type';
import { AskfirstError } from './errors';

/** `/questions/0/text` as `questions[0].text`. */
function fieldName(pointer: string, whole: string): string {
  const path = pointer.replace(/\/(\d+)(?=\/|$)/g, '[$1]').replaceAll('/', '.');
  return path.startsWith('.') ? path.slice(1) : whole + path;
}

function toError(errors: TLocalizedValidationError[], whole: string): AskfirstError {
  // An unknown name is likely a misspelling, and so the cause of the other errors.
  // A union reports each branch, and the branch that had the right type says the most.
  const error =
    errors.find(({ keyword }) => keyword === 'additionalProperties') ??
    errors.find(({ keyword }) => keyword !== 'type' && keyword !== 'anyOf') ??
    errors[0];
  const field = fieldName(error?.instancePath ?? '', whole);
  const invalid = (message: string): AskfirstError => new AskfirstError('invalid_input', message);
  const overLimit = (limit: number | bigint, unit: string): AskfirstError =>
    new AskfirstError(
      'limit_exceeded',
      `${field} is over the limit of ${limit.toLocaleString('en-US')}${unit}`,
    );

  switch (error?.keyword) {
    case 'required':
      return invalid(
        `${fieldName(`${error.instancePath}/${error.params.requiredProperties[0]}`, whole)} is required`,
      );
    case 'additionalProperties':
      return invalid(`${field} has no field ${error.params.additionalProperties[0]}`);
    case 'type': {
      const types = errors.flatMap((other) =>
        other.keyword === 'type' && other.instancePath === error.instancePath
          ? other.params.type
          : [],
      );
      return invalid(`${field} must be of type ${types.join(' or ')}`);
    }
    case 'enum':
      return invalid(`${field} must be one of ${error.params.allowedValues.join(', ')}`);
    case 'maxLength':
      return overLimit(error.params.limit, ' characters');
    case 'maxItems':
      return overLimit(error.params.limit, ' items');
    case 'maximum':
      return overLimit(error.params.limit, '');
    default:
      return invalid(`${field} ${error?.message ?? 'is not valid'}`);
  }
}

export function matches<Schema extends TSchema>(
  schema: Schema,
  value: unknown,
): value is Static<Schema> {
  return Check(schema, value);
}

/**
 * Returns `value` unchanged if it fits, and otherwise throws an error that names the field.
 * `whole` is what to call the value itself.
 */
export function validate<Schema extends TSchema>(
  schema: Schema,
  value: unknown,
  whole = 'the input',
): Static<Schema> {
  if (matches(schema, value)) return value;
  throw toError(Errors(schema, value)[1], whole);
}
