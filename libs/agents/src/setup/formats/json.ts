import {
  type Node,
  parse,
  type ParseError,
  parseTree,
  printParseErrorCode,
  stripComments,
} from 'jsonc-parser';
import { appendParagraph, type Format, isTable, nested, type Path, splice } from './format';

const LENIENT = { allowTrailingComma: true, allowEmptyContent: true };

const endOf = ({ offset, length }: Node): number => offset + length;

function lineStart(text: string, offset: number): number {
  return Math.max(text.lastIndexOf('\n', offset), text.lastIndexOf('\r', offset)) + 1;
}

function indentAt(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(lineStart(text, offset), offset))?.[0] ?? '';
}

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
};
