import {
  type Node,
  parse,
  type ParseError,
  parseTree,
  printParseErrorCode,
  stripComments,
  visit,
} from 'jsonc-parser';
import {
  appendParagraph,
  cut,
  type Format,
  indentAt,
  isTable,
  lineStart,
  nested,
  type Path,
  splice,
} from './format';

const LENIENT = { allowTrailingComma: true, allowEmptyContent: true };

const endOf = ({ offset, length }: Node): number => offset + length;

/** Of two equal keys the last counts, as it does for the client. */
function childOf({ type, children = [] }: Node, key: Path[number]): Node | undefined {
  if (type === 'array') return children[Number(key)];
  return children.findLast((property) => property.children?.[0]?.value === key)?.children?.[1];
}

/** jsonc-parser's own `modify` would reformat the line before, and part it from its comment. */
function append(text: string, root: Node, parent: Node, label: string, value: unknown): string {
  const close = endOf(parent) - 1;
  const last = parent.children?.at(-1);
  const contentEnd = text.slice(0, close).trimEnd().length;
  const isOneLine = lineStart(text, close) <= contentEnd;
  if (last && isOneLine)
    return splice(text, endOf(last), endOf(last), `, ${label}${JSON.stringify(value)}`);

  const step = indentAt(text, root.children?.[0]?.offset ?? 0) || '  ';
  const outer = indentAt(text, parent.offset);
  const inner = last ? indentAt(text, last.offset) || outer + step : outer + step;
  const item = `\n${label}${JSON.stringify(value, null, step)}`.replaceAll('\n', `\n${inner}`);
  if (isOneLine) return splice(text, contentEnd, close, `${item}\n${outer}`);
  if (!last) return splice(text, contentEnd, contentEnd, item);
  if (stripComments(text.slice(endOf(last), close)).includes(','))
    return splice(text, contentEnd, contentEnd, `${item},`);
  return splice(splice(text, contentEnd, contentEnd, item), endOf(last), endOf(last), ',');
}

/** Where the comments and the commas are. */
function marksIn(text: string): { comments: [number, number][]; commas: number[] } {
  const marks: ReturnType<typeof marksIn> = { comments: [], commas: [] };
  const onComment = (at: number, length: number): void =>
    void marks.comments.push([at, at + length]);
  const onSeparator = (sign: string, at: number): void =>
    void (sign === ',' && marks.commas.push(at));
  visit(text, { onComment, onSeparator }, LENIENT);
  return marks;
}

function removeItem(text: string, parent: Node, item: Node): string {
  const { comments, commas } = marksIn(text);
  const inside = comments
    .filter(([at]) => at > item.offset && at < endOf(item))
    .map((range) => text.slice(...range));
  const items = parent.children ?? [];
  const previous = items[items.indexOf(item) - 1];
  const own = commas.find((at) => at >= endOf(item) && at < endOf(parent));
  const dropComma = (from: string, at: number): string => splice(from, at, at + 1, '');
  const edited = cut(own ? dropComma(text, own) : text, item.offset, endOf(item), inside);
  const earlier = previous && commas.find((at) => at >= endOf(previous));
  if (earlier) return own ? edited : dropComma(edited, earlier);
  const open = parent.offset + 1;
  return edited.slice(0, open) + edited.slice(open).replace(/^\s+(?=[\]}])/, '');
}

/** JSON, with comments and trailing commas. */
export const json: Format = {
  parse(text) {
    const errors: ParseError[] = [];
    const data: unknown = parse(text, errors, LENIENT);
    if (errors[0]) {
      const line = text.slice(0, errors[0].offset).split(/\r\n?|\n/).length;
      const cause = printParseErrorCode(errors[0].error).replace(/\B(?=[A-Z])/g, ' ');
      throw new Error(`line ${line}: ${cause.toLowerCase()}`);
    }
    if (data === undefined || isTable(data)) return data ?? {};
    throw new Error('line 1: a JSON object is expected');
  },

  set(text, path, value) {
    const root = parseTree(text, [], LENIENT);
    if (!root) return appendParagraph(text, JSON.stringify(nested(path, value), null, 2));
    let node = root;
    for (const [depth, key] of path.entries()) {
      const child = childOf(node, key);
      if (!child) {
        const label = node.type === 'array' ? '' : `${JSON.stringify(key)}: `;
        return append(text, root, node, label, nested(path.slice(depth + 1), value));
      }
      node = child;
    }
    return splice(text, node.offset, endOf(node), JSON.stringify(value));
  },

  remove(text, path) {
    const root = parseTree(text, [], LENIENT);
    const node = path.reduce((parent, key) => parent && childOf(parent, key), root);
    const item = node?.parent?.type === 'property' ? node.parent : node;
    return item?.parent ? removeItem(text, item.parent, item) : text;
  },
};
