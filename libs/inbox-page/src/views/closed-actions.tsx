import { type InboxSession, isBlank, isHandedBack, MOVED_ON } from '@askfirst/protocol';
import type { VNode } from 'preact';
import { type Draft, holdsInput } from '../model/draft';
import { GONE } from '../model/endings';
import { isReady } from '../model/model';
import { dispatch, model } from '../state/store';
import { fetchLine, TELL } from '../text/wording';
import { CopyButton } from './copy-button';
import { DeleteSession } from './delete-session';
import { Icon } from './icon';
import { Unsent } from './unsent';
import { Verbatim } from './verbatim';

function TellButton({ sessionId }: { sessionId: string }): VNode {
  return (
    <button
      class="button small"
      aria-disabled={!isReady(model.value)}
      onClick={() => dispatch({ type: 'tell', sessionId, isTelling: true })}
    >
      <Icon name="message" />
      {TELL}
    </button>
  );
}

function endingOf(session: InboxSession): string {
  const { sessionId, status, dialog, collected, declinedBy, reason } = session;
  if (model.value.goneIds.has(sessionId)) return `This is no longer in the inbox. ${GONE}`;
  if (status === 'withdrawn') return dialog ? MOVED_ON : 'The agent withdrew this.';
  if (isHandedBack(session)) return 'This was handed back to the agent’s terminal.';
  const delivery = `The agent has ${collected ? 'collected this' : 'not collected this yet'}.`;
  if (status !== 'declined') return delivery;
  return `Declined by ${declinedBy ?? 'a person'}${reason ? `: “${reason}”` : '.'}\n${delivery}`;
}

export function ClosedActions({ session, draft }: { session: InboxSession; draft: Draft }): VNode {
  const { sessionId, collected } = session;
  const { reason = '' } = draft;
  const isThere = !model.value.goneIds.has(sessionId);
  return (
    <>
      {!isBlank(reason) && <Unsent label="Your reason to decline was not sent" words={reason} />}
      <div class="actions closed ending">
        <p>
          <Verbatim text={endingOf(session)} />
        </p>
        {!collected && <CopyButton text={fetchLine(session)} label="Copy line for the agent" />}
      </div>
      <div class="actions closed">
        {isThere && <TellButton sessionId={sessionId} />}
        {isThere && <DeleteSession key={sessionId} session={session} />}
        {(holdsInput(draft) || model.value.view === 'inbox') && (
          <button class="button small" onClick={() => dispatch({ type: 'discard', sessionId })}>
            {holdsInput(draft) ? 'Discard draft' : 'Continue'}
          </button>
        )}
      </div>
    </>
  );
}
