import {
  type InboxSession,
  isBlank,
  isHeldDialog,
  lengthWarning,
  type Question,
  rememberScope,
} from '@askfirst/protocol';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import {
  type AnswerDraft,
  answerIn,
  choicesOf,
  isChanging,
  offersRemember,
  type Pass,
} from '../model/draft';
import { type Click, suggestionOf } from '../model/editing';
import { draftIn, isSteady } from '../model/model';
import { dispatch, model } from '../state/store';
import { AnswerField } from './answer-field';
import { Details } from './details';
import { GivenAnswer } from './given-answer';
import { Icon } from './icon';
import { Markdown } from './markdown';
import { Options } from './options';
import { Verbatim } from './verbatim';

interface Props {
  session: InboxSession;
  question: Question;
}

interface ControlProps extends Props {
  draft: AnswerDraft;
  isWaiting: boolean;
  onClick(on: Click): void;
}

/** An assumption, or a recommendation that no single option shows. */
function Suggestion({ session, question, draft, isWaiting, onClick }: ControlProps): VNode | null {
  const suggestion = suggestionOf(session, question);
  if (!suggestion || (!suggestion.isAssumed && suggestion.options.length === 1)) return null;
  const { text, options, isAssumed } = suggestion;
  return (
    <div class={isAssumed ? 'callout assumed' : 'callout'}>
      <p>
        {isAssumed ? 'The agent went on with ' : 'Recommended: '}
        <strong>
          <Verbatim text={text} />
        </strong>
        {isAssumed && '. Another answer corrects it.'}
      </p>
      {question.kind !== 'confirm' && (
        <button
          class="button small"
          disabled={options.length === 0 && draft.text !== ''}
          aria-disabled={isWaiting}
          onClick={() => onClick({ suggestion: true })}
        >
          {isAssumed ? 'Keep it' : 'Use it'}
        </button>
      )}
    </div>
  );
}

function Remember({ question, draft, isWaiting, onClick }: ControlProps): VNode {
  const scopeId = `${question.id}-scope`;
  return (
    <>
      <label class="remember">
        <input
          type="checkbox"
          checked={draft.remember === true}
          aria-describedby={scopeId}
          aria-disabled={isWaiting}
          onClick={(event) =>
            isWaiting ? event.preventDefault() : onClick({ remember: !draft.remember })
          }
        />
        Remember for this project
      </label>
      <p class="hint scope" id={scopeId}>
        <Verbatim text={rememberScope(question)} />
      </p>
    </>
  );
}

function AskBack({ session, question, draft, isWaiting }: ControlProps): VNode {
  const { sessionId } = session;
  const isOff = isWaiting || model.value.sending.has(sessionId);
  return (
    <button
      class="button small quiet"
      title={
        isHeldDialog(session)
          ? 'Send a message in place of an answer. That ends this card, and the agent asks again'
          : 'Send a message and leave the question open'
      }
      aria-keyshortcuts="Alt+Enter"
      aria-disabled={isOff}
      onClick={() => isOff || dispatch({ type: 'askBack', sessionId, questionId: question.id })}
    >
      <Icon name="message" />
      {isBlank(draft.text) ? 'Ask back' : 'Ask back with this text'}
    </button>
  );
}

function Answering({ session, question }: Props): VNode {
  const { sessionId, questions } = session;
  const { id, kind } = question;
  const draft = answerIn(draftIn(model.value, sessionId), id);
  const isWaiting = !isSteady(model.value);
  const onClick = (on: Click): void => dispatch({ type: 'click', sessionId, questionId: id, on });
  const controls = { session, question, draft, isWaiting, onClick };
  const isChange = draft.replaces !== undefined;
  // A lone open question has these at the card's foot.
  const hasPasses = questions.length > 1 || isChange;
  const passButton = (pass: Pass, label: string): VNode => (
    <button
      class="button small quiet"
      aria-pressed={draft.pass === pass}
      aria-disabled={isWaiting}
      onClick={() => onClick({ pass })}
    >
      {label}
    </button>
  );
  return (
    <>
      <Suggestion {...controls} />
      {choicesOf(question).length > 0 && (
        <Options
          question={question}
          chosen={draft.chosen}
          isWaiting={isWaiting}
          onToggle={(option) => onClick({ option })}
        />
      )}
      <AnswerField sessionId={sessionId} question={question} draft={draft} />
      <div class="extras">
        {hasPasses && passButton('skip', 'Skip')}
        {hasPasses && kind !== 'confirm' && passButton('delegate', 'You decide')}
        {!isChange && <AskBack {...controls} />}
        {isHeldDialog(session) && !hasPasses && (
          <span class="hint">(ends this card; the agent asks again)</span>
        )}
        {offersRemember(session, question, draft) && <Remember {...controls} />}
      </div>
    </>
  );
}

export function QuestionView({ isCurrent, ...props }: Props & { isCurrent: boolean }): VNode {
  const { session, question } = props;
  const { id, text, details, why } = question;
  const { questions, open } = session;
  const isBatch = questions.length > 1;
  const takesAnswer = open.includes(id) || isChanging(draftIn(model.value, session.sessionId), id);
  const warning = useMemo(() => lengthWarning(question), [details]);
  return (
    <div
      class={isBatch && isCurrent ? 'question current' : 'question'}
      role="group"
      aria-labelledby={isBatch ? `${id}-number ${id}-text` : `${id}-text`}
      data-question={id}
      tabIndex={-1}
    >
      {isBatch && (
        <p class="number" id={`${id}-number`}>
          Question {questions.indexOf(question) + 1} of {questions.length}
        </p>
      )}
      <Markdown id={`${id}-text`} text={text} isLead />
      {why && (
        <p class="why">
          <Verbatim text={why} />
        </p>
      )}
      {takesAnswer && warning && <p class="callout assumed">{warning}</p>}
      {details && (
        <Details
          sessionId={session.sessionId}
          questionId={id}
          text={details}
          takesComments={takesAnswer}
        />
      )}
      {!open.includes(id) && <GivenAnswer {...props} />}
      {takesAnswer && <Answering {...props} />}
    </div>
  );
}
