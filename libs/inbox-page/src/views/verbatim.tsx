import type { VNode } from 'preact';
import { hasLongRun, toPieces } from '../text/runs';

/** Text as it was written, with its line breaks and spaces. */
export function Verbatim({ text }: { text: string }): VNode {
  return (
    <span class="verbatim">
      {hasLongRun(text) ? toPieces(text).map((piece) => <span class="piece">{piece}</span>) : text}
    </span>
  );
}
