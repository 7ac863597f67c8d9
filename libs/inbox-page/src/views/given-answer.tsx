import { type Answer, answerText, type InboxSession, type Question } from '@askfirst/protocol';
import type { VNode } from 'preact';
import { answerTo } from '../model/changing';
import { answerIn, hasWords, imagePath, isChanging, wordsOf } from '../model/draft';
import { draftIn, isSteady } from '../model/model';
import { readImage } from '../state/images';
import { dispatch, model } from '../state/store';
import { sourceOf } from '../text/wording';
import { Comments } from './comments';
import { Receipt } from './receipt';
import { Thumbnail } from './thumbnail';
import { Unsent } from './unsent';
import { Verbatim } from './verbatim';

interface Props {
  session: InboxSession;
  question: Question;
}

function Value({
  answer: { answer, delegated, images, comments },
}: {
  answer: Answer;
}): VNode | null {
  if (answer === null) return <p class="absent">{delegated ? 'Left to the agent' : 'Skipped'}</p>;
  if (answer.length === 0) return images || comments ? null : <p class="absent">An empty reply</p>;
  return (
    <p class="value" dir="auto">
      <Verbatim text={answerText(answer)} />
    </p>
  );
}

/** An answer with its note, comments and images. */
export function AnswerContent({ sessionId, answer }: { sessionId: string; answer: Answer }): VNode {
  return (
    <>
      <Value answer={answer} />
      {answer.note && (
        <p>
          Note: <Verbatim text={answer.note} />
        </p>
      )}
      <Comments comments={answer.comments ?? []} />
      {answer.images && (
        <ul class="images">
          {answer.images.map(({ id }, position) => (
            <li key={id}>
              <Thumbnail
                label={`Image ${position + 1}`}
                load={() => readImage(imagePath(sessionId, id))}
              />
            </li>
          ))}
        </ul>
      )}
    </>
  );
}

function Delivery({ session, question: { id: questionId } }: Props): VNode {
  const { sessionId, unreceived, changeable } = session;
  const isBegun = isChanging(draftIn(model.value, sessionId), questionId);
  const type = isBegun ? 'discardChange' : 'change';
  const isFinal = !changeable.includes(questionId) && !model.value.goneIds.has(sessionId);
  return (
    <div class="delivery">
      <Receipt isReceived={!unreceived.includes(questionId)} />
      {isBegun || changeable.includes(questionId) ? (
        <button
          class="button small"
          aria-disabled={!isSteady(model.value)}
          onClick={() => dispatch({ type, sessionId, questionId })}
        >
          {isBegun ? 'Discard change' : 'Change'}
        </button>
      ) : (
        isFinal && <span class="hint">This approval is final</span>
      )}
    </div>
  );
}

/** How a question was closed, and what the person had typed if that was not sent. */
export function GivenAnswer({ session, question }: Props): VNode {
  const { sessionId, replaced } = session;
  const answer = answerTo(session, question.id);
  const draft = answerIn(draftIn(model.value, sessionId), question.id);
  // After a change the thread has the earlier answers, and says which of them the agent got.
  const isChanged = replaced.some(({ questionId }) => questionId === question.id);
  return (
    <>
      <div class="given">
        {answer ? (
          <AnswerContent sessionId={sessionId} answer={answer} />
        ) : (
          <p class="absent">
            {session.withdrawn?.includes(question.id) ? 'Withdrawn by the agent' : 'Not answered'}
          </p>
        )}
        {answer?.was !== undefined && !isChanged && (
          <p class="hint">
            The agent had gone on with <Verbatim text={answer.was} />
          </p>
        )}
        {answer && <p class="hint">{sourceOf(answer)}</p>}
        {answer?.source === 'person' && <Delivery session={session} question={question} />}
      </div>
      {draft.replaces === undefined && (hasWords(draft) || draft.chosen.length > 0) && (
        <Unsent
          label="This closed while you had a draft"
          words={wordsOf(draft)}
          imageIds={draft.imageIds}
        />
      )}
    </>
  );
}
