import { visible } from '@askfirst/text';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { toPieces } from '../text/runs';

/** Text as it was written, with its line breaks and spaces, and what can't be seen named. */
export function Verbatim({ text }: { text: string }): VNode {
  return useMemo(() => {
    const pieces = toPieces(visible(text));
    return (
      <span class="verbatim">
        {pieces.length > 1 ? pieces.map((piece) => <span class="piece">{piece}</span>) : pieces}
      </span>
    );
  }, [text]);
}
