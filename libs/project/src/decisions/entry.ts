import { isBlank } from '@askfirst/protocol';
import { isMap, isNode, isScalar, isSeq, type Pair, type YAMLMap } from 'yaml';
import type { Decision } from '../types';

export const FIELDS = [
  'topic',
  'question',
  'detailsDigest',
  'answer',
  'ownWords',
  'note',
  'date',
] as const;

const WORDED_FIELDS = ['topic', 'question', 'answer', 'note'];

/** What is wrong at a position in the file. The message never quotes the file. */
export class Flaw extends Error {
  constructor(
    readonly offset: number,
    problem: string,
  ) {
    super(problem);
  }
}

export function startOf(node: unknown): number {
  return (isNode(node) && node.range?.[0]) || 0;
}

export function flawAt(node: unknown, problem: string): Flaw {
  return new Flaw(startOf(node), problem);
}

export function keyOf({ key }: Pair): string {
  return isScalar(key) ? String(key.value).toLowerCase() : '';
}

export function isDate(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text) === true;
}

/** As in `issue #12` or `#fff`. People put a space after the `#` of a real comment. */
export function isTightCommentAt(text: string, offset: number): boolean {
  const comment = /[ \t]*#\S/y;
  comment.lastIndex = offset;
  return comment.test(text);
}

/** How YAML would read a value as less than was written, if it would. */
function lossIn(value: unknown, text: string): string | undefined {
  if (!isNode(value)) return undefined;
  if (value.tag) return 'a first word with "!"';
  if (value.anchor) return 'a first word with "&"';
  if (isSeq(value)) {
    const [only, second] = value.items;
    const isBracketedText = value.flow && !second && isScalar(only) && only.type === 'PLAIN';
    if (isBracketedText) return 'the brackets';
    return value.items.map((item) => lossIn(item, text)).find(Boolean);
  }
  if (!isScalar(value)) return undefined;
  if (value.type === 'PLAIN' && isTightCommentAt(text, value.range?.[1] ?? 0)) {
    return 'everything from the "#"';
  }
  if (value.type?.startsWith('BLOCK') && value.value === '') return 'the ">" or "|"';
  return undefined;
}

function fieldsOf(node: YAMLMap, text: string): Map<string, unknown> {
  const fields = new Map<string, unknown>();
  for (const pair of node.items) {
    const key = keyOf(pair);
    if (fields.has(key) && FIELDS.some((field) => field.toLowerCase() === key)) {
      throw flawAt(pair.key, `this decision has a second "${key}"; start each decision with "- "`);
    }
    if (node.flow && pair.value === null) {
      throw flawAt(pair.key, 'YAML would drop what follows a comma here; put the text in quotes');
    }
    const loss = WORDED_FIELDS.includes(key) && lossIn(pair.value, text);
    if (loss) throw flawAt(pair.key, `YAML would drop ${loss} of "${key}"; put the text in quotes`);
    fields.set(key, pair.value);
  }
  return fields;
}

function toText(value: unknown, key: string): string {
  if (isScalar(value)) return String(value.value);
  throw flawAt(value, `"${key}" must be text; put it in quotes`);
}

/** An item of the list, whose file is `text`. Throws a `Flaw` unless it reads as it was written. */
export function readEntry(node: unknown, text: string): { decision: Decision; node: YAMLMap } {
  if (!isMap(node)) throw flawAt(node, 'a decision needs a "question" and an "answer"');
  const fields = fieldsOf(node, text);
  const optional = (key: string): string | undefined => {
    const value = fields.get(key);
    const written = value ? toText(value, key) : '';
    return isBlank(written) ? undefined : written;
  };

  const [topic, note, date] = [optional('topic'), optional('note'), optional('date')];
  const detailsDigest = optional('detailsdigest');
  const question = optional('question') ?? topic;
  if (question === undefined) throw flawAt(node, 'this decision needs a "topic" or a "question"');
  const given = fields.get('answer');
  const answer = isSeq(given) ? given.items.map((it) => toText(it, 'answer')) : optional('answer');
  if (answer === undefined) throw flawAt(node, 'this decision needs an "answer"');
  if (date && !isDate(date)) throw flawAt(fields.get('date'), '"date" must be a day as YYYY-MM-DD');
  const decision = {
    ...(topic && { topic }),
    question,
    ...(detailsDigest && { detailsDigest }),
    answer,
    ...(optional('ownwords')?.toLowerCase() === 'true' && { ownWords: true }),
    ...(note && { note }),
    ...(date && { date }),
  };
  return { decision, node };
}
