import { type Block, type Item, plainText, readMarkdown, type Span, visible } from '@askfirst/text';
import { type ComponentChild, h, type VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { isQuickToColour } from '../text/highlight';
import { isSlowToWrap } from '../text/runs';
import { CodeBlock } from './code-block';
import { Verbatim } from './verbatim';

const LONGEST_LEAD = 200;
/** Each line, mark or named character is laid out apart, and more than these would be slow. */
const MOST_MARKS = 5000;
const MOST_CODE_BLOCKS = 200;

function inline(spans: Span[]): ComponentChild[] {
  return spans.map((span) => {
    if (typeof span === 'string') return span;
    if (span.style === 'code') return <code>{span.text}</code>;
    if (span.style !== 'link') return h(span.style, null, inline(span.spans));
    return (
      <a href={span.href} target="_blank" rel="noreferrer">
        {inline(span.spans)}
      </a>
    );
  });
}

function Items({ items }: { items: Item[] }): VNode {
  return (
    <ul>
      {items.map(({ marker, spans }) => (
        <li style={{ '--hang': `${marker.replaceAll('\t', '    ').length}ch` }}>
          <span class="item-marker">{marker}</span>
          {inline(spans)}
        </li>
      ))}
    </ul>
  );
}

function Table({ rows, alignments }: Block & { type: 'table' }): VNode {
  const [head, ...body] = rows.map((row, position) => (
    <tr>
      {row.map((cell, column) =>
        h(position ? 'td' : 'th', { style: { textAlign: alignments[column] } }, inline(cell)),
      )}
    </tr>
  ));
  return (
    // What scrolls sideways must be within the keyboard's reach.
    <table tabIndex={0}>
      <thead>{head}</thead>
      <tbody>{body}</tbody>
    </table>
  );
}

function renderBlock(block: Block, mayLead: boolean): ComponentChild {
  switch (block.type) {
    case 'paragraph': {
      const isLead = mayLead && plainText(block.spans).length < LONGEST_LEAD;
      return <p class={isLead ? 'lead' : undefined}>{inline(block.spans)}</p>;
    }
    case 'heading':
      return h(`h${block.level}`, null, inline(block.spans));
    case 'list':
      return <Items items={block.items} />;
    case 'quote':
      return (
        <blockquote>
          <Items items={block.items} />
        </blockquote>
      );
    case 'code':
      return <CodeBlock {...block} />;
    case 'table':
      return <Table {...block} />;
    case 'rule':
      return <hr />;
  }
}

function isCostly(shown: string): boolean {
  const marks = shown.match(/[\n`*_~|⟨[]|:\/\//g)?.length ?? 0;
  return marks > MOST_MARKS || isSlowToWrap(shown);
}

function render(text: string, isLead: boolean): ComponentChild {
  const shown = visible(text);
  const blocks = readMarkdown(text);
  const code = blocks.filter((block) => block.type === 'code');
  if (code.length > MOST_CODE_BLOCKS) return <Verbatim text={text} />;
  // Costly code keeps its frame, which says where a command ends, and loses only its colours.
  const isPlain = isCostly(shown);
  if (isPlain && isCostly(code.reduce((rest, block) => rest.replace(block.text, ''), shown)))
    return <Verbatim text={text} />;
  if (isPlain) for (const block of code) block.language = '';
  const highlighted = code.filter(({ language }) => language && language !== 'diff');
  if (!isQuickToColour(highlighted.map((block) => block.text).join('\n')))
    for (const block of highlighted) block.language = '';
  return blocks.map((block, position) => renderBlock(block, isLead && position === 0));
}

interface Props {
  text: string;
  id?: string;
  /** Its first paragraph is the question itself. */
  isLead?: boolean;
}

export function Markdown({ text, id, isLead = false }: Props): VNode {
  return useMemo(
    () => (
      <div class="markdown" id={id} dir="auto">
        {render(text, isLead)}
      </div>
    ),
    [text, id, isLead],
  );
}
