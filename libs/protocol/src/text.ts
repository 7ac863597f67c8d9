// Apart from the schemas, so that the page can use these and carry no TypeBox.
import type { Question } from './question';

export function isBlank(text: string): boolean {
  return !/\S/.test(text);
}

/** An answer as one string: a list is joined with commas. */
export function answerText(value: string | string[]): string {
  return Array.isArray(value) ? value.join(', ') : value;
}

/** An option's description. An option may be called "constructor", hence the own-key check. */
export function optionDescription(question: Question, option: string): string | undefined {
  const descriptions = question.optionDescriptions ?? {};
  return Object.hasOwn(descriptions, option) ? descriptions[option] : undefined;
}

/** The message of whatever was thrown. */
export function messageOf(error: unknown): string {
  return typeof error === 'object' && error !== null && 'message' in error
    ? String(error.message)
    : String(error);
}
