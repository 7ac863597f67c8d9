import { type InboxSession, isHeldDialog } from '@askfirst/protocol';
import type { VNode } from 'preact';
import { commentsIn, type Draft, isFilled } from '../model/draft';
import { dispatch } from '../state/store';
import { plural } from '../text/wording';

interface Props {
  session: InboxSession;
  draft: Draft;
  field: 'reason' | 'message';
  label: string;
  placeholder: string;
}

const ONLY_THIS = {
  reason: 'A decline sends only this reason, and nothing from above.',
  message: 'Only this message is sent. Your draft above is kept.',
};

/** What becomes of the draft above, if there is one. */
function hintFor(session: InboxSession, draft: Draft, field: Props['field']): string | undefined {
  const { length } = commentsIn(draft);
  const comments = plural(length, 'comment');
  if (length > 0 && field === 'reason')
    return `A decline sends only this reason. To send your ${comments}, cancel and answer.`;
  if (length > 0 && isHeldDialog(session)) return `This message takes your ${comments} along.`;
  return Object.values(draft.answers).some(isFilled) ? ONLY_THIS[field] : undefined;
}

/** For words that are no answer. */
export function FootField({ session, draft, field, label, placeholder }: Props): VNode {
  const { sessionId } = session;
  const hint = hintFor(session, draft, field);
  return (
    <div class="field">
      <textarea
        rows={2}
        dir="auto"
        aria-label={label}
        placeholder={placeholder}
        value={draft[field] ?? ''}
        onInput={({ currentTarget }) =>
          dispatch({ type: 'writeAtFoot', sessionId, field, text: currentTarget.value })
        }
      />
      {hint && <p class="hint">{hint}</p>}
    </div>
  );
}
