import { render, type VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { renderMarkdown } from '../text/markdown';
import { CopyButton } from './copy-button';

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
  useLayoutEffect(() => {
    const root = ref.current;
    if (!root) return;
    const nodes = renderMarkdown(text);
    const plain = Object.assign(document.createElement('div'), { className: 'verbatim' });
    if (!nodes) plain.append(text);
    root.replaceChildren(nodes ?? plain);
    root.querySelectorAll('pre').forEach(addCopyButton);
    // What scrolls sideways must be within the keyboard's reach.
    root.querySelectorAll<HTMLElement>('pre, table').forEach((wide) => (wide.tabIndex = 0));
    const first = root.firstElementChild;
    if (isLead && first?.matches('p') && first.textContent.length < 200) first.className = 'lead';
  }, [text, isLead]);
  return <div class="markdown" id={id} dir="auto" ref={ref} />;
}
