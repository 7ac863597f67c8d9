import { render, type VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { renderMarkdown } from '../text/markdown';
import { CopyButton } from './copy-button';
import { Verbatim } from './verbatim';

const LONGEST_LEAD = 200;

function addCopyButton(block: HTMLPreElement): void {
  const frame = Object.assign(document.createElement('div'), { className: 'code' });
  const corner = document.createElement('div');
  block.replaceWith(frame);
  frame.append(block, corner);
  const code = block.textContent.replace(/\n$/, '');
  render(<CopyButton text={code} label="Copy code" isCompact />, corner);
}

interface Props {
  text: string;
  id?: string;
  /** Its first paragraph is the question itself. */
  isLead?: boolean;
}

export function Markdown({ text, id, isLead }: Props): VNode {
  const ref = useRef<HTMLDivElement>(null);
  const nodes = useMemo(() => renderMarkdown(text), [text]);
  useLayoutEffect(() => {
    const root = ref.current;
    if (!root || !nodes) return;
    root.replaceChildren(nodes);
    root.querySelectorAll('pre').forEach(addCopyButton);
    // What scrolls sideways must be within the keyboard's reach.
    root.querySelectorAll('table').forEach((table) => (table.tabIndex = 0));
    const first = root.firstElementChild;
    if (isLead && first?.matches('p') && first.textContent.length < LONGEST_LEAD)
      first.className = 'lead';
  }, [nodes]);
  return (
    <div class="markdown" id={id} dir="auto" ref={ref}>
      {!nodes && <Verbatim text={text} />}
    </div>
  );
}
