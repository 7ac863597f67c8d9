import { type Block, type DiffLine, readDiff, readMarkdown, type Span } from '@askfirst/text';
import stringWidth from 'fast-string-width';
import { indent, paint } from './style';

/** A wider cell is not matched by the rest of its column, or one cell could fill the screen with spaces. */
const WIDEST_COLUMN = 40;
const STYLES = { strong: 'bold', em: 'italic', del: 'strikethrough', link: 'underline' } as const;
const DIFF_COLOURS = { added: 'green', removed: 'red', header: 'dim', context: 'cyan' } as const;

function renderSpan(span: Span): string {
  if (typeof span === 'string') return span;
  if (span.style !== 'code') return paint(STYLES[span.style], inline(span.spans));
  const painted = paint('cyan', span.text);
  // Without colours, only its backticks show where code ends.
  return painted === span.text ? span.mark + span.text + span.mark : painted;
}

function inline(spans: Span[]): string {
  return spans.map(renderSpan).join('');
}

function code({ label, language, text }: Block & { type: 'code' }): string {
  const lines: DiffLine[] =
    language === 'diff'
      ? readDiff(text)
      : text.split('\n').map((line) => ({ kind: 'context', text: line }));
  const body = lines.map((line) => line.text && paint(DIFF_COLOURS[line.kind], line.text));
  return (label && `${paint('dim', label)}\n`) + indent(body.join('\n'));
}

function table({ rows }: Block & { type: 'table' }): string {
  const cells = rows.map((row) => row.map(inline));
  const widths: number[] = [];
  for (const row of cells) {
    row.forEach((cell, column) => {
      widths[column] = Math.max(widths[column] ?? 0, Math.min(stringWidth(cell), WIDEST_COLUMN));
    });
  }
  const padded = (cell: string, column: number): string =>
    cell + ' '.repeat(Math.max(0, (widths[column] ?? 0) - stringWidth(cell)));
  return cells
    .map((row) => row.map(padded).join(' │ ').trimEnd())
    .map((line, position) => (position === 0 ? paint('bold', line) : line))
    .join('\n');
}

function renderBlock(block: Block): string {
  switch (block.type) {
    case 'paragraph':
      return inline(block.spans);
    case 'heading':
      return paint('bold', inline(block.spans));
    case 'list':
    case 'quote':
      return block.items
        .map(
          ({ marker, spans }) =>
            marker + inline(spans).replaceAll('\n', `\n${' '.repeat(marker.length)}`),
        )
        .join('\n');
    case 'code':
      return code(block);
    case 'table':
      return table(block);
    case 'rule':
      return paint('dim', '───');
  }
}

/** Markdown as a terminal can show it. The only control characters in it are its own colours. */
export function renderMarkdown(markdown: string): string {
  return readMarkdown(markdown).map(renderBlock).join('\n\n');
}
