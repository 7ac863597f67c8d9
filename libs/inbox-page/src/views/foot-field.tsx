import type { VNode } from 'preact';
import { type Draft, isFilled } from '../model/draft';
import { dispatch } from '../state/store';

interface Props {
  sessionId: string;
  draft: Draft;
  field: 'reason' | 'message';
  label: string;
  placeholder: string;
}

const ONLY_THIS = {
  reason: 'A decline sends only this reason, and nothing from above.',
  message: 'Only this message is sent. Your draft above is kept.',
};

/** For words that are no answer. */
export function FootField({ sessionId, draft, field, label, placeholder }: Props): VNode {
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
      {Object.values(draft.answers).some(isFilled) && <p class="hint">{ONLY_THIS[field]}</p>}
    </div>
  );
}
