// Moves the browser's focus and scrolls. The model says where keys go; this makes it show.
const SCROLL_STEP = 48;

let isPlacing = false;

/** Whether a `focusin` is the page's own doing, and so says nothing of the person. */
export function isOwnFocus(): boolean {
  return isPlacing;
}

export function placeFocus(element: HTMLElement | null | undefined, isRevealed: boolean): void {
  if (!element || element === document.activeElement) return;
  isPlacing = true;
  element.focus({ preventScroll: true });
  isPlacing = false;
  if (element instanceof HTMLTextAreaElement) element.selectionStart = element.value.length;
  if (isRevealed) element.scrollIntoView({ block: 'nearest' });
}

export function focusSearch(): void {
  const field = document.querySelector<HTMLInputElement>('.search input');
  field?.focus();
  field?.select();
}

/** No card may take the focus then, or the rest of a word would become an answer. */
export function isInSearch(): boolean {
  return document.activeElement?.matches('.search input') === true;
}

/**
 * Moves through the card's options and fields without choosing, as a radio button would.
 * Where text lies between here and the next one, it scrolls instead, so that none is skipped.
 */
export function stepThroughCard(step: number): void {
  const body = document.querySelector('.card-body');
  if (!body) return;
  const scroller = body.scrollHeight > body.clientHeight ? body : document.documentElement;
  const frame = body.getBoundingClientRect();
  const [top, bottom] = [Math.max(frame.top, 0), Math.min(frame.bottom, innerHeight)];
  const from = document.activeElement ?? document.body;
  const side = step > 0 ? Node.DOCUMENT_POSITION_FOLLOWING : Node.DOCUMENT_POSITION_PRECEDING;
  const next = [...body.querySelectorAll<HTMLElement>('.option input, textarea')]
    .filter((stop) => {
      const box = stop.getBoundingClientRect();
      const isNear = box.top < bottom + SCROLL_STEP && box.bottom > top - SCROLL_STEP;
      return isNear && from.compareDocumentPosition(stop) & side;
    })
    .at(step > 0 ? 0 : -1);
  if (!next) return scroller.scrollBy(0, step * SCROLL_STEP);
  next.focus({ preventScroll: true });
  next.scrollIntoView({ block: 'nearest' });
}
