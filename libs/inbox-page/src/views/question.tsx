import { answerText, type InboxSession, type Question } from '@askfirst/protocol';
import type { VNode } from 'preact';
import { choicesOf, toggleOption } from '../state/answers';
import { type AnswerDraft, answerDraftOf, changeAnswer } from '../state/drafts';
import { AnswerField } from './answer-field';
import { GivenAnswer } from './given-answer';
import { Markdown } from './markdown';
import { Options } from './options';
import { Verbatim } from './verbatim';

interface Props {
  session: InboxSession;
  question: Question;
  onFiles(files: File[]): void;
}

/** An assumption, or a recommendation that no option shows. */
function Suggestion({ session, question }: Omit<Props, 'onFiles'>): VNode | null {
  const { sessionId } = session;
  const assumed = session.answers.find(({ questionId }) => questionId === question.id)?.answer;
  const suggestion = assumed ? answerText(assumed) : question.recommended;
  const isOption = choicesOf(question).some((option) => option === suggestion);
  if (!suggestion || (!assumed && isOption)) return null;

  const { text } = answerDraftOf(sessionId, question.id);
  const take = (): void =>
    changeAnswer(sessionId, question.id, {
      pass: undefined,
      ...(isOption ? { chosen: [suggestion] } : { chosen: [], text: suggestion }),
    });
  return (
    <div class={assumed ? 'callout assumed' : 'callout'}>
      <p>
        {assumed ? 'The agent went on with ' : 'Recommended: '}
        <strong>
          <Verbatim text={suggestion} />
        </strong>
        {assumed && '. Another answer corrects it.'}
      </p>
      {question.kind !== 'confirm' && (
        <button class="button small" disabled={!isOption && text !== ''} onClick={take}>
          {assumed ? 'Keep it' : 'Use it'}
        </button>
      )}
    </div>
  );
}

function Answering({ session, question, onFiles }: Props): VNode {
  const { sessionId, questions, rememberable } = session;
  const { id, kind } = question;
  const draft = answerDraftOf(sessionId, id);
  const passButton = (pass: AnswerDraft['pass'], label: string): VNode => (
    <button
      class="button small quiet"
      aria-pressed={draft.pass === pass}
      onClick={() =>
        changeAnswer(sessionId, id, { pass: draft.pass === pass ? undefined : pass, chosen: [] })
      }
    >
      {label}
    </button>
  );
  return (
    <>
      <Suggestion session={session} question={question} />
      {choicesOf(question).length > 0 && (
        <Options
          question={question}
          chosen={draft.chosen}
          onToggle={(option) => toggleOption(sessionId, question, option)}
        />
      )}
      <AnswerField sessionId={sessionId} question={question} onFiles={onFiles} />
      <div class="extras">
        {questions.length > 1 && passButton('skip', 'Skip')}
        {questions.length > 1 && kind !== 'confirm' && passButton('delegate', 'You decide')}
        {rememberable.includes(id) && (
          <label class="remember">
            <input
              type="checkbox"
              checked={draft.remember === true}
              onChange={({ currentTarget }) =>
                changeAnswer(sessionId, id, { remember: currentTarget.checked })
              }
            />
            Remember for this project
          </label>
        )}
      </div>
    </>
  );
}

export function QuestionView({ isCurrent, ...props }: Props & { isCurrent: boolean }): VNode {
  const { session, question } = props;
  const { id, text, details, why } = question;
  const { questions, open } = session;
  const isBatch = questions.length > 1;
  return (
    <div
      class={isBatch && isCurrent ? 'question current' : 'question'}
      role="group"
      aria-labelledby={isBatch ? `${id}-number ${id}-text` : `${id}-text`}
      data-question={open.includes(id) ? id : undefined}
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
      {details && <Markdown text={details} />}
      {open.includes(id) ? (
        <Answering {...props} />
      ) : (
        <GivenAnswer session={session} question={question} />
      )}
    </div>
  );
}
