import { isMap, isNode, isScalar, type Node, Pair, Scalar, visit, YAMLMap, YAMLSeq } from 'yaml';
import type { Decision } from '../types';
import { isAbout } from './identity';
import { type Entry, FIELDS, keyOf, type ParsedFile } from './parse';

export const NEW_FILE = `# Answers that askfirst remembers for this project, so that nobody is asked twice.
# Commit this file and edit it as you like. Remove a decision to be asked again.
decisions:
`;

/** Text that every YAML reader takes for the same string without quotes. */
function isPlain(text: string): boolean {
  return (
    /^\p{L}[\p{L}\p{M}\p{N} .,?!'()/+_-]*$/u.test(text) &&
    !text.endsWith(' ') &&
    !/^(?:y|n|yes|no|on|off|true|false|null)$/i.test(text)
  );
}

function toNode(value: string | string[], isDate = false): Node {
  if (Array.isArray(value)) {
    return Object.assign(new YAMLSeq(), { items: value.map((item) => toNode(item)) });
  }
  const type = isDate || isPlain(value) ? Scalar.PLAIN : Scalar.QUOTE_DOUBLE;
  return Object.assign(new Scalar(value), { type });
}

function commentsIn(node: unknown): string[] {
  const comments: string[] = [];
  if (!isNode(node)) return comments;
  visit(node, {
    Node: (_, { commentBefore, comment }) =>
      void comments.push(...[commentBefore, comment].filter((it) => typeof it === 'string')),
  });
  return comments;
}

function putBefore(node: Node, comments: (string | null | undefined)[]): void {
  node.commentBefore = [...comments, node.commentBefore].filter(Boolean).join('\n') || undefined;
}

/** Changes the fields in place, so that comments and the team's own fields stay. */
function fill(node: YAMLMap, decision: Decision): void {
  for (const field of FIELDS) {
    const value = decision[field];
    const pair = node.items.find((item) => keyOf(item) === field);
    if (value === undefined || value === '') {
      // The old note and date belong to the old answer, but its topic still applies.
      if (!pair || field === 'topic') continue;
      putBefore(node, [...commentsIn(pair.key), ...commentsIn(pair.value)]);
      node.items.splice(node.items.indexOf(pair), 1);
      continue;
    }
    const next = toNode(value, field === 'date');
    const comments = commentsIn(pair?.value);
    if (isScalar(next) && comments.length === 1) next.comment = comments[0];
    else putBefore(next, comments);
    if (pair) pair.value = next;
    else node.items.push(new Pair(new Scalar(field), next));
  }
}

/** The comment above an entry may head those below it too, so it stays. */
function remove({ list, document }: ParsedFile, entries: Entry[]): void {
  for (const { node } of entries) {
    const position = list?.items.indexOf(node) ?? 0;
    list?.items.splice(position, 1);
    const next = list?.items[position];
    if (isNode(next)) {
      putBefore(next, [node.commentBefore]);
      next.spaceBefore = node.spaceBefore;
    } else if (node.commentBefore) {
      document.comment = [node.commentBefore, document.comment].filter(Boolean).join('\n');
    }
  }
}

function listOf({ document, list }: ParsedFile): YAMLSeq {
  if (list) return list;
  const created = new YAMLSeq();
  const pair = isMap(document.contents)
    ? document.contents.items.find((item) => keyOf(item) === 'decisions')
    : undefined;
  if (pair) {
    putBefore(created, commentsIn(pair.value));
    pair.value = created;
  } else {
    const contents = new YAMLMap();
    contents.items.push(new Pair(new Scalar('decisions'), created));
    putBefore(contents, commentsIn(document.contents));
    document.contents = contents;
  }
  return created;
}

/** Writes the document with the indentation that `original` has. */
function print({ document }: ParsedFile, original: string): string {
  const dashColumn = /^( *)- /m.exec(original)?.[1]?.length ?? 2;
  return document.toString({
    lineWidth: 0,
    doubleQuotedAsJSON: true,
    flowCollectionPadding: false,
    indent: Math.max(dashColumn, 2),
    indentSeq: dashColumn > 0,
  });
}

/** The file's text with the decision in place of any about the same thing. */
export function withDecision(file: ParsedFile, original: string, decision: Decision): string {
  const isSame = isAbout(decision);
  const [earlier, ...repeats] = file.entries.filter((entry) => isSame(entry.decision));
  remove(file, repeats);
  const node = earlier?.node ?? new YAMLMap();
  fill(node, decision);
  if (!earlier) {
    const list = listOf(file);
    list.flow = false;
    node.spaceBefore = list.items.length > 0;
    list.items.push(node);
  }
  return print(file, original);
}

/** The file's text without the decisions of that topic or question. Undefined if it has none. */
export function withoutDecision(
  file: ParsedFile,
  original: string,
  topic: string,
): string | undefined {
  const isSame = isAbout({ topic, question: topic });
  const entries = file.entries.filter((entry) => isSame(entry.decision));
  if (entries.length === 0) return undefined;
  remove(file, entries);
  return print(file, original);
}
