import { Lexer, type MarkedToken, type Token, type Tokens } from 'marked';
import { printable } from '../output';
import { indent, paint } from './style';

/** Longer text is shown as written, because a parser's worst case grows faster than its input. */
const LONGEST_PARSED = 10_000;

function inline(tokens: Token[]): string {
  return (tokens as MarkedToken[]).map(inlineToken).join('');
}

function inlineToken(token: MarkedToken): string {
  switch (token.type) {
    case 'strong':
      return paint('bold', inline(token.tokens));
    case 'em':
      return paint('italic', inline(token.tokens));
    case 'codespan':
      return paint('cyan', token.text);
    case 'link':
    case 'image':
      return token.text === token.href ? token.href : `${inline(token.tokens)} (${token.href})`;
    case 'br':
      return '\n';
    case 'escape':
      return token.text;
    case 'text':
      return token.tokens ? inline(token.tokens) : token.raw;
    default:
      return token.raw;
  }
}

function code({ text, lang }: Tokens.Code): string {
  const colourOf = (line: string): 'green' | 'red' | 'cyan' =>
    lang !== 'diff'
      ? 'cyan'
      : line.startsWith('+')
        ? 'green'
        : line.startsWith('-')
          ? 'red'
          : 'cyan';
  return indent(text.replace(/^.+$/gm, (line) => paint(colourOf(line), line)));
}

function list({ items, ordered, start }: Tokens.List): string {
  return items
    .map((item, index) => {
      const marker = ordered ? `${Number(start) + index}. ` : '• ';
      return marker + indent(blocks(item.tokens, '\n'), ' '.repeat(marker.length)).trimStart();
    })
    .join('\n');
}

function table({ header, rows }: Tokens.Table): string {
  const widths = header.map((_, column) =>
    Math.max(...[header, ...rows].map((row) => row[column]?.text.length ?? 0)),
  );
  const line = (cells: Tokens.TableCell[]): string =>
    cells
      .map(({ text }, column) => text.padEnd(widths[column] ?? 0))
      .join('  ')
      .trimEnd();
  return [paint('bold', line(header)), ...rows.map(line)].join('\n');
}

function block(token: MarkedToken): string {
  switch (token.type) {
    case 'heading':
      return paint('bold', inline(token.tokens));
    case 'paragraph':
      return inline(token.tokens);
    case 'code':
      return code(token);
    case 'blockquote':
      return blocks(token.tokens).replace(/^/gm, '│ ');
    case 'list':
      return list(token);
    case 'table':
      return table(token);
    default:
      return inlineToken(token).trimEnd();
  }
}

function blocks(tokens: Token[], between = '\n\n'): string {
  return (tokens as MarkedToken[]).map(block).filter(Boolean).join(between);
}

/** Markdown as a terminal can show it. The only control characters in it are its own colours. */
export function renderMarkdown(markdown: string): string {
  const text = printable(markdown);
  return text.length > LONGEST_PARSED ? text : blocks(Lexer.lex(text));
}
