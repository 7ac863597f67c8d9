import type { InboxSession } from '@askfirst/protocol';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { deleteSession } from '../state/sending';
import { summaryOf } from '../text/wording';
import { ConfirmDialog } from './confirm-dialog';
import { Verbatim } from './verbatim';

export function DeleteSession({ session }: { session: InboxSession }): VNode {
  const [isAsking, setAsking] = useState(false);
  const confirm = (): void => {
    setAsking(false);
    void deleteSession(session);
  };
  return (
    <>
      <button class="button small quiet" onClick={() => setAsking(true)}>
        Delete
      </button>
      {isAsking && (
        <ConfirmDialog
          title="Delete this session?"
          action="Delete for good"
          onConfirm={confirm}
          onClose={() => setAsking(false)}
        >
          <p>
            <Verbatim text={summaryOf(session)} />
          </p>
          <p class="hint">
            Its questions, answers and images cannot be brought back.
            {!session.collected && ' The agent has not collected them yet.'}
          </p>
        </ConfirmDialog>
      )}
    </>
  );
}
