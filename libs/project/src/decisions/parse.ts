import { AskfirstError, isBlank } from '@askfirst/protocol';
import {
  type Document,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  type Pair,
  parseDocument,
  type YAMLMap,
  type YAMLSeq,
} from 'yaml';
import { lineAt } from '../files';
import type { Decision } from '../types';
import { identityKeys } from './identity';

export const FIELDS = [
  'topic',
  'question',
  'detailsDigest',
  'answer',
  'ownWords',
  'note',
  'date',
] as const;

export interface Entry {
  decision: Decision;
  node: YAMLMap;
  line: number;
}

export interface ParsedFile {
  text: string;
  document: Document;
  /** The node of `decisions:`, if the file has it. */
  listKey: unknown;
  /** Undefined while the file has no list yet. */
  list: YAMLSeq | undefined;
  entries: Entry[];
}

const CONFLICT_MARKER = /(?<![^\n])(?:<{7}|={7}|>{7}|\|{7})(?![^ \n])/;

function fault(name: string, line: number, problem: string): AskfirstError {
  return new AskfirstError('invalid_input', `${name}, line ${line}: ${problem}`);
}

export function keyOf({ key }: Pair): string {
  return isScalar(key) ? String(key.value).toLowerCase() : '';
}

function isEmpty(node: unknown): boolean {
  return node === null || (isScalar(node) && node.type === 'PLAIN' && node.value === '');
}

export function isDate(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text) === true;
}

function adviceFor(line = ''): string {
  if (line.startsWith('```')) return 'remove the Markdown fence';
  if (/[\t\u00a0]/.test(line)) return 'replace its tabs and no-break spaces with plain spaces';
  return 'check the indentation, and put text that has ": " in double quotes';
}

/** Makes the error for a problem at a node. */
type Blame = (node: unknown, problem: string) => AskfirstError;

function toDecision(node: YAMLMap, blame: Blame): Decision {
  const fields = new Map<string, unknown>();
  for (const pair of node.items) {
    const key = keyOf(pair);
    if (fields.has(key) && FIELDS.some((field) => field.toLowerCase() === key)) {
      throw blame(pair.key, `this decision has a second "${key}"; start each decision with "- "`);
    }
    fields.set(key, pair.value);
  }
  const toText = (value: unknown, key: string): string => {
    if (isScalar(value)) return String(value.value);
    throw blame(value, `"${key}" must be text; put it in double quotes`);
  };
  const optional = (key: string): string | undefined => {
    const value = fields.get(key);
    const text = value ? toText(value, key) : '';
    return isBlank(text) ? undefined : text;
  };

  const [topic, note, date] = [optional('topic'), optional('note'), optional('date')];
  const detailsDigest = optional('detailsdigest');
  const question = optional('question') ?? topic;
  if (question === undefined) throw blame(node, 'this decision needs a "topic" or a "question"');
  const given = fields.get('answer');
  const answer = isSeq(given) ? given.items.map((it) => toText(it, 'answer')) : optional('answer');
  if (answer === undefined) throw blame(node, 'this decision needs an "answer"');
  if (date && !isDate(date)) throw blame(fields.get('date'), '"date" must be a day as YYYY-MM-DD');
  return {
    ...(topic && { topic }),
    question,
    ...(detailsDigest && { detailsDigest }),
    answer,
    ...(optional('ownwords')?.toLowerCase() === 'true' && { ownWords: true }),
    ...(note && { note }),
    ...(date && { date }),
  };
}

function findList({ contents }: Document, blame: Blame): Pick<ParsedFile, 'listKey' | 'list'> {
  if (isEmpty(contents)) return { listKey: undefined, list: undefined };
  const [pair, second] = isMap(contents)
    ? contents.items.filter((item) => keyOf(item) === 'decisions')
    : [];
  if (!pair) throw blame(contents, 'the file must start with "decisions:"');
  if (second) throw blame(second.key, 'there is a second "decisions:"; keep one list');
  if (isEmpty(pair.value)) return { listKey: pair.key, list: undefined };
  if (isSeq(pair.value)) return { listKey: pair.key, list: pair.value };
  throw blame(pair.value, '"decisions" must be a list; start each decision with "- "');
}

/** `text` has LF line endings. An error names the line and never quotes it. */
export function parseDecisions(text: string, name: string): ParsedFile {
  const marker = CONFLICT_MARKER.exec(text);
  if (marker) {
    throw fault(name, lineAt(text, marker.index), 'a merge conflict marker; resolve the conflict');
  }

  const lineCounter = new LineCounter();
  // In the failsafe schema every value is text, so `no`, `007` and `1.10` stay as written.
  const document: Document = parseDocument(text, {
    schema: 'failsafe',
    uniqueKeys: false,
    prettyErrors: false,
    lineCounter,
  });
  const [error] = document.errors;
  if (error) {
    const cause = error.code.toLowerCase().replaceAll('_', ' ');
    const { line } = lineCounter.linePos(error.pos[0]);
    throw fault(name, line, `not valid YAML (${cause}); ${adviceFor(text.split('\n')[line - 1])}`);
  }

  const lineOf = (node: unknown): number =>
    lineCounter.linePos((isNode(node) && node.range?.[0]) || 0).line;
  const blame: Blame = (node, problem) => fault(name, lineOf(node), problem);
  const { listKey, list } = findList(document, blame);
  const entries = (list?.items ?? []).map((node) => {
    if (!isMap(node)) throw blame(node, 'a decision needs a "question" and an "answer"');
    return { decision: toDecision(node, blame), node, line: lineOf(node) };
  });
  return { text, document, listKey, list, entries };
}

/** A merge can leave a thing decided twice. The later date wins, and a draw is for a person to settle. */
export function decisionsInForce(entries: Entry[], name: string): Decision[] {
  const dateOf = ({ decision }: Entry): string => decision.date ?? '';
  const answerOf = ({ decision }: Entry): string => JSON.stringify(decision.answer);
  const winners = new Map<string, Entry>();
  for (const entry of entries.toSorted((a, b) => dateOf(b).localeCompare(dateOf(a)))) {
    const keys = identityKeys(entry.decision);
    const rival = keys.map((key) => winners.get(key)).find(Boolean);
    if (!rival) {
      for (const key of keys) winners.set(key, entry);
    } else if (
      (dateOf(rival) === dateOf(entry) || !dateOf(entry)) &&
      answerOf(rival) !== answerOf(entry)
    ) {
      const problem = `line ${rival.line} decides the same thing differently; remove one of them`;
      throw fault(name, entry.line, problem);
    }
  }
  const inForce = new Set(winners.values());
  return entries.filter((entry) => inForce.has(entry)).map(({ decision }) => decision);
}
