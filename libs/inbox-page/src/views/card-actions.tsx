import type { InboxSession } from '@askfirst/protocol';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { MODIFIER } from '../keyboard';
import { readyQuestions } from '../state/answers';
import { type AnswerDraft, changeDraft, discardDraft, draftOf, hasDraft } from '../state/drafts';
import { sendingId } from '../state/sessions';
import { fetchLine } from '../text/wording';
import { CopyButton } from './copy-button';

interface AnswerProps {
  session: InboxSession;
  onSend(): void;
  onPass(pass: AnswerDraft['pass']): void;
  onDecline(): void;
}

export function AnswerActions({ session, onSend, onPass, onDecline }: AnswerProps): VNode {
  const { sessionId, questions, open } = session;
  const done = questions.length - open.length + readyQuestions(session).length;
  return (
    <div class="actions">
      <button class="button quiet" onClick={onDecline}>
        Decline
      </button>
      {questions.length > 1 ? (
        <p class="progress">
          <progress value={done} max={questions.length} aria-label="Questions answered" />
          {done} of {questions.length}
        </p>
      ) : (
        <>
          <button class="button quiet" onClick={() => onPass('skip')}>
            Skip
          </button>
          {questions[0]?.kind !== 'confirm' && (
            <button class="button quiet" onClick={() => onPass('delegate')}>
              You decide
            </button>
          )}
        </>
      )}
      <button
        class="button primary"
        aria-keyshortcuts="Control+Enter Meta+Enter"
        aria-disabled={sendingId.value === sessionId}
        onClick={onSend}
      >
        Send <kbd aria-hidden="true">{MODIFIER} ↵</kbd>
      </button>
    </div>
  );
}

interface DeclineProps {
  session: InboxSession;
  onConfirm(): void;
  onCancel(): void;
}

export function DeclineActions({
  session: { sessionId },
  onConfirm,
  onCancel,
}: DeclineProps): VNode {
  const field = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => field.current?.focus(), []);
  return (
    <>
      <div class="field">
        <textarea
          ref={field}
          rows={2}
          dir="auto"
          aria-label="Reason"
          placeholder="Tell the agent why you decline (optional)"
          value={draftOf(sessionId).reason ?? ''}
          onInput={({ currentTarget }) => changeDraft(sessionId, { reason: currentTarget.value })}
        />
      </div>
      <div class="actions">
        <button class="button quiet" onClick={onCancel}>
          Cancel
        </button>
        <button class="button primary danger" onClick={onConfirm}>
          Confirm decline
        </button>
      </div>
    </>
  );
}

export function ClosedActions({ session }: { session: InboxSession }): VNode {
  const { sessionId, status, collected, declinedBy, reason } = session;
  const delivery = collected
    ? 'The agent has collected this.'
    : 'The agent has not collected this yet.';
  return (
    <div class="actions closed">
      <p class="verbatim">
        {status === 'declined' &&
          `Declined by ${declinedBy ?? 'a person'}${reason ? `: “${reason}”` : '.'}\n`}
        {status === 'withdrawn' ? 'The agent withdrew this.' : delivery}
      </p>
      {!collected && <CopyButton text={fetchLine(session)} label="Copy line for the agent" />}
      {hasDraft(sessionId) && (
        <button class="button small" onClick={() => discardDraft(sessionId)}>
          Discard draft
        </button>
      )}
    </div>
  );
}
