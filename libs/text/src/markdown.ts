// A CommonMark parser drops what it takes for markup, such as the backslash in `C:\_old`, and can
// take quadratic time. This reads a line at a time, and nests no blocks.
import { maskCode, readSpans, type Span } from './spans';
import { visible } from './visible';

type Alignment = 'left' | 'center' | 'right' | undefined;

/** `marker` is as written, with its indentation and the space after it. */
export interface Item {
  marker: string;
  spans: Span[];
}

export type Block =
  | { type: 'paragraph'; spans: Span[] }
  | { type: 'heading'; level: number; spans: Span[] }
  | { type: 'list' | 'quote'; items: Item[] }
  | { type: 'code'; label: string; language: string; text: string }
  | { type: 'table'; alignments: Alignment[]; rows: Span[][][] }
  | { type: 'rule' };

/** A block, and the number of the first line after it. */
type Reading = [block: Block, end: number];
type Reader = (lines: string[], start: number) => Reading | undefined;

const FENCE = /^([ \t]*)(`{3,}(?=[^`]*$)|~{3,}(?=[\w ]*$))(.*)/;
const LIST_MARKER = /^[ \t]{0,16}(?:[-+*]|\d{1,9}[.)]) /;
const QUOTE_MARKER = /^ {0,8}(?:> ?){1,4}(?![>=])/;
const INDENTED = /^(?: {4}|\t)/;

const isBlank = (line = ''): boolean => line.trim() === '';
const indentOf = (line: string): number => line.search(/[^ \t]|$/);

function endOf(lines: string[], start: number, goesOn: (line: string) => boolean): number {
  let end = start;
  while (end < lines.length && goesOn(lines[end] ?? '')) end++;
  return end;
}

function code(lines: string[], label = '', language = ''): Block {
  return { type: 'code', label, language, text: lines.join('\n') };
}

const fenced: Reader = (lines, start) => {
  const [, indent = '', fence, info = ''] = FENCE.exec(lines[start] ?? '') ?? [];
  if (!fence) return undefined;
  // A fence that is indented further is content, as in a diff of a Markdown file.
  const closes = (line: string): boolean =>
    indentOf(line) <= indent.length &&
    line.trim().startsWith(fence) &&
    /^(?:`+|~+)$/.test(line.trim());
  const end = endOf(lines, start + 1, (line) => !closes(line));
  if (end === lines.length) return [code(lines.slice(start)), end];
  const body = lines.slice(start + 1, end);
  const shared = body.every((line) => !line || line.startsWith(indent)) ? indent.length : 0;
  const label = info.trim();
  const language = /^[\w+#-]*/.exec(label)?.[0].toLowerCase();
  const unindented = body.map((line) => line.slice(shared));
  return [code(unindented, label, language === 'patch' ? 'diff' : language), end + 1];
};

const bareDiff: Reader = (lines, start) => {
  const [line = '', next = ''] = lines.slice(start, start + 2);
  const hasFiles = line.startsWith('--- ') && next.startsWith('+++ ');
  if (!hasFiles && !/^(?:diff --git |@@ -\d)/.test(line)) return undefined;
  const end = endOf(lines, start, (one) => one !== '');
  return [code(lines.slice(start, end), '', 'diff'), end];
};

const indented: Reader = (lines, start) => {
  const line = lines[start] ?? '';
  if (!INDENTED.test(line) || !isBlank(lines[start - 1])) return undefined;
  const end = endOf(lines, start, (one) => INDENTED.test(one));
  return [code(lines.slice(start, end)), end];
};

const heading: Reader = (lines, start) => {
  const line = lines[start] ?? '';
  const level = /^#{1,6}(?= +[^ #])/.exec(line)?.[0].length;
  if (!level) return undefined;
  // A single `#` also starts a comment, a root prompt and "# of retries", so it stays.
  const spans = readSpans(level === 1 ? line : line.slice(level).trimStart());
  return [{ type: 'heading', level, spans }, start + 1];
};

const rule: Reader = (lines, start) =>
  /^(?:-{3,}|\*{3,}|_{3,})$/.test(lines[start] ?? '') &&
  isBlank(lines[start - 1]) &&
  isBlank(lines[start + 1])
    ? [{ type: 'rule' }, start + 1]
    : undefined;

/** A pipe in a code span or after a backslash is part of its cell. */
function cellsOf(line: string): string[] {
  const row = line.trim();
  let position = 0;
  const cells = maskCode(row)
    .split(/(?<!\\)\|/)
    .map(({ length }) => row.slice(position, (position += length + 1) - 1));
  return cells.slice(cells[0] ? 0 : 1, cells.at(-1) ? undefined : -1).map((cell) => cell.trim());
}

function alignmentOf(dashes: string): Alignment {
  if (dashes.endsWith(':')) return dashes.startsWith(':') ? 'center' : 'right';
  return dashes.startsWith(':') ? 'left' : undefined;
}

const table: Reader = (lines, start) => {
  const [head = '', under = ''] = lines.slice(start, start + 2);
  if (!head.includes('|') || !under.includes('|')) return undefined;
  const dashes = cellsOf(under);
  if (dashes.length === 0 || !dashes.every((cell) => /^:?-+:?$/.test(cell))) return undefined;
  const isFramed = (line: string): boolean => line.trimStart().startsWith('|');
  const isRow = (line: string): boolean => line.includes('|') && isFramed(line) === isFramed(head);
  const end = endOf(lines, start + 2, isRow);
  const rows = [head, ...lines.slice(start + 2, end)].map(cellsOf);
  // With a cell too many or too few, nobody can tell which pipes are text.
  if (rows.some(({ length }) => length !== dashes.length))
    return [code(lines.slice(start, end)), end];
  const alignments = dashes.map(alignmentOf);
  return [{ type: 'table', alignments, rows: rows.map((row) => row.map(readSpans)) }, end];
};

function marked(type: 'list' | 'quote', pattern: RegExp): Reader {
  return (lines, start) => {
    const items: Item[] = [];
    let end = start;
    for (; end < lines.length; end++) {
      const line = lines[end] ?? '';
      const marker = pattern.exec(line)?.[0];
      const last = items.at(-1);
      if (marker) items.push({ marker, spans: readSpans(line.slice(marker.length)) });
      else if (!last || isBlank(line) || indentOf(line) < last.marker.length || FENCE.test(line))
        break;
      else
        for (const span of ['\n', ...readSpans(line.slice(last.marker.length))])
          last.spans.push(span);
    }
    return end > start ? [{ type, items }, end] : undefined;
  };
}

const READERS = [
  fenced,
  bareDiff,
  heading,
  rule,
  table,
  marked('list', LIST_MARKER),
  marked('quote', QUOTE_MARKER),
  indented,
];

function readBlock(lines: string[], start: number): Reading | undefined {
  for (const reader of READERS) {
    const reading = reader(lines, start);
    if (reading) return reading;
  }
  return undefined;
}

/**
 * Markdown, read so that only these marks give way to formatting: `**` and backticks around words,
 * a web link's brackets, `##` before a heading, fences, rules and a regular table's grid.
 * Every other character is in the result, in order, and through `visible`.
 */
export function readMarkdown(text: string): Block[] {
  const lines = visible(text).split('\n');
  const blocks: Block[] = [];
  for (let position = 0; position < lines.length;) {
    const line = lines[position] ?? '';
    const reading = isBlank(line) ? undefined : readBlock(lines, position);
    const last = blocks.at(-1);
    if (reading) blocks.push(reading[0]);
    else if (!isBlank(line)) {
      if (last?.type !== 'paragraph' || isBlank(lines[position - 1]))
        blocks.push({ type: 'paragraph', spans: readSpans(line) });
      else for (const span of ['\n', ...readSpans(line)]) last.spans.push(span);
    }
    position = reading?.[1] ?? position + 1;
  }
  return blocks;
}
