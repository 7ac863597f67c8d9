import { parse, stringify, TomlError } from 'smol-toml';
import { type AST, getStaticTOMLValue, parseTOML } from 'toml-eslint-parser';
import {
  appendParagraph,
  cut,
  type Format,
  isTable,
  nested,
  type Path,
  splice,
  withoutGap,
} from './format';

type Holder = AST.TOMLTopLevelTable | AST.TOMLTable | AST.TOMLInlineTable;

/** A `key = value`, with the path of what holds it and its own. */
interface Pair {
  node: AST.TOMLKeyValue;
  base: Path;
  path: Path;
}

function pairsIn(holder: Holder, base: Path): Pair[] {
  return holder.body.flatMap((node) => {
    if (node.type === 'TOMLTable') return pairsIn(node, node.resolvedKey);
    const path = [...base, ...getStaticTOMLValue(node.key)];
    const below = node.value.type === 'TOMLInlineTable' ? pairsIn(node.value, path) : [];
    return [{ node, base, path }, ...below];
  });
}

const startsWith = (path: Path, start: Path): boolean =>
  start.every((key, index) => key === path[index]);

function inline(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(inline).join(', ')}]`;
  if (isTable(value))
    return `{ ${Object.entries(value)
      .map(([key, inner]) => assignment([key], inner))
      .join(', ')} }`;
  return stringify({ v: value }).slice('v = '.length).trimEnd();
}

function assignment(keys: Path, value: unknown): string {
  const quoted = keys.map((key) => (/^[\w-]+$/.test(String(key)) ? key : inline(key)));
  return `${quoted.join('.')} = ${inline(value)}`;
}

function addInline(text: string, list: AST.TOMLArray | AST.TOMLInlineTable, item: string): string {
  const last = (list.type === 'TOMLArray' ? list.elements : list.body).at(-1);
  const at = last ? last.range[1] : list.range[0] + 1;
  return splice(text, at, at, last ? `, ${item}` : item);
}

function addLineAfter(text: string, { range }: AST.TOMLNode, line: string): string {
  const at = range[1] + text.slice(range[1]).search(/[\r\n]|$/);
  return splice(text, at, at, `\n${line}`);
}

/** TOML lets a table be written in three ways, and an addition must follow the one in use. */
function add(text: string, top: AST.TOMLTopLevelTable, path: Path, value: unknown): string {
  const pairs = pairsIn(top, []);
  const enclosing = pairs.findLast((pair) => startsWith(path, pair.path));
  if (enclosing?.node.value.type === 'TOMLInlineTable')
    return addInline(
      text,
      enclosing.node.value,
      assignment(path.slice(enclosing.path.length), value),
    );

  const parent = path.slice(0, -1);
  const sibling = pairs.findLast(
    (pair) => pair.base.length <= parent.length && startsWith(pair.path, parent),
  );
  const isDotted = sibling && sibling.base.length < parent.length;
  if (sibling && (isDotted || !isTable(value)))
    return addLineAfter(text, sibling.node, assignment(path.slice(sibling.base.length), value));

  const header = top.body.find(
    (node) =>
      node.type === 'TOMLTable' &&
      node.resolvedKey.length === parent.length &&
      startsWith(parent, node.resolvedKey),
  );
  if (header && !isTable(value))
    return addLineAfter(text, header, assignment(path.slice(-1), value));
  return appendParagraph(text, stringify(nested(path, value)).trim());
}

/** A table's pairs and headers may stand in many places, so they go one by one, from the last. */
function remove(text: string, path: Path): string {
  const { body, comments, tokens } = parseTOML(text, { tomlVersion: '1.1' });
  const pair = pairsIn(body[0], []).findLast((one) => startsWith(one.path, path))?.node;
  if (!pair) {
    const header = body[0].body.findLast(
      (node) => node.type === 'TOMLTable' && startsWith(node.resolvedKey, path),
    );
    if (!header) return text;
    const head = withoutGap(text.slice(0, header.range[0]));
    const [start, end] = header.range;
    return remove(cut(head + text.slice(start), head.length, head.length + end - start, []), path);
  }
  const [start, end] = pair.range;
  const inside = comments
    .filter(({ range }) => range[0] > start && range[0] < end)
    .map(({ range }) => text.slice(...range));
  const [next, previous] = [
    tokens.find(({ range }) => range[0] >= end),
    tokens.findLast(({ range }) => range[1] <= start),
  ];
  if (next?.value === ',')
    return remove(cut(splice(text, ...next.range, ''), start, end, inside), path);
  const edited = cut(text, start, end, inside);
  return remove(previous?.value === ',' ? splice(edited, ...previous.range, '') : edited, path);
}

export const toml: Format = {
  parse(text) {
    try {
      return parse(text, { integersAsBigInt: 'asNeeded' });
    } catch (error) {
      if (!(error instanceof TomlError)) throw error;
      // The rest of the message quotes the file, which may hold keys.
      const cause = error.message.split('\n', 1).join('').replace('Invalid TOML document: ', '');
      throw new Error(`line ${error.line}: ${cause}`, { cause: error });
    }
  },

  set(text, path, value) {
    const [top] = parseTOML(text, { tomlVersion: '1.1' }).body;
    const index = path.at(-1);
    const keys = typeof index === 'number' ? path.slice(0, -1) : path;
    const found = pairsIn(top, []).find((pair) => startsWith(pair.path, keys))?.node.value;
    if (!found) return add(text, top, path, value);
    if (found.type !== 'TOMLArray' || typeof index !== 'number')
      return splice(text, ...found.range, inline(value));
    const element = found.elements[index];
    return element
      ? splice(text, ...element.range, inline(value))
      : addInline(text, found, inline(value));
  },

  remove,
};
