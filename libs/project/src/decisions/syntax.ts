// YAML gives up on a whole file for one slip. Here the slip is confined to its entry.
import { type Document, parseDocument, visit } from 'yaml';
import { FIELDS, Flaw, startOf } from './entry';

/** In the failsafe schema every value is text, so `no`, `007` and `1.10` stay as written. */
export function parseYaml(text: string): Document {
  return parseDocument(text, { schema: 'failsafe', uniqueKeys: false, prettyErrors: false });
}

function adviceFor(line: string): string {
  if (line.startsWith('```')) return 'remove the Markdown fence';
  if (/[\t\u00a0]/.test(line)) return 'replace its tabs and no-break spaces with plain spaces';
  return 'check the indentation, and quote text that has ": " or starts with a sign';
}

/** The first syntax error of `text`, which stands at `start` in its file. */
export function syntaxFlaw(document: Document, text: string, start = 0): Flaw | undefined {
  const [error] = document.errors;
  if (!error) return undefined;
  const cause = error.code.toLowerCase().replaceAll('_', ' ');
  let offset = Math.min(error.pos[0], text.trimEnd().length);
  // A quote that is never closed is reported where it runs out, lines later.
  visit(document, {
    Scalar(_role, node) {
      const isOpen = error.code === 'MISSING_CHAR' && node.range?.[1] === error.pos[0];
      if (isOpen) offset = startOf(node);
    },
  });
  const [line = ''] = text.slice(text.lastIndexOf('\n', offset - 1) + 1).split('\n', 1);
  return new Flaw(start + offset, `not valid YAML (${cause}); ${adviceFor(line)}`);
}

/** The lines from `decisions:` to the next key of the file, and the first dash's indentation. */
const LIST = /(?<![^\n])decisions *:.*\n(?: *(?:#.*)?\n)*(?=( *)-\s)/i;
const AFTER_LIST = /\n(?![\s#]|-\s)/;

/** Where each entry starts and ends, by its dash alone, which may be out of line. */
function entrySpans(text: string): { start: number; end: number; indent: string }[] {
  const list = LIST.exec(text);
  if (!list) return [];
  const [first, indent = ''] = [list.index + list[0].length, list[1]];
  const [body = ''] = text.slice(first).split(AFTER_LIST, 1);
  let next = first;
  return body.split(new RegExp(`\n(?= {0,${indent.length + 1}}-\\s)`)).map((entry) => {
    const start = next;
    next += entry.length + 1;
    const lines = entry.split('\n');
    const last = lines.findLastIndex((line) => /^\s*[^\s#]/.test(line));
    return { start, end: start + lines.slice(0, last + 1).join('\n').length, indent };
  });
}

/**
 * Covers each entry that is not YAML with one word of the same length, so that the others parse and
 * every position holds. `flaws` goes by where that word starts.
 */
export function coverBrokenEntries(text: string): { covered: string; flaws: Map<number, Flaw> } {
  const flaws = new Map<number, Flaw>();
  let covered = '';
  for (const { start, end, indent } of entrySpans(text)) {
    const [entry, dash] = [text.slice(start, end), `${indent}- `];
    const flaw = entry.startsWith(`${indent}-`)
      ? syntaxFlaw(parseYaml(entry), entry, start)
      : new Flaw(start, 'this decision is indented differently from the first');
    if (!flaw || entry.length <= dash.length) continue;
    flaws.set(start + dash.length, flaw);
    covered += text.slice(covered.length, start) + dash.padEnd(entry.length, 'x');
  }
  return { covered: covered + text.slice(covered.length), flaws };
}

/** Whatever in a faulty entry may be its topic or question: as YAML reads it, and as it is written. */
export function namesIn(entry: string): string[] {
  const written = entry.split('\n').map((line) => line.replace(/^[\s-]*(?:\w+\s*:\s*)?/, ''));
  const read: string[] = [];
  for (const text of [entry, ...written]) {
    visit(parseYaml(text), {
      Scalar(role, { value }) {
        if (role !== 'key' || !FIELDS.some((field) => field === value)) read.push(String(value));
      },
    });
  }
  return [...written, ...read].filter(Boolean);
}
