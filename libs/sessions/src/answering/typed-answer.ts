import type { Question } from '@askfirst/protocol';
import { CONFIRM_OPTIONS, findOption, matchOption } from './match-option';

/** What a question offers to choose from. */
export function choicesOf({ kind, options }: Question): readonly string[] {
  return kind === 'confirm' ? CONFIRM_OPTIONS : options;
}

/**
 * Reads text that a person typed for a question. For a multi, "1,3" or "npm, pnpm" is a list only
 * if every part names an option; otherwise the text is their own words, whole.
 */
export function readTypedAnswer(question: Question, text: string): string | string[] {
  const choices = choicesOf(question);
  // An approval is spelled out, never chosen by its position.
  if (question.kind === 'confirm') return findOption(choices, text) ?? text;
  const whole = matchOption(choices, text);
  if (question.kind !== 'multi') return whole;
  if (choices.includes(whole)) return [whole];
  const parts = text
    .split(',', choices.length + 1)
    .map((part) => matchOption(choices, part.trim()));
  const isList = parts.length <= choices.length && parts.every((part) => choices.includes(part));
  return isList ? [...new Set(parts)] : [text];
}
