// The names under which a result lists what it had no room for.
const FIELD_NAMES = [
  'taskDescription',
  'questions',
  'responses',
  'summary',
  'reason',
  'known',
  'openPoints',
] as const;
export type FieldName = (typeof FIELD_NAMES)[number];

/** The fields of a result that can be left out, because they can be read as parts. */
export const SEPARABLE_FIELDS: readonly string[] = FIELD_NAMES;
/** These quote every answer, so they wait until each has been spent. */
export const FIELDS_WITH_ANSWERS = ['responses', 'summary'];

export function answerPart(questionId: string): string {
  return `answers/${questionId}`;
}
