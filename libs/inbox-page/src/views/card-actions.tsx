import { type InboxSession, isBlank, isHeldDialog } from '@askfirst/protocol';
import type { ComponentChildren, VNode } from 'preact';
import { MODIFIER } from '../keyboard';
import { type Draft, isChanging, openCommentIn, readyQuestions } from '../model/draft';
import { draftIn, isOpen, isReady, type Problem } from '../model/model';
import type { Intent } from '../model/posting';
import { dispatch, model } from '../state/store';
import { TELL } from '../text/wording';
import { ClosedActions } from './closed-actions';
import { CommentActions } from './comment-actions';
import { FootField } from './foot-field';
import { IconButton } from './icon';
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

function TellOrSend({ session, label }: { session: InboxSession; label: string }): VNode {
  const tell = (): void => setTelling(session, true);
  return (
    <div class="sending">
      <IconButton icon="message" label={TELL} isOff={!isReady(model.value)} onClick={tell} />
      <SendButton session={session} label={label} />
    </div>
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
      <TellOrSend session={session} label="Send" />
    </div>
  );
}

function ChangeActions({ session }: Props): VNode {
  return (
    <div class="actions">
      <TellOrSend session={session} label="Send change" />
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
