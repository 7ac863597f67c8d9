/** Text, or a stretch of it with a style. */
export type Span =
  | string
  | { style: 'code'; text: string; mark: string }
  | { style: 'strong' | 'em' | 'del'; spans: Span[] }
  | { style: 'link'; spans: Span[]; href: string };

// These stand for a code span while the rest is read. `visible` leaves neither in a text.
const CODE_START = '\ue000';
const CODE_REST = '\ue001';

/** A mark counts only at the edge of a word, so those in paths, globs and sums are text. */
const OPENS = `(?<![^\\s(["'\\x80-\\uffff])`;
const CLOSES = `(?=[.,:;!?)\\]"']{0,3}(?![!-~]))`;
const ADDRESS_CHARACTER = '[^\\s<>()[\\]"`⟨\\ue000\\ue001]';
const ADDRESS = `(?:https?://|mailto:)(?:${ADDRESS_CHARACTER}|\\(${ADDRESS_CHARACTER}*\\))+`;

const between = (mark: string, character: string): string =>
  `${OPENS}${mark}(?![\\s./\\\\])[^${character}]+(?<![\\s/\\\\])${mark}${CLOSES}`;

/** No pattern reads past the next mark of its own kind, which bounds both time and depth. */
const FORMATTED = new RegExp(
  [
    `(?<code>${CODE_START}${CODE_REST}*)`,
    `(?<strong>${between('\\*\\*', '*')})`,
    `(?<em>${between('\\*', '*')}|${between('_', '_')})`,
    `(?<del>${between('~~', '~')})`,
    `${OPENS}\\[(?<label>[^[\\]]+)\\]\\((?<target>${ADDRESS})\\)`,
    `(?<address>\\b${ADDRESS}(?<![.,:;!?'*]))`,
  ].join('|'),
  'g',
);
const ENDS_WORD = /(?![\w/\\-]|\.\w)|(?=\/`)/y;
const STARTS_WORD = new RegExp(`${OPENS}|(?<=\\*\\*|\`/)`, 'y');

/** The line with each code span blotted out, at the same length. */
export function maskCode(line: string): string {
  const runs = [...line.matchAll(/`+/g)];
  const nextOfLength = new Map<number, number>();
  const ends = new Map<number, number>();
  for (const { 0: run, index } of runs.toReversed()) {
    const next = nextOfLength.get(run.length);
    if (next !== undefined) ends.set(index, next + run.length);
    nextOfLength.set(run.length, index);
  }
  let masked = '';
  for (const { index } of runs) {
    const end = ends.get(index);
    if (end === undefined || index < masked.length) continue;
    masked += line.slice(masked.length, index) + CODE_START.padEnd(end - index, CODE_REST);
  }
  return masked + line.slice(masked.length);
}

/** Backticks inside a word, as in `/tmp/`whoami``, are a shell's, and stay. */
function codeSpan(line: string, start: number, end: number): Span {
  const written = line.slice(start, end);
  STARTS_WORD.lastIndex = start;
  ENDS_WORD.lastIndex = end;
  const mark =
    STARTS_WORD.test(line) && ENDS_WORD.test(line) ? (/^`+/.exec(written)?.[0] ?? '') : '';
  return { style: 'code', text: written.slice(mark.length, written.length - mark.length), mark };
}

function read(line: string, masked: string, isInLink: boolean): Span[] {
  const spans: Span[] = [];
  let position = 0;
  for (const { 0: match, index, groups = {} } of masked.matchAll(FORMATTED)) {
    const { code, strong, em, del, label, target, address } = groups;
    const end = index + match.length;
    const inner = (from: number, to: number): Span[] =>
      read(line.slice(from, to), masked.slice(from, to), isInLink || label !== undefined);
    spans.push(line.slice(position, index));
    position = end;
    if (code) spans.push(codeSpan(line, index, end));
    else if (strong) spans.push({ style: 'strong', spans: inner(index + 2, end - 2) });
    else if (em ?? del) {
      // `*test*` may be a glob and `_id_` a name, so these marks stay.
      const mark = match.slice(0, em ? 1 : 2);
      const within = inner(index + mark.length, end - mark.length);
      spans.push({ style: em ? 'em' : 'del', spans: [mark, ...within, mark] });
    } else if (label && target) {
      const within = inner(index + 1, index + 1 + label.length);
      spans.push({ style: 'link', spans: within, href: target }, ` (${target})`);
    } else if (address) {
      spans.push(isInLink ? address : { style: 'link', spans: [address], href: address });
    }
  }
  return [...spans, line.slice(position)].filter(Boolean);
}

/** One line of a text that has been through `visible`. */
export function readSpans(line: string): Span[] {
  return read(line, maskCode(line), false);
}

/** For where nothing can be formatted. Backticks stay, since nothing else shows where code ends. */
export function plainText(spans: Span[]): string {
  return spans
    .map((span) => {
      if (typeof span === 'string') return span;
      return span.style === 'code' ? span.mark + span.text + span.mark : plainText(span.spans);
    })
    .join('');
}
