import type { ComponentChildren, VNode } from 'preact';
import { readImage } from '../state/images';
import { CopyButton } from './copy-button';
import { Thumbnail } from './thumbnail';
import { Verbatim } from './verbatim';

interface Props {
  label: string;
  words: string;
  imageIds?: string[];
  /** Further buttons. */
  children?: ComponentChildren;
}

/** What the person typed or attached, and no agent got. */
export function Unsent({ label, words, imageIds = [], children }: Props): VNode {
  return (
    <div class="callout assumed unsent">
      <p>
        <strong>{label}: </strong>
        <Verbatim text={words} />
      </p>
      {imageIds.map((id, position) => (
        <Thumbnail key={id} label={`Unsent image ${position + 1}`} load={() => readImage(id)} />
      ))}
      {words && <CopyButton text={words} label="Copy draft" />}
      {children}
    </div>
  );
}
