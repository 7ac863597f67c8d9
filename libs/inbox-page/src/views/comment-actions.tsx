import type { InboxSession } from '@askfirst/protocol';
import type { VNode } from 'preact';
import { MODIFIER } from '../keyboard';
import { type Draft, openCommentIn } from '../model/draft';
import { dispatch } from '../state/store';
import { Quote } from './comments';

/** The card's foot while a comment is written, so that the passage can stay in sight. */
export function CommentActions({
  session: { sessionId },
  draft,
}: {
  session: InboxSession;
  draft: Draft;
}): VNode | null {
  const open = openCommentIn(draft);
  if (!open) return null;
  const { questionId, comment } = open;
  return (
    <>
      <Quote text={comment.quote} />
      <div class="field">
        <textarea
          rows={2}
          dir="auto"
          aria-label="Comment"
          placeholder="Your comment goes with your answer"
          value={comment.text}
          onInput={({ currentTarget }) =>
            dispatch({ type: 'writeComment', sessionId, text: currentTarget.value })
          }
        />
      </div>
      <div class="actions">
        <button
          class="button quiet"
          onClick={() =>
            dispatch({ type: 'removeComment', sessionId, questionId, passage: comment })
          }
        >
          Remove
        </button>
        <button
          class="button primary"
          onClick={() => dispatch({ type: 'closeComment', sessionId })}
        >
          Done <kbd aria-hidden="true">{MODIFIER} ↵</kbd>
        </button>
      </div>
    </>
  );
}
