import { type InboxSession, isBlank } from '@askfirst/protocol';
import type { ComponentChildren, VNode } from 'preact';
import { MODIFIER } from '../keyboard';
import { type Draft, holdsInput, isFilled, readyQuestions } from '../model/draft';
import { GONE } from '../model/endings';
import { draftIn, isOpen, isReady, type Problem } from '../model/model';
import type { Intent } from '../model/posting';
import { dispatch, model } from '../state/store';
import { fetchLine } from '../text/wording';
import { CopyButton } from './copy-button';
import { DeleteSession } from './delete-session';
import { Unsent } from './unsent';
import { Verbatim } from './verbatim';

interface Props {
  session: InboxSession;
  draft: Draft;
}

interface PostProps {
  session: InboxSession;
  intent: Intent;
  look: string;
  children: ComponentChildren;
}

function PostButton({ session: { sessionId }, intent, look, children }: PostProps): VNode {
  return (
    <button
      class={`button ${look}`}
      aria-keyshortcuts={intent === 'send' ? 'Control+Enter Meta+Enter' : undefined}
      aria-disabled={!isReady(model.value) || model.value.sending.has(sessionId)}
      onClick={() => dispatch({ type: 'post', sessionId, intent })}
    >
      {children}
    </button>
  );
}

function DeclineToggle({ session: { sessionId }, draft: { isDeclining } }: Props): VNode {
  return (
    <button
      class="button quiet"
      aria-disabled={!isReady(model.value)}
      onClick={() => dispatch({ type: 'decline', sessionId, isDeclining: !isDeclining })}
    >
      {isDeclining ? 'Cancel' : 'Decline'}
    </button>
  );
}

function AnswerActions({ session, draft }: Props): VNode {
  const { questions, open } = session;
  const done = questions.length - open.length + readyQuestions(session, draft).length;
  return (
    <div class="actions">
      <DeclineToggle session={session} draft={draft} />
      {questions.length > 1 ? (
        <p class="progress">
          <progress value={done} max={questions.length} aria-label="Questions answered" />
          {done} of {questions.length}
        </p>
      ) : (
        <>
          <PostButton session={session} intent="skip" look="quiet">
            Skip
          </PostButton>
          {questions[0]?.kind !== 'confirm' && (
            <PostButton session={session} intent="delegate" look="quiet">
              You decide
            </PostButton>
          )}
        </>
      )}
      <PostButton session={session} intent="send" look="primary">
        Send <kbd aria-hidden="true">{MODIFIER} ↵</kbd>
      </PostButton>
    </div>
  );
}

function DeclineActions({ session, draft }: Props): VNode {
  const { sessionId } = session;
  return (
    <>
      <div class="field">
        <textarea
          rows={2}
          dir="auto"
          aria-label="Reason"
          placeholder="Tell the agent why you decline (optional)"
          value={draft.reason ?? ''}
          onInput={({ currentTarget }) =>
            dispatch({ type: 'writeReason', sessionId, text: currentTarget.value })
          }
        />
        {Object.values(draft.answers).some(isFilled) && (
          <p class="hint">A decline sends only this reason, and nothing from above.</p>
        )}
      </div>
      <div class="actions">
        <DeclineToggle session={session} draft={draft} />
        <PostButton session={session} intent="send" look="primary danger">
          Confirm decline
        </PostButton>
      </div>
    </>
  );
}

function endingOf({ sessionId, status, collected, declinedBy, reason }: InboxSession): string {
  if (model.value.goneIds.has(sessionId)) return `This is no longer in the inbox. ${GONE}`;
  if (status === 'withdrawn') return 'The agent withdrew this.';
  const delivery = `The agent has ${collected ? 'collected this' : 'not collected this yet'}.`;
  if (status !== 'declined') return delivery;
  return `Declined by ${declinedBy ?? 'a person'}${reason ? `: “${reason}”` : '.'}\n${delivery}`;
}

function ClosedActions({ session, draft }: Props): VNode {
  const { sessionId, collected } = session;
  const { reason = '' } = draft;
  return (
    <>
      {!isBlank(reason) && <Unsent label="Your reason to decline was not sent" words={reason} />}
      <div class="actions closed">
        <p>
          <Verbatim text={endingOf(session)} />
        </p>
        {!model.value.goneIds.has(sessionId) && <DeleteSession key={sessionId} session={session} />}
        {!collected && <CopyButton text={fetchLine(session)} label="Copy line for the agent" />}
        {(holdsInput(draft) || model.value.view === 'inbox') && (
          <button class="button small" onClick={() => dispatch({ type: 'discard', sessionId })}>
            {holdsInput(draft) ? 'Discard draft' : 'Continue'}
          </button>
        )}
      </div>
    </>
  );
}

const OFFERS: Record<NonNullable<Problem['offer']>, [Intent, string][]> = {
  blank: [['blank', 'Reply with nothing']],
  answersFirst: [
    ['answersFirst', 'Send, and decline the rest'],
    ['declineAll', 'Decline all'],
  ],
};

export function CardFoot({ session }: { session: InboxSession }): VNode {
  const draft = draftIn(model.value, session.sessionId);
  const problem = model.value.problems.get(session.sessionId);
  const OpenActions = draft.isDeclining ? DeclineActions : AnswerActions;
  const Actions = isOpen(session) ? OpenActions : ClosedActions;
  const offers = problem?.offer && isOpen(session) ? OFFERS[problem.offer] : [];
  return (
    <div class="card-foot">
      {problem && (
        <div class="problem">
          <p role="alert">
            <Verbatim text={problem.text} />
          </p>
          {offers.map(([intent, label]) => (
            <PostButton key={intent} session={session} intent={intent} look="small">
              {label}
            </PostButton>
          ))}
        </div>
      )}
      <Actions session={session} draft={draft} />
    </div>
  );
}
