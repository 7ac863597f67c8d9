import { signal } from '@preact/signals';
import { selectNeighbour, showView, view } from './state/selection';

export const MODIFIER = /Mac|iPhone|iPad/.test(navigator.userAgent) ? '⌘' : 'Ctrl';
export const showsKeys = signal(false);

function fieldOf({ target }: KeyboardEvent): HTMLTextAreaElement | undefined {
  return target instanceof HTMLTextAreaElement ? target : undefined;
}

/** Safari ends a composition before the Enter that confirms it, which then has only code 229. */
function isForInputMethod(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === 229;
}

function isPlain(event: KeyboardEvent): boolean {
  const hasModifier = event.ctrlKey || event.metaKey || event.altKey;
  return !hasModifier && !isForInputMethod(event) && !showsKeys.peek() && !event.defaultPrevented;
}

/** Arrows belong to a field that holds text, and to a table, which may scroll. */
function arrowOf(event: KeyboardEvent): string | undefined {
  const isFree = !event.shiftKey && !fieldOf(event)?.value;
  const scrolls = event.target instanceof HTMLTableElement;
  return isFree && !scrolls ? /^Arrow(.+)/.exec(event.key)?.[1] : undefined;
}

/** Puts the keyboard at a question: in its field if it has no options, else where digits choose. */
export function focusQuestion(question: Element | null | undefined): void {
  if (!(question instanceof HTMLElement)) return;
  const field = question.querySelector('.options') ? null : question.querySelector('textarea');
  (field ?? question).focus({ preventScroll: true });
  if (question.previousElementSibling?.matches('.question'))
    question.scrollIntoView({ block: 'nearest' });
}

/** Moves through the card's options and fields without choosing, as a radio button would. */
function stepFocus(step: number): void {
  const from = document.activeElement ?? document.body;
  const side = step > 0 ? Node.DOCUMENT_POSITION_FOLLOWING : Node.DOCUMENT_POSITION_PRECEDING;
  const stops = [...document.querySelectorAll<HTMLElement>('.option input, .card textarea')];
  stops
    .filter((stop) => from.compareDocumentPosition(stop) & side)
    .at(step > 0 ? 0 : -1)
    ?.focus();
}

export function onPageKey(event: KeyboardEvent): void {
  if (!isPlain(event)) return;
  const arrow = arrowOf(event);
  const isInList = document.activeElement?.closest('.queue');
  const isTyping = fieldOf(event) !== undefined;
  if (arrow === 'Left' || arrow === 'Right' || (arrow && isInList)) {
    selectNeighbour(arrow === 'Left' || arrow === 'Up' ? -1 : 1);
  } else if (arrow && document.querySelector('.card textarea')) {
    stepFocus(arrow === 'Up' ? -1 : 1);
  } else if (event.key === '?' && !isTyping) {
    showsKeys.value = true;
  } else if (event.key === 'h' && !isTyping) {
    showView(view.peek() === 'inbox' ? 'history' : 'inbox');
  } else return;
  event.preventDefault();
}

export interface CardKeys {
  send(): void;
  choose(position: number): void;
  nextQuestion(step: number): void;
  /** True if it had something to close. */
  escape(): boolean;
}

export function onCardKey(event: KeyboardEvent, card: CardKeys): void {
  if (isForInputMethod(event) || showsKeys.peek()) return;
  const { key, target, repeat } = event;
  const field = fieldOf(event);
  const isOnControl = target instanceof Element && target.matches('a, button');
  if (key === 'Enter' && (event.ctrlKey || event.metaKey)) {
    // A key held down must not answer the next card too.
    if (!repeat) card.send();
  } else if (!isPlain(event)) {
    return;
  } else if (key === 'Escape') {
    if (!card.escape()) field?.closest<HTMLElement>('.question')?.focus({ preventScroll: true });
  } else if (/^[1-9]$/.test(key) && !field) {
    if (!repeat) card.choose(Number(key) - 1);
  } else if (key === 'Enter' && !field && !isOnControl) {
    if (target instanceof HTMLInputElement && !target.checked) target.click();
    card.nextQuestion(event.shiftKey ? -1 : 1);
  } else return;
  event.preventDefault();
}
