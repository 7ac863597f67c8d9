// Edits are spliced into the text. Printing the parsed document would reflow what people wrote,
// and every line that changes is a chance of a merge conflict.
import { AskfirstError } from '@askfirst/protocol';
import { isCollection, isMap, isNode, isScalar, isSeq, type Pair, visit, type YAMLMap } from 'yaml';
import type { Decision } from '../types';
import { FIELDS, isTightCommentAt, keyOf, startOf } from './entry';
import { isAbout, namesSubject } from './identity';
import { type ParsedFile, parseDecisions } from './parse';

const NEW_FILE = `# Answers that askfirst remembers for this project, so that nobody is asked twice.
# Commit this file and edit it as you like. Remove a decision to be asked again.
`;

type Field = (typeof FIELDS)[number];

interface Splice {
  start: number;
  end: number;
  text: string;
}

/** Bare if every YAML reader takes it for the same string, and otherwise in double quotes. */
function quote(text: string): string {
  const isPlain =
    /^\p{L}[\p{L}\p{M}\p{N} .,?!'()/+_-]*$/u.test(text) &&
    !text.endsWith(' ') &&
    !/^(?:y|n|yes|no|on|off|true|false|null|e[+-]?\d+)$/i.test(text);
  return isPlain ? text : doubleQuote(text);
}

/** YAML reads JSON's strings, but wants a few more characters escaped. */
function doubleQuote(text: string): string {
  return JSON.stringify(text).replace(
    /[\u007f-\u009f\u2028\u2029\ufeff\ufffe\uffff]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

function fieldLine(field: Field, value: string | string[] | true, toYaml = quote): string {
  if (Array.isArray(value)) return `${field}: [${value.map(doubleQuote).join(', ')}]`;
  return `${field}: ${field === 'date' || value === true ? value : toYaml(value)}`;
}

/** Just past a node's last character, before any comment or line break. */
function endOf(text: string, node: unknown): number {
  if (isCollection(node) && !node.flow) {
    return endOf(text, isMap(node) ? node.items.at(-1)?.value : node.items.at(-1));
  }
  return text.slice(0, (isNode(node) && node.range?.[1]) || 0).trimEnd().length;
}

function lineStart(text: string, offset: number): number {
  return text.lastIndexOf('\n', offset - 1) + 1;
}

function nextLine(text: string, offset: number): number {
  return text.indexOf('\n', offset) + 1;
}

function indentAt(text: string, offset: number): string {
  return ' '.repeat(offset - lineStart(text, offset));
}

/** The comments between a field's key and the end of its value, as among the items of a list. */
function innerComments(text: string, { key, value }: Pair): string[] {
  const parts = [key, ...(isSeq(value) ? value.items : [value])];
  return parts
    .slice(1)
    .flatMap((part, at) => text.slice(endOf(text, parts[at]), startOf(part)).match(/#.*/g) ?? []);
}

function replaceField(text: string, pair: Pair, line: string): Splice {
  const [start, end] = [startOf(pair.key), endOf(text, pair.value)];
  const lines = [...innerComments(text, pair), line].join(`\n${indentAt(text, start)}`);
  const whole = { start: lineStart(text, start), end: nextLine(text, end) };
  const left = text.slice(whole.start, start) + lines + text.slice(end, whole.end);
  // The next field moves up to the dash.
  if (left.trim() === '-') {
    return { start, end: whole.end + text.slice(whole.end).search(/\S/), text: '' };
  }
  return left.trim() ? { start, end, text: lines } : { ...whole, text: '' };
}

/** Only the fields that differ are touched, so comments and a team's own fields stay. */
function update(text: string, node: YAMLMap, decision: Decision): Splice[] {
  const afterEntry = nextLine(text, endOf(text, node));
  return FIELDS.flatMap((field) => {
    const value = decision[field];
    const pair = node.items.find((item) => keyOf(item) === field.toLowerCase());
    const mustQuote = pair && isTightCommentAt(text, endOf(text, pair.value));
    const line = value ? fieldLine(field, value, mustQuote ? doubleQuote : quote) : '';
    if (!pair) {
      const added = `${indentAt(text, startOf(node))}${line}\n`;
      return line ? { start: afterEntry, end: afterEntry, text: added } : [];
    }
    // An old note and date belong to the old answer, but its topic still applies.
    const stays =
      (isScalar(pair.value) && pair.value.value === value) || (!line && field === 'topic');
    return stays ? [] : replaceField(text, pair, line);
  });
}

/** The comment above an entry may head those below it too, so it stays. */
function remove(text: string, node: YAMLMap): Splice {
  let start = lineStart(text, startOf(node));
  while (start > 0 && !/^ *-/.test(text.slice(start, nextLine(text, start)))) {
    start = lineStart(text, start - 1);
  }
  const end = nextLine(text, endOf(text, node));
  return { start: text[start - 2] === '\n' ? start - 1 : start, end, text: '' };
}

function append({ text, list, listKey }: ParsedFile, decision: Decision): Splice {
  const lines = FIELDS.flatMap((field) => {
    const value = decision[field];
    return value ? fieldLine(field, value) : [];
  });
  const indent = list ? indentAt(text, startOf(list)) : `${indentAt(text, startOf(listKey))}  `;
  const entry = `${indent}- ${lines.join(`\n${indent}  `)}\n`;
  const last = list?.items.at(-1);
  const at = listKey ? nextLine(text, endOf(text, last ?? listKey)) : text.length;
  return { start: at, end: at, text: (last ? '\n' : listKey ? '' : 'decisions:\n') + entry };
}

/** The person's own entry is never written over, and an answer beside it would not be used. */
function refuseIfInDoubt({ faults }: ParsedFile, subject: Decision | string): void {
  const isNamed = namesSubject(
    typeof subject === 'string' ? { topic: subject, question: subject } : subject,
  );
  const fault = faults.find(({ names }) => names.some(isNamed));
  if (fault) throw new AskfirstError('invalid_input', fault.message);
}

/** Parses a file for editing. One written as JSON or in YAML's flow style is put into lines first. */
function parseInLines(original: string, name: string): ParsedFile {
  const file = parseDecisions(original.endsWith('\n') ? original : `${original}\n`, name);
  const { document, list, entries, faults } = file;
  const outline = [document.contents, list, ...entries.map(({ node }) => node)];
  if (!outline.some((node) => isCollection(node) && node.flow)) return file;
  // Printing would not give a faulty entry back as it was written.
  if (faults[0]) throw new AskfirstError('invalid_input', faults[0].message);
  visit(document, { Collection: (_, node) => void (node.flow &&= !outline.includes(node)) });
  const printed = document.toString({ lineWidth: 0 });
  // An empty list has no form but the flow style.
  return parseDecisions(entries.length > 0 ? printed : printed.replace(/\s+\[\]/, ''), name);
}

/** Checks the result, so that a layout which the splices don't suit is never damaged. */
function apply(
  { text, faults }: ParsedFile,
  splices: Splice[],
  name: string,
  expected: number,
): string {
  let edited = '';
  let position = 0;
  for (const splice of splices.toSorted((a, b) => a.start - b.start)) {
    edited += text.slice(position, splice.start) + splice.text;
    position = Math.max(position, splice.end);
  }
  edited += text.slice(position);
  try {
    const after = parseDecisions(edited, name);
    if (after.entries.length === expected && after.faults.length === faults.length) return edited;
  } catch {
    // The line in that error would be one of a file that was never written.
  }
  throw new AskfirstError(
    'invalid_input',
    `${name} has a layout that askfirst cannot edit; make the change by hand`,
  );
}

/** The file's text with the decision in place of any about the same thing. */
export function withDecision(text: string | undefined, name: string, decision: Decision): string {
  const file = parseInLines(text ?? NEW_FILE, name);
  refuseIfInDoubt(file, decision);
  const isSame = isAbout(decision);
  const same = file.entries.filter((entry) => isSame(entry.decision));
  const [earlier, ...repeats] = same;
  const splices = [
    ...(earlier ? update(file.text, earlier.node, decision) : [append(file, decision)]),
    ...repeats.map(({ node }) => remove(file.text, node)),
  ];
  return apply(file, splices, name, file.entries.length - same.length + 1);
}

/** The file's text without the decisions about that. Undefined if it has none. */
export function withoutDecision(
  text: string,
  name: string,
  which: Decision | string,
): string | undefined {
  const file = parseInLines(text, name);
  refuseIfInDoubt(file, which);
  const isSame = isAbout(which);
  const same = file.entries.filter((entry) => isSame(entry.decision));
  if (same.length === 0) return undefined;
  const splices = same.map(({ node }) => remove(file.text, node));
  return apply(file, splices, name, file.entries.length - same.length);
}
