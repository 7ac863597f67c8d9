import type { Question } from '@askfirst/protocol';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { AnswerDraft } from '../model/draft';
import { attachImages, readImage } from '../state/images';
import { dispatch, model } from '../state/store';
import { IconButton } from './icon';
import { Thumbnail } from './thumbnail';

interface Props {
  sessionId: string;
  question: Question;
  draft: AnswerDraft;
}

export function AnswerField({ sessionId, question: { id, kind }, draft }: Props): VNode {
  const { text, chosen, pass, imageIds } = draft;
  const at = { sessionId, questionId: id };
  const field = useRef<HTMLTextAreaElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  const isNote = kind === 'confirm' || chosen.length > 0 || (pass !== undefined && text !== '');
  const invitation = kind === 'text' ? 'Type your answer' : 'Or answer in your own words';
  const { card } = model.value;
  // A letter would take the digits back as the start of a sentence.
  const followsDigits = card?.digits !== undefined && card.questionId === id;
  const noteInvitation = followsDigits
    ? 'Press Esc, then type, to add a note'
    : 'Add a note (optional)';

  // For browsers without `field-sizing`, which CSS alone serves elsewhere.
  useLayoutEffect(() => {
    const box = field.current;
    if (box && box.scrollHeight > box.clientHeight) box.style.height = `${box.scrollHeight}px`;
  }, [text]);

  return (
    <div class={`field ${kind}`}>
      <textarea
        ref={field}
        rows={1}
        dir="auto"
        aria-label={kind === 'confirm' ? 'Note' : 'Your answer'}
        aria-describedby={`${id}-role`}
        placeholder={isNote ? noteInvitation : invitation}
        value={text}
        onInput={({ currentTarget }) =>
          dispatch({ type: 'write', ...at, text: currentTarget.value })
        }
      />
      <IconButton icon="image" label="Attach an image" onClick={() => picker.current?.click()} />
      <input
        ref={picker}
        type="file"
        accept="image/*"
        multiple
        hidden
        onChange={({ currentTarget }) => {
          void attachImages(sessionId, id, [...(currentTarget.files ?? [])]);
          currentTarget.value = '';
        }}
      />
      {imageIds.length > 0 && (
        <ul class="images">
          {imageIds.map((imageId, position) => (
            <li key={imageId}>
              <Thumbnail label={`Image ${position + 1}`} load={() => readImage(imageId)} />
              <IconButton
                icon="close"
                label={`Remove image ${position + 1}`}
                onClick={() => dispatch({ type: 'detach', ...at, imageId })}
              />
            </li>
          ))}
        </ul>
      )}
      {isNote && text && (
        <p class="hint" id={`${id}-role`}>
          Goes as a note with your choice
        </p>
      )}
    </div>
  );
}
