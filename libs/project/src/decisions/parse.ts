import { AskfirstError } from '@askfirst/protocol';
import {
  type Document,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  type YAMLMap,
  type YAMLSeq,
} from 'yaml';
import type { Decision } from '../types';
import { Flaw, flawAt, keyOf, readEntry, startOf } from './entry';
import { coverBrokenEntries, namesIn, parseYaml, syntaxFlaw } from './syntax';

export interface Entry {
  decision: Decision;
  node: YAMLMap;
  line: number;
}

/** An entry that cannot be used. */
export interface Fault {
  /** Names the file and the line, and quotes nothing. */
  message: string;
  /** The topics and questions that it may be about. */
  names: string[];
}

export interface ParsedFile {
  text: string;
  document: Document;
  /** The node of `decisions:`, if the file has it. */
  listKey: unknown;
  /** Undefined while the file has no list yet. */
  list: YAMLSeq | undefined;
  entries: Entry[];
  faults: Fault[];
}

const CONFLICT_MARKER = /(?<![^\n])(?:<{7}|={7}|>{7}|\|{7})(?![^ \n])/;

function isEmpty(node: unknown): boolean {
  return node === null || (isScalar(node) && node.type === 'PLAIN' && node.value === '');
}

function findList({ contents }: Document): Pick<ParsedFile, 'listKey' | 'list'> {
  if (isEmpty(contents)) return { listKey: undefined, list: undefined };
  const [pair, second] = isMap(contents)
    ? contents.items.filter((item) => keyOf(item) === 'decisions')
    : [];
  if (!pair) throw flawAt(contents, 'the file must start with "decisions:"');
  if (second) throw flawAt(second.key, 'there is a second "decisions:"; keep one list');
  if (isEmpty(pair.value)) return { listKey: pair.key, list: undefined };
  if (isSeq(pair.value)) return { listKey: pair.key, list: pair.value };
  throw flawAt(pair.value, '"decisions" must be a list; start each decision with "- "');
}

function parseAroundFlaws(text: string): { document: Document; flaws?: Map<number, Flaw> } {
  const marker = CONFLICT_MARKER.exec(text);
  if (marker) throw new Flaw(marker.index, 'a merge conflict marker; resolve the conflict');
  const whole = parseYaml(text);
  if (whole.errors.length === 0) return { document: whole };
  const { covered, flaws } = coverBrokenEntries(text);
  const document = parseYaml(covered);
  const outsideEntries = syntaxFlaw(document, text);
  if (outsideEntries) throw outsideEntries;
  return { document, flaws };
}

/** A node's text, with the spaces that keep its first line level with the rest. */
function sourceOf(node: unknown, text: string, column: number): string {
  const [start, end] = (isNode(node) && node.range) || [0, 0];
  const source = text.slice(start, end);
  return source.includes('\n') ? ' '.repeat(column - 1) + source : source;
}

/** `text` has LF line endings. It throws only for a fault that is not within one entry. */
export function parseDecisions(text: string, name: string): ParsedFile {
  const lines = new LineCounter();
  for (const { index } of `\n${text}`.matchAll(/\n/g)) lines.addNewLine(index);
  const explain = (flaw: unknown): string => {
    if (!(flaw instanceof Flaw)) throw flaw;
    return `${name}, line ${lines.linePos(flaw.offset).line}: ${flaw.message}`;
  };

  try {
    const { document, flaws } = parseAroundFlaws(text);
    const file: ParsedFile = { text, document, ...findList(document), entries: [], faults: [] };
    for (const node of file.list?.items ?? []) {
      const { line, col } = lines.linePos(startOf(node));
      try {
        file.entries.push({ ...readEntry(node, text), line });
      } catch (flaw) {
        const message = explain(flaws?.get(startOf(node)) ?? flaw);
        file.faults.push({ message, names: namesIn(sourceOf(node, text, col)) });
      }
    }
    return file;
  } catch (flaw) {
    throw new AskfirstError('invalid_input', explain(flaw));
  }
}
