import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { isInSearch, isOwnFocus, placeFocus } from '../focus';
import { footFieldOf } from '../model/draft';
import { type Card, draftIn, isReady } from '../model/model';
import { dispatch, model } from '../state/store';
import { useDocumentEvent } from './use-document-event';

export function questionIdAt(target: EventTarget | null): string | undefined {
  const element = target instanceof Element ? target.closest<HTMLElement>('.question') : null;
  return element?.dataset.question;
}

/** Keeps the browser's focus and the model's place together, whichever of them moves. */
export function useCardFocus(root: RefObject<HTMLElement | null>, card: Card): void {
  const { sessionId, questionId, isTyping, digits } = card;
  const state = model.value;
  const { focusTurn } = state;
  const footField = footFieldOf(draftIn(state, sessionId));
  const takesKeys = isReady(state);
  const lastTurn = useRef(focusTurn);
  const find = (selector: string): HTMLElement | null | undefined =>
    root.current?.querySelector<HTMLElement>(selector);
  const here = `[data-question="${CSS.escape(questionId)}"]`;

  useLayoutEffect(() => {
    const isAsked = focusTurn !== lastTurn.current;
    lastTurn.current = focusTurn;
    const isFree = document.activeElement?.matches('body, .question');
    if ((!isAsked && !isFree) || isInSearch()) return;
    const question = find(here);
    const inField = footField ? '.card-foot textarea' : isTyping && `${here} textarea`;
    // Until the card is ready no field has the focus, so that every key passes the model.
    const field = takesKeys && inField ? find(inField) : undefined;
    const isFirst = !question?.previousElementSibling?.matches('.question');
    placeFocus(field ?? question, field ? isAsked || !isFirst : !isFirst);
  }, [focusTurn, takesKeys, footField]);

  useLayoutEffect(() => {
    const number = digits?.numbers.at(-1);
    if (number)
      find(`${here} .option:nth-of-type(${number})`)?.scrollIntoView({ block: 'nearest' });
  }, [digits]);

  useDocumentEvent('focusin', ({ target }) => {
    const at = questionIdAt(target);
    if (!at || isOwnFocus() || !(target instanceof Element)) return;
    const onOptions = target.matches('.question, .option input') ? 'options' : undefined;
    const on = target.matches('textarea') ? 'field' : onOptions;
    dispatch({ type: 'focus', sessionId, questionId: at, on });
  });
}
