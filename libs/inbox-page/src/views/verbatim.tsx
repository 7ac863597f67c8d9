import { visible } from '@askfirst/text';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { hasLongRun, toPieces } from '../text/runs';

/** Text as it was written, with its line breaks and spaces, and what can't be seen named. */
export function Verbatim({ text }: { text: string }): VNode {
  return useMemo(() => {
    const shown = visible(text);
    return (
      <span class="verbatim">
        {hasLongRun(shown)
          ? toPieces(shown).map((piece) => <span class="piece">{piece}</span>)
          : shown}
      </span>
    );
  }, [text]);
}
