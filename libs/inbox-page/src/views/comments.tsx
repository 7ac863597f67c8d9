import type { Comment } from '@askfirst/protocol';
import type { ComponentChildren, VNode } from 'preact';
import { Verbatim } from './verbatim';

/** The details above have the whole passage, so a long one shows only its start. */
const QUOTE_LENGTH = 400;

export function Quote({ text }: { text: string }): VNode {
  const start = [...text.slice(0, 2 * QUOTE_LENGTH)].slice(0, QUOTE_LENGTH).join('');
  return (
    <blockquote class="quote" dir="auto">
      <Verbatim text={start === text ? text : `${start}…`} />
    </blockquote>
  );
}

interface Props<One> {
  comments: One[];
  /** The buttons beside one. */
  controls?(comment: One, number: number): ComponentChildren;
}

export function Comments<One extends Comment>({ comments, controls }: Props<One>): VNode | null {
  if (comments.length === 0) return null;
  return (
    <ul class="comments" aria-label="Comments">
      {comments.map((comment, position) => (
        <li>
          <div>
            <Quote text={comment.quote} />
            <p dir="auto">
              <Verbatim text={comment.text} />
            </p>
          </div>
          {controls?.(comment, position + 1)}
        </li>
      ))}
    </ul>
  );
}
