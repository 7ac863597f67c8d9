import { DIALOG_NAMES, type InboxSession } from '@askfirst/protocol';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { ignoreDoubleClick } from '../keyboard';
import {
  addedQuestions,
  type Card as Shown,
  draftIn,
  isOpen,
  isSteady,
  shownAnswerable,
} from '../model/model';
import { attachImages } from '../state/images';
import { dispatch, model } from '../state/store';
import { agentOf, plural, summaryOf } from '../text/wording';
import { CardFoot } from './card-actions';
import { CardHead } from './card-head';
import { Countdown } from './countdown';
import { Decisions } from './decisions';
import { Markdown } from './markdown';
import { QuestionView } from './question';
import { Thread } from './thread';
import { questionIdAt, useCardFocus } from './use-card-focus';
import { useDocumentEvent } from './use-document-event';
import { Verbatim } from './verbatim';

const ADDED_LENGTH = 120;

function Added({ sessionId }: { sessionId: string }): VNode | null {
  const added = addedQuestions(model.value);
  if (!added[0]) return null;
  const { text } = added[0];
  return (
    <div class="callout added" role="status">
      <p>
        <strong>The agent has added {plural(added.length, 'question')}: </strong>
        <Verbatim text={text.length > ADDED_LENGTH ? `${text.slice(0, ADDED_LENGTH)}…` : text} />
      </p>
      <button class="button small" onClick={() => dispatch({ type: 'showAdded', sessionId })}>
        Show
      </button>
    </div>
  );
}

export function Card({ session, card }: { session: InboxSession; card: Shown }): VNode {
  const { sessionId, title, questions } = session;
  const root = useRef<HTMLElement>(null);
  useCardFocus(root, card);

  const takesAnswers = shownAnswerable(model.value).length > 0;
  const touch = (): void => dispatch({ type: 'touch', sessionId });
  const attach = (target: EventTarget | null, files: File[]): void => {
    const at = questionIdAt(target);
    if (!at && files.length > 0 && draftIn(model.value, sessionId).isTelling) {
      dispatch({ type: 'report', sessionId, problem: { text: 'A message takes no images.' } });
    } else if (takesAnswers) void attachImages(sessionId, at ?? card.questionId, files);
  };
  useDocumentEvent('paste', (event) => {
    const { files = [], types = [] } = event.clipboardData ?? {};
    // Office programs add a picture of the text that was copied.
    if (files.length === 0 || (types.includes('text/plain') && types.includes('text/html'))) return;
    event.preventDefault();
    attach(event.target, [...files]);
  });
  useDocumentEvent('drop', ({ target, dataTransfer }) =>
    attach(target, [...(dataTransfer?.files ?? [])]),
  );

  return (
    <article
      class="card"
      aria-label={summaryOf(session)}
      aria-busy={takesAnswers && !isSteady(model.value)}
      ref={root}
      onClickCapture={ignoreDoubleClick}
      onPointerDown={touch}
      onWheel={touch}
    >
      <CardHead session={session} />
      {isOpen(session) && <Countdown session={session} />}
      <div class="card-body" tabIndex={takesAnswers ? -1 : 0}>
        {session.dialog && (
          <p class="dialog-kind">
            <span class="tag kind">{DIALOG_NAMES[session.dialog]}</span> from {agentOf(session)}’s
            own dialog
          </p>
        )}
        {title !== questions[0]?.text && (
          <div class="title">
            <Markdown text={title} />
          </div>
        )}
        {questions.map((question) => (
          <QuestionView
            key={question.id}
            session={session}
            question={question}
            isCurrent={takesAnswers && question.id === card.questionId}
          />
        ))}
        <Added sessionId={sessionId} />
        {session.rememberable.length > 0 && <Decisions key={sessionId} session={session} />}
        <Thread session={session} />
      </div>
      <CardFoot session={session} />
    </article>
  );
}
