import { isBlank } from '@askfirst/protocol';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { ALT } from '../keyboard';
import { answerIn, type DraftComment } from '../model/draft';
import { draftIn, isSteady } from '../model/model';
import { findDetails, pickLineAt, rangeAt, selectedIn } from '../picking';
import { commentOrPick } from '../state/commenting';
import { dispatch, model } from '../state/store';
import { Comments } from './comments';
import { Icon, IconButton } from './icon';
import { Markdown } from './markdown';
import { useDocumentEvent } from './use-document-event';

interface Props {
  sessionId: string;
  questionId: string;
}

/** Marks the passages that have comments, without a change to the text's own elements. */
const commented = 'highlights' in CSS ? new Highlight() : undefined;
if (commented) CSS.highlights.set('commented', commented);

function useMarks(questionId: string, comments: DraftComment[]): void {
  const places = comments.flatMap(({ place }) => (Array.isArray(place) ? [place] : []));
  useLayoutEffect(() => {
    const [details] = findDetails(questionId);
    const ranges = details ? places.map((place) => rangeAt(details, place)) : [];
    ranges.forEach((range) => commented?.add(range));
    return () => ranges.forEach((range) => commented?.delete(range));
  }, [String(places)]);
}

/** A press on a button would otherwise end the selection that it is for. */
function keepSelection(event: MouseEvent): void {
  event.preventDefault();
}

/** Under the pick, since a phone puts its own menu above. */
function PickButton({ questionId }: { questionId: string }): VNode | null {
  const [position, setPosition] = useState<{ top: string; left: string }>();
  const isDragging = useRef(false);
  const follow = (): void => {
    const [details] = findDetails(questionId);
    const place = details && !isDragging.current && selectedIn(details);
    if (!place) return setPosition(undefined);
    const { bottom, right } = rangeAt(details, place).getBoundingClientRect();
    const { top, left } = details.getBoundingClientRect();
    setPosition({ top: `${bottom - top}px`, left: `min(${right - left}px, 100% - 130px)` });
  };
  useDocumentEvent('selectionchange', follow);
  // A button that appeared under a dragging mouse would get in its way.
  useDocumentEvent('pointerdown', ({ pointerType, button }) => {
    isDragging.current = pointerType === 'mouse' && button === 0;
  });
  useDocumentEvent('pointerup', () => {
    isDragging.current = false;
    follow();
  });
  if (!position) return null;
  return (
    <button
      class="button small primary to-comment"
      style={position}
      onMouseDown={keepSelection}
      onClick={() => commentOrPick(questionId)}
    >
      <Icon name="message" />
      Comment <kbd aria-hidden="true">↵</kbd>
    </button>
  );
}

function DraftComments({ sessionId, questionId }: Props): VNode {
  const { comments = [] } = answerIn(draftIn(model.value, sessionId), questionId);
  useMarks(questionId, comments);
  const isOff = !isSteady(model.value);
  const control = (type: 'comment' | 'removeComment', passage: DraftComment) => () =>
    dispatch({ type, sessionId, questionId, passage });
  return (
    <>
      <div class="extras invitation">
        <button
          class="button small quiet"
          title={`${ALT}+C. Then ↑ ↓ move, Shift adds lines, and Enter comments`}
          aria-keyshortcuts="Alt+C"
          onMouseDown={keepSelection}
          onClick={() => commentOrPick(questionId)}
        >
          <Icon name="edit" />
          Comment on a line
        </button>
        <span class="hint">or select any passage</span>
      </div>
      <Comments
        comments={comments.filter(({ text }) => !isBlank(text))}
        controls={(comment, number) => (
          <>
            <IconButton
              icon="edit"
              label={`Edit comment ${number}`}
              isOff={isOff}
              onClick={control('comment', comment)}
            />
            <IconButton
              icon="close"
              label={`Remove comment ${number}`}
              isOff={isOff}
              onClick={control('removeComment', comment)}
            />
          </>
        )}
      />
    </>
  );
}

/** A question's details, which take comments for as long as it takes an answer. */
export function Details({
  text,
  takesComments,
  ...at
}: Props & { text: string; takesComments: boolean }): VNode {
  const pickLine = ({ target, clientY }: MouseEvent): void => {
    const [details] = findDetails(at.questionId);
    const isOnCode = target instanceof Element && target.closest('pre');
    if (details && isOnCode && !selectedIn(details)) pickLineAt(details, clientY);
  };
  return (
    <>
      <div class={takesComments ? 'commentable' : undefined} onClick={pickLine}>
        <Markdown text={text} />
        {takesComments && <PickButton questionId={at.questionId} />}
      </div>
      {takesComments && <DraftComments {...at} />}
    </>
  );
}
