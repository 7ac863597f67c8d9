import { optionDescription, type Question, recommendedOptions } from '@askfirst/protocol';
import type { VNode } from 'preact';
import { choicesOf } from '../model/draft';
import { optionLabel } from '../text/wording';
import { Icon } from './icon';
import { Verbatim } from './verbatim';

interface Props {
  question: Question;
  chosen: string[];
  /** Clicks are ignored for now. */
  isWaiting: boolean;
  onToggle(option: string): void;
}

export function Options({ question, chosen, isWaiting, onToggle }: Props): VNode {
  const { id, kind } = question;
  const recommended = recommendedOptions({ ...question, options: choicesOf(question) });
  const isMulti = kind === 'multi';
  return (
    <div class={`options ${kind}`} role={isMulti ? 'group' : 'radiogroup'} aria-label="Options">
      {isMulti && <p class="hint">Choose any that apply</p>}
      {choicesOf(question).map((option, position) => {
        const optionId = `${id}-option-${position}`;
        const description = optionDescription(question, option);
        const isChosen = chosen.includes(option);
        return (
          <label class={isChosen ? 'option chosen' : 'option'} key={option}>
            <input
              type={isMulti ? 'checkbox' : 'radio'}
              name={id}
              checked={isChosen}
              aria-labelledby={optionId}
              aria-describedby={`${optionId}-mark ${optionId}-about`}
              aria-disabled={isWaiting}
              onClick={(event) => (isWaiting ? event.preventDefault() : onToggle(option))}
            />
            <span class="marker" aria-hidden="true">
              {isChosen ? <Icon name="check" /> : kind !== 'confirm' && position + 1}
            </span>
            <span class="option-text" dir="auto">
              <span class="option-label" id={optionId}>
                <Verbatim text={optionLabel(question, option)} />
              </span>
              {recommended.includes(option) && (
                <span class="badge" id={`${optionId}-mark`}>
                  Recommended
                </span>
              )}
              {description && (
                <span class="option-about" id={`${optionId}-about`}>
                  <Verbatim text={description} />
                </span>
              )}
            </span>
          </label>
        );
      })}
    </div>
  );
}
