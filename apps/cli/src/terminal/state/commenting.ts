// Comments on lines of a question's details. While one is written, the card's field is lent to it.
import { type Comment, isBlank, type Question } from '@askfirst/protocol';
import { type Field, textOf } from './field';

export interface Commented {
  field: Field;
  /** In the order of their lines. */
  comments: (Comment & { line: number })[];
  /** `ownField` is the answer's, which comes back afterwards. */
  picking?: { line: number; quote: string; ownField: Field };
}

/** As they were written, without the blank ones. */
export function linesOf({ details = '' }: Question): string[] {
  return details.split(/\r?\n/).filter((line) => !isBlank(line));
}

/** With the field given back. A comment that says nothing goes. */
export function settled<Draft extends Commented>(draft: Draft): Draft {
  if (!draft.picking) return draft;
  const { line, quote, ownField } = draft.picking;
  const comments = [
    ...draft.comments.filter((one) => one.line !== line),
    { line, quote, text: textOf(draft.field) },
  ]
    .filter(({ text }) => !isBlank(text))
    .sort((one, other) => one.line - other.line);
  return { ...draft, comments, field: ownField, picking: undefined };
}

/** Goes to that line, or the nearest, with its comment in the field. */
export function picked<Draft extends Commented>(
  before: Draft,
  question: Question,
  wanted: number,
): Draft {
  const draft = settled(before);
  const lines = linesOf(question);
  const line = Math.max(Math.min(wanted, lines.length - 1), 0);
  const text = draft.comments.find((one) => one.line === line)?.text ?? '';
  const picking = { line, quote: lines[line] ?? '', ownField: draft.field };
  return { ...draft, picking, field: { before: text, after: '' } };
}

export function commentsOf(draft: Commented): Comment[] {
  return settled(draft).comments.map(({ quote, text }) => ({ quote, text }));
}
