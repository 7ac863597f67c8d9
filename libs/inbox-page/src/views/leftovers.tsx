import type { VNode } from 'preact';
import { holdsInput, imageIdsIn, wordsOf } from '../model/draft';
import { openLink } from '../state/selection';
import { dispatch, model } from '../state/store';
import { summaryOf } from '../text/wording';
import { IconButton } from './icon';
import { Unsent } from './unsent';
import { Verbatim } from './verbatim';

/** What the person must hear of, though the card that it concerns is not showing. */
export function Leftovers(): VNode {
  const { aside, card, drafts, goneIds, problems, sessions } = model.value;
  const elsewhere = [...problems].flatMap(([sessionId, { text, isLasting }]) => {
    const session = sessions.get(sessionId);
    return session && isLasting && sessionId !== card?.sessionId ? { session, text } : [];
  });
  const cardless = [...drafts].filter(
    ([sessionId, draft]) => goneIds.has(sessionId) && !sessions.has(sessionId) && holdsInput(draft),
  );
  return (
    <>
      {elsewhere.map(({ session, session: { sessionId }, text }) => (
        <div class="notice warning" key={sessionId}>
          <p>
            <strong>
              <Verbatim text={summaryOf(session)} />
            </strong>{' '}
            <Verbatim text={text} />
          </p>
          <button class="button small" onClick={() => openLink(sessionId)}>
            Open
          </button>
          <IconButton
            icon="close"
            label="Dismiss"
            onClick={() => dispatch({ type: 'report', sessionId })}
          />
        </div>
      ))}
      {cardless.map(([sessionId, draft]) => (
        <Unsent
          key={sessionId}
          label="Your draft for a question that is gone"
          words={[...Object.values(draft.answers).map(wordsOf), draft.reason, draft.message]
            .filter(Boolean)
            .join('\n')}
          imageIds={imageIdsIn(draft)}
        >
          <button class="button small" onClick={() => dispatch({ type: 'discard', sessionId })}>
            Discard draft
          </button>
        </Unsent>
      ))}
      {aside && (
        <Unsent label="You typed this before a card was ready" words={aside}>
          {card && (
            <button class="button small" onClick={() => dispatch({ type: 'takeAside' })}>
              Put it in this card
            </button>
          )}
          <IconButton
            icon="close"
            label="Discard what was typed"
            onClick={() => dispatch({ type: 'setAside', text: '' })}
          />
        </Unsent>
      )}
    </>
  );
}
