import type { InboxSession, Question } from '@askfirst/protocol';
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { focusQuestion, onCardKey } from '../keyboard';
import { choicesOf, openQuestions, readyQuestions, toggleOption } from '../state/answers';
import { type AnswerDraft, changeDraft, draftOf } from '../state/drafts';
import { attachImages } from '../state/images';
import { sendAnswers, sendDecline } from '../state/sending';
import { isOpen } from '../state/sessions';
import { summaryOf } from '../text/wording';
import { AnswerActions, ClosedActions, DeclineActions } from './card-actions';
import { CardHead } from './card-head';
import { Countdown } from './countdown';
import { Markdown } from './markdown';
import { QuestionView } from './question';
import { useDocumentEvent } from './use-document-event';

const NOTHING_YET = 'Choose or type an answer first.';

export function Card({ session }: { session: InboxSession }): VNode {
  const { sessionId, title, questions, acceptsBlank } = session;
  const root = useRef<HTMLElement>(null);
  const isDeclining = useSignal(false);
  /** Shown until the answers change. */
  const problem = useSignal<{ text?: string; answers?: object }>({});
  const open = openQuestions(session);

  const current = (): Question | undefined =>
    open.find(({ id }) => id === draftOf(sessionId).place) ?? open[0];
  const questionAt = (target: EventTarget | null): Question | undefined => {
    const element = target instanceof Element ? target.closest<HTMLElement>('.question') : null;
    return open.find(({ id }) => id === element?.dataset.question);
  };
  const focusOn = (question?: Question): void =>
    focusQuestion(
      root.current?.querySelectorAll('.question')[question ? questions.indexOf(question) : 0],
    );
  const report = (text?: string): void => {
    problem.value = { text, answers: draftOf(sessionId).answers };
  };

  const submit = (ready: Question[], pass?: AnswerDraft['pass']): void =>
    void sendAnswers(session, ready, pass).then(report);
  const decline = (): void => void sendDecline(session).then(report);
  const send = (): void => {
    const ready = readyQuestions(session);
    if (ready.length > 0) submit(ready);
    else report(current()?.kind === 'confirm' ? 'Choose Yes or No first.' : NOTHING_YET);
  };
  const stopDeclining = (): boolean => {
    if (!isDeclining.value) return false;
    isDeclining.value = false;
    focusOn(current());
    return true;
  };
  const attach = (question: Question | undefined, files: File[]): void => {
    if (question && files.length > 0) report(attachImages(sessionId, question.id, files));
  };

  // Takes the focus only when nothing holds it: at first, and after the focused question has closed.
  useLayoutEffect(() => {
    const { activeElement } = document;
    const isInClosed = activeElement?.matches('.question:not([data-question])');
    if (activeElement === document.body || isInClosed) focusOn(current());
  }, [open.length]);

  useDocumentEvent('focusin', ({ target }) => {
    const question = questionAt(target);
    if (question && question !== current()) changeDraft(sessionId, { place: question.id });
  });
  useDocumentEvent('paste', (event) => {
    const { files = [], types = [] } = event.clipboardData ?? {};
    // Office programs add a picture of the text that was copied.
    if (files.length === 0 || (types.includes('text/plain') && types.includes('text/html'))) return;
    event.preventDefault();
    attach(questionAt(event.target) ?? current(), [...files]);
  });
  useDocumentEvent('drop', ({ target, dataTransfer }) =>
    attach(questionAt(target) ?? current(), [...(dataTransfer?.files ?? [])]),
  );
  useDocumentEvent('keydown', (event) => {
    const question = current();
    if (!question) return;
    onCardKey(event, {
      send: isDeclining.value ? decline : send,
      escape: stopDeclining,
      nextQuestion: (step) => focusOn(open[open.indexOf(question) + step] ?? question),
      choose(position) {
        const option = choicesOf(question)[position];
        if (option === undefined) return;
        toggleOption(sessionId, question, option);
        const element = root.current?.querySelectorAll('.question')[questions.indexOf(question)];
        element?.querySelectorAll('.option')[position]?.scrollIntoView({ block: 'nearest' });
      },
    });
  });

  const shownProblem = problem.value.answers === draftOf(sessionId).answers && problem.value.text;
  return (
    <article class="card" aria-label={summaryOf(session)} ref={root}>
      <CardHead session={session} />
      {isOpen(session) && <Countdown session={session} />}
      <div class="card-body" tabIndex={isOpen(session) ? -1 : 0}>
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
            isCurrent={question === current()}
            onFiles={(files) => attach(question, files)}
          />
        ))}
      </div>
      <div class="card-foot">
        {shownProblem && isOpen(session) && (
          <div class="problem">
            <p role="alert">{shownProblem}</p>
            {shownProblem === NOTHING_YET && acceptsBlank && (
              <button class="button small" onClick={() => submit(open)}>
                Reply with nothing
              </button>
            )}
          </div>
        )}
        {!isOpen(session) ? (
          <ClosedActions session={session} />
        ) : isDeclining.value ? (
          <DeclineActions session={session} onConfirm={decline} onCancel={stopDeclining} />
        ) : (
          <AnswerActions
            session={session}
            onSend={send}
            onPass={(pass) => submit(open, pass)}
            onDecline={() => (isDeclining.value = true)}
          />
        )}
      </div>
    </article>
  );
}
