export type Table = Record<string, unknown>;
export type Path = (string | number)[];

/** A kind of configuration file, edited as text so that all else in it stays as it was. */
export interface Format {
  /** Throws an error that names the line. */
  parse(text: string): Table;
  /** Replaces or adds one value, and any table above it. An index past a list's end appends. */
  set(text: string, path: Path, value: unknown): string;
  /** Takes out a value that is there. Comments in it and beside it stay. */
  remove(text: string, path: Path): string;
}

export function isTable(value: unknown): value is Table {
  return (
    typeof value === 'object' && value !== null && !Array.isArray(value) && !(value instanceof Date)
  );
}

export function valueAt(data: unknown, path: Path): unknown {
  return path.reduce<unknown>((parent, key) => (parent as Table | null | undefined)?.[key], data);
}

/** `value`, inside a table for each key of `path`. */
export function nested(path: Path, value: unknown): unknown {
  return path.reduceRight((inner, key) => ({ [key]: inner }), value);
}

function lineEndingOf(text: string): string {
  return /\r\n?|\n/.exec(text)?.[0] ?? '\n';
}

export function splice(text: string, start: number, end: number, lines: string): string {
  return text.slice(0, start) + lines.replaceAll('\n', lineEndingOf(text)) + text.slice(end);
}

/** Adds lines at the end, after an empty one. */
export function appendParagraph(text: string, lines: string): string {
  const ending = lineEndingOf(text);
  const isSpaced = text === '' || text.endsWith(ending + ending);
  const gap = isSpaced ? '' : /[\r\n]/.test(text.slice(-1)) ? '\n' : '\n\n';
  return splice(text, text.length, text.length, `${gap}${lines}\n`);
}

export function lineStart(text: string, offset: number): number {
  return Math.max(text.lastIndexOf('\n', offset), text.lastIndexOf('\r', offset)) + 1;
}

export function indentAt(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(lineStart(text, offset), offset))?.[0] ?? '';
}

/** Takes out a passage but for its comments, and its lines too if nothing else is on them. */
export function cut(text: string, start: number, end: number, comments: string[]): string {
  const [head, tail] = [text.slice(0, start), text.slice(end)];
  const indent = indentAt(text, start);
  const kept = comments.map((comment) => `${comment}${lineEndingOf(text)}${indent}`).join('');
  const isFirst = lineStart(text, start) + indent.length === start;
  const lineEnd = /^[ \t]*(\r\n?|\n|$)/.exec(tail)?.[0];
  if (!isFirst && !kept) return head.replace(/(?<![ \t])[ \t]+$/, '') + tail;
  if (lineEnd === undefined) return head + kept + tail.replace(/^[ \t]+/, '');
  return (head + kept).slice(0, -indent.length || undefined) + tail.slice(lineEnd.length);
}

/** Without the empty line that `appendParagraph` puts first. */
export function withoutGap(head: string): string {
  const ending = lineEndingOf(head);
  return head.endsWith(ending + ending) ? head.slice(0, -ending.length) : head;
}

export function withApproval(list: unknown, approval: string): unknown[] {
  const items = list ?? [];
  if (!Array.isArray(items)) throw new Error('its approvals should be a list, and are not');
  return items.includes(approval) ? items : [...items, approval];
}
