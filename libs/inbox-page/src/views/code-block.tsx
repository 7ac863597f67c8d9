import { type Block, readDiff } from '@askfirst/text';
import type { VNode } from 'preact';
import { highlight, type Token } from '../text/highlight';
import { CopyButton } from './copy-button';
import { Pieces } from './verbatim';

function tokensOf(text: string, language: string): Token[] {
  if (language !== 'diff') return highlight(text, language);
  return readDiff(text)
    .flatMap((line) => [{ text: '\n' }, { text: line.text, className: `diff-${line.kind}` }])
    .slice(1);
}

export function CodeBlock({ label, language, text }: Block & { type: 'code' }): VNode {
  return (
    <div class="code">
      {label && <div class="code-label">{label}</div>}
      <pre>
        <code>
          {language ? (
            tokensOf(text, language).map((token) =>
              token.className ? <span class={token.className}>{token.text}</span> : token.text,
            )
          ) : (
            <Pieces text={text} />
          )}
        </code>
      </pre>
      <CopyButton text={text} label="Copy code" isCompact />
    </div>
  );
}
