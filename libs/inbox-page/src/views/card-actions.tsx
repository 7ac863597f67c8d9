import {
  type InboxSession,
  isBlank,
  isHandedBack,
  isHeldDialog,
  MOVED_ON,
} from '@askfirst/protocol';
import type { ComponentChildren, VNode } from 'preact';
import { MODIFIER } from '../keyboard';
import { type Draft, holdsInput, isChanging, openCommentIn, readyQuestions } from '../model/draft';
import { GONE } from '../model/endings';
import { draftIn, isOpen, isReady, type Problem } from '../model/model';
import type { Intent } from '../model/posting';
import { dispatch, model } from '../state/store';
import { fetchLine } from '../text/wording';
import { CommentActions } from './comment-actions';
import { CopyButton } from './copy-button';
import { DeleteSession } from './delete-session';
import { FootField } from './foot-field';
import { Icon, IconButton } from './icon';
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

const TELL = 'Message the agent';

function setTelling({ sessionId }: InboxSession, isTelling: boolean): void {
  dispatch({ type: 'tell', sessionId, isTelling });
}

function SendButton({ session, label }: { session: InboxSession; label: string }): VNode {
  return (
    <PostButton session={session} intent="send" look="primary">
      {label} <kbd aria-hidden="true">{MODIFIER} ↵</kbd>
    </PostButton>
  );
}

function TellIcon({ session }: { session: InboxSession }): VNode {
  const isOff = !isReady(model.value);
  return (
    <IconButton
      icon="message"
      label={TELL}
      isOff={isOff}
      onClick={() => setTelling(session, true)}
    />
  );
}

function TellButton({ session }: { session: InboxSession }): VNode {
  return (
    <button
      class="button small"
      aria-disabled={!isReady(model.value)}
      onClick={() => setTelling(session, true)}
    >
      <Icon name="message" />
      {TELL}
    </button>
  );
}

function AnswerActions({ session, draft }: Props): VNode {
  const { questions, open } = session;
  const ready = readyQuestions(session, draft).filter(({ id }) => open.includes(id));
  const done = questions.length - open.length + ready.length;
  const handsBack = isHeldDialog(session) && open.length === questions.length;
  return (
    <div class="actions">
      <DeclineToggle session={session} draft={draft} />
      {handsBack && (
        <PostButton session={session} intent="skip" look="quiet">
          Skip to terminal
        </PostButton>
      )}
      {questions.length > 1 ? (
        <p class="progress">
          <progress value={done} max={questions.length} aria-label="Questions answered" />
          {done} of {questions.length}
        </p>
      ) : (
        <>
          {!handsBack && (
            <PostButton session={session} intent="skip" look="quiet">
              Skip
            </PostButton>
          )}
          {questions[0]?.kind !== 'confirm' && (
            <PostButton session={session} intent="delegate" look="quiet">
              You decide
            </PostButton>
          )}
        </>
      )}
      <TellIcon session={session} />
      <SendButton session={session} label="Send" />
    </div>
  );
}

function ChangeActions({ session }: Props): VNode {
  return (
    <div class="actions">
      <TellIcon session={session} />
      <SendButton session={session} label="Send change" />
    </div>
  );
}

function TellActions({ session, draft }: Props): VNode {
  const sequel = isHeldDialog(session)
    ? 'That ends this card, and it asks again'
    : 'The question stays open';
  const placeholder = isOpen(session) ? `Ask or tell the agent. ${sequel}` : 'Tell the agent';
  return (
    <>
      <FootField
        session={session}
        draft={draft}
        field="message"
        label="Message"
        placeholder={placeholder}
      />
      <div class="actions">
        <button class="button quiet" onClick={() => setTelling(session, false)}>
          {isOpen(session) ? 'Back to the answer' : 'Close'}
        </button>
        <SendButton session={session} label="Send message" />
      </div>
    </>
  );
}

function DeclineActions({ session, draft }: Props): VNode {
  return (
    <>
      <FootField
        session={session}
        draft={draft}
        field="reason"
        label="Reason"
        placeholder="Tell the agent why you decline (optional)"
      />
      <div class="actions">
        <DeclineToggle session={session} draft={draft} />
        <PostButton session={session} intent="send" look="primary danger">
          Confirm decline
        </PostButton>
      </div>
    </>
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

function ClosedActions({ session, draft }: Props): VNode {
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
        {isThere && <TellButton session={session} />}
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

const OFFERS: Record<NonNullable<Problem['offer']>, [Intent, string][]> = {
  blank: [['blank', 'Reply with nothing']],
  answersFirst: [
    ['answersFirst', 'Send, and decline the rest'],
    ['declineAll', 'Decline all'],
  ],
};

function actionsFor({ session, draft }: Props): (props: Props) => VNode | null {
  if (openCommentIn(draft)) return CommentActions;
  if (model.value.goneIds.has(session.sessionId)) return ClosedActions;
  if (draft.isTelling) return TellActions;
  if (isOpen(session)) return draft.isDeclining ? DeclineActions : AnswerActions;
  return session.questions.some(({ id }) => isChanging(draft, id)) ? ChangeActions : ClosedActions;
}

export function CardFoot({ session }: { session: InboxSession }): VNode {
  const draft = draftIn(model.value, session.sessionId);
  const problem = model.value.problems.get(session.sessionId);
  const { message = '' } = draft;
  const Actions = actionsFor({ session, draft });
  const offers = problem?.offer && Actions !== ClosedActions ? OFFERS[problem.offer] : [];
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
      {Actions !== TellActions && !isBlank(message) && (
        <Unsent label="Your message is not sent" words={message}>
          {!model.value.goneIds.has(session.sessionId) && (
            <button class="button small" onClick={() => setTelling(session, true)}>
              Edit
            </button>
          )}
        </Unsent>
      )}
      <Actions session={session} draft={draft} />
    </div>
  );
}
