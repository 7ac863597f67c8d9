import { visible } from '@askfirst/text';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { toPieces } from '../text/runs';

/** A text that has been through `visible`, laid out quickly however long it is. */
export function Pieces({ text }: { text: string }): VNode {
  const pieces = toPieces(text);
  return (
    <>{pieces.length > 1 ? pieces.map((piece) => <span class="piece">{piece}</span>) : pieces}</>
  );
}

/** Text as it was written, with its line breaks and spaces, and what can't be seen named. */
export function Verbatim({ text }: { text: string }): VNode {
  return useMemo(
    () => (
      <span class="verbatim">
        <Pieces text={visible(text)} />
      </span>
    ),
    [text],
  );
}
