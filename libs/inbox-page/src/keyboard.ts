// Turns the browser's keys and presses into the model's events.
import { signal } from '@preact/signals';
import { focusSearch, stepThroughCard } from './focus';
import { footFieldOf } from './model/draft';
import { draftIn, shownSession } from './model/model';
import { isMidText, takesText } from './model/typing';
import { movePick } from './picking';
import { commentOn, commentOrPick, currentPick } from './state/commenting';
import { selectNeighbour } from './state/rows';
import { showView, view } from './state/selection';
import { dispatch, model } from './state/store';

const IS_APPLE = /Mac|iPhone|iPad/.test(navigator.userAgent);
export const MODIFIER = IS_APPLE ? '⌘' : 'Ctrl';
export const ALT = IS_APPLE ? '⌥' : 'Alt';
export const showsKeys = signal(false);

const CONTROLS = 'a, button, input, label, summary';
const FIELDS = 'textarea, select, input:not([type=radio], [type=checkbox])';

/** A click leaves the focus on a control, but keys press only one that was reached by keyboard. */
let clicked: Element | null = null;

function matches(target: EventTarget | null, selector: string): target is HTMLElement {
  return target instanceof Element && target.closest(selector) !== null;
}

function isReachedByKeyboard(target: EventTarget | null, selector: string): boolean {
  return matches(target, selector) && !clicked?.contains(target);
}

export function onPointerDown({ target }: PointerEvent): void {
  clicked = target instanceof Element ? target.closest(CONTROLS) : null;
}

export function onFocusIn({ target }: FocusEvent): void {
  if (!clicked?.contains(target as Node)) clicked = null;
}

/** The second half of a double click would land on whatever the first has put there. */
export function ignoreDoubleClick(event: MouseEvent): void {
  if (event.detail < 2 || !matches(event.target, CONTROLS)) return;
  event.preventDefault();
  event.stopPropagation();
}

/** Safari ends a composition before the Enter that confirms it, which then has only code 229. */
export function isForInputMethod(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === 229 || event.key === 'Dead';
}

/** AltGr, and Option on a Mac, make characters. */
function isShortcut(event: KeyboardEvent): boolean {
  if (event.getModifierState('AltGraph')) return false;
  return event.ctrlKey || event.metaKey || (event.altKey && !IS_APPLE);
}

/** Each of these returns whether it has used the key. */
function onArrow({ key, target, shiftKey, altKey }: KeyboardEvent): boolean {
  // Left to the browser, an arrow on a radio button chooses the next one.
  if (shiftKey || altKey) return matches(target, '.option');
  // Arrows belong to a field that holds text, and to a table, which may scroll.
  if (matches(target, 'table') || (target instanceof HTMLTextAreaElement && target.value)) {
    return false;
  }
  const step = key === 'ArrowLeft' || key === 'ArrowUp' ? -1 : 1;
  if (key === 'ArrowLeft' || key === 'ArrowRight' || matches(target, '.queue')) {
    selectNeighbour(step);
    return true;
  }
  const sessionId = model.peek().card?.sessionId;
  if (sessionId) dispatch({ type: 'touch', sessionId });
  stepThroughCard(step);
  return true;
}

function onCharacter({ key, target, repeat }: KeyboardEvent): boolean {
  const state = model.peek();
  const isOnControl = isReachedByKeyboard(target, CONTROLS);
  if (key === ' ' && isOnControl && !state.card?.digits) return repeat;
  if (key === '?' && !isMidText(state)) return (showsKeys.value = true);
  if (!takesText(state)) return false;
  // A space with nothing before it is no text yet. It scrolls, but presses nothing.
  if (key === ' ' && !isMidText(state)) return matches(target, CONTROLS);
  if (!repeat) dispatch({ type: 'character', character: key });
  return true;
}

function onKeyOutsideField(event: KeyboardEvent): boolean {
  const { key, target } = event;
  if ([...key].length === 1) return onCharacter(event);
  if (key !== 'Enter') return false;
  if (isReachedByKeyboard(target, 'a, button, summary')) return event.repeat;
  dispatch({ type: 'enter', step: event.shiftKey ? -1 : 1 });
  return true;
}

/** On a Mac, Option turns a letter into another character. */
function nameOf({ key, code }: KeyboardEvent): string {
  return IS_APPLE && code.startsWith('Key') ? code.slice('Key'.length).toLowerCase() : key;
}

/** These work in the search's fields too. */
function onPageKey(event: KeyboardEvent): boolean {
  const { altKey, ctrlKey, metaKey, shiftKey } = event;
  if (isForInputMethod(event) || document.querySelector('dialog[open]')) return false;
  const name = nameOf(event);
  if (name === 'h' && altKey && !ctrlKey && !metaKey) {
    showView(view.peek() === 'inbox' ? 'history' : 'inbox');
    return true;
  }
  const isSearch = name.toLowerCase() === 'k' && (IS_APPLE ? metaKey : ctrlKey);
  if (!isSearch || altKey || shiftKey) return false;
  focusSearch();
  return true;
}

function onAltKey(event: KeyboardEvent): boolean {
  const name = nameOf(event);
  const state = model.peek();
  if (!state.card || !['Enter', 't', 'r', 'c'].includes(name)) return false;
  if (event.repeat) return true;
  const { sessionId, questionId } = state.card;
  const field = footFieldOf(draftIn(state, sessionId));
  if (name === 'c') commentOrPick(questionId);
  else if (name === 'r') {
    const { changeable = [] } = shownSession(state) ?? {};
    const id = changeable.includes(questionId) ? questionId : changeable[0];
    if (id) dispatch({ type: 'change', sessionId, questionId: id });
  } else if (name === 't' || field === 'reason')
    dispatch({ type: 'tell', sessionId, isTelling: true });
  else if (field) dispatch({ type: 'post', sessionId, intent: 'send' });
  else dispatch({ type: 'askBack', sessionId, questionId });
  return true;
}

function onKeyWithPick({ key, target, shiftKey }: KeyboardEvent): boolean {
  const pick = ['ArrowUp', 'ArrowDown', 'Enter', 'Escape'].includes(key) && currentPick();
  if (!pick || isReachedByKeyboard(target, CONTROLS)) return false;
  if (key === 'Enter') commentOn(pick);
  else if (key === 'Escape') getSelection()?.removeAllRanges();
  else movePick(pick.details, pick.place, key === 'ArrowUp' ? -1 : 1, shiftKey);
  return true;
}

function useKey(event: KeyboardEvent): boolean {
  const { key, target, ctrlKey, metaKey } = event;
  const sessionId = model.peek().card?.sessionId;
  const isInField = matches(target, FIELDS);
  if (isForInputMethod(event)) {
    // The field takes the focus in time for what is being composed.
    if (!isInField) dispatch({ type: 'paste', text: '' });
    return false;
  }
  if (key === 'Enter' && (ctrlKey || metaKey)) {
    if (sessionId && !event.repeat) dispatch({ type: 'post', sessionId, intent: 'send' });
    return true;
  }
  if (event.altKey && !ctrlKey && !metaKey && onAltKey(event)) return true;
  if (isShortcut(event)) return false;
  if (!isInField && onKeyWithPick(event)) return true;
  if (key.startsWith('Arrow')) return onArrow(event);
  if (key !== 'Escape') return !isInField && onKeyOutsideField(event);
  dispatch({ type: 'escape' });
  return true;
}

/** A dialog and a field outside the card keep their own input. */
function isForCard({ target }: Event): boolean {
  if (document.querySelector('dialog[open]')) return false;
  return !matches(target, FIELDS) || matches(target, '.card');
}

export function onKey(event: KeyboardEvent): void {
  if (onPageKey(event) || (isForCard(event) && useKey(event))) event.preventDefault();
}

export function onPasteText(event: ClipboardEvent): void {
  const text = event.clipboardData?.getData('text/plain');
  if (!text || !isForCard(event) || matches(document.activeElement, FIELDS)) return;
  event.preventDefault();
  dispatch({ type: 'paste', text: text.replaceAll('\r\n', '\n') });
}
