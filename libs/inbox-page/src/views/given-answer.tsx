import { type Answer, answerText, type InboxSession, type Question } from '@askfirst/protocol';
import type { VNode } from 'preact';
import { answerIn, hasWords, wordsOf } from '../model/draft';
import { draftIn } from '../model/model';
import { request } from '../state/server';
import { model } from '../state/store';
import { sourceOf } from '../text/wording';
import { Thumbnail } from './thumbnail';
import { Unsent } from './unsent';
import { Verbatim } from './verbatim';

function Value({ answer: { answer, delegated, images } }: { answer: Answer }): VNode | null {
  if (answer === null) return <p class="absent">{delegated ? 'Left to the agent' : 'Skipped'}</p>;
  if (answer.length === 0) return images ? null : <p class="absent">An empty reply</p>;
  return (
    <p class="value" dir="auto">
      <Verbatim text={answerText(answer)} />
    </p>
  );
}

/** How a question was closed, and what the person had typed if that was not sent. */
export function GivenAnswer({
  session,
  question,
}: {
  session: InboxSession;
  question: Question;
}): VNode {
  const { sessionId } = session;
  const answer = session.answers.find(({ questionId }) => questionId === question.id);
  const draft = answerIn(draftIn(model.value, sessionId), question.id);
  const loadImage = async (imageId: string): Promise<Blob> =>
    (await request(`sessions/${sessionId}/images/${imageId}`)).blob();
  return (
    <>
      <div class="given">
        {answer ? (
          <Value answer={answer} />
        ) : (
          <p class="absent">
            {session.withdrawn?.includes(question.id) ? 'Withdrawn by the agent' : 'Not answered'}
          </p>
        )}
        {answer?.note && (
          <p>
            Note: <Verbatim text={answer.note} />
          </p>
        )}
        {answer?.images && (
          <ul class="images">
            {answer.images.map(({ id }, position) => (
              <li key={id}>
                <Thumbnail label={`Image ${position + 1}`} load={() => loadImage(id)} />
              </li>
            ))}
          </ul>
        )}
        {answer?.was !== undefined && (
          <p class="hint">
            The agent had gone on with <Verbatim text={answer.was} />
          </p>
        )}
        {answer && <p class="hint">{sourceOf(answer)}</p>}
      </div>
      {(hasWords(draft) || draft.chosen.length > 0) && (
        <Unsent
          label="This closed while you had a draft"
          words={wordsOf(draft)}
          imageIds={draft.imageIds}
        />
      )}
    </>
  );
}
