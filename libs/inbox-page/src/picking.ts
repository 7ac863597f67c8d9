// Picks a passage or lines of a question's details. The browser's own selection holds the pick.
import { placeFocus } from './focus';
import type { Place } from './model/draft';

const LINE_HOLDERS = 'p, li, tr, pre, h1, h2, h3, h4, h5, h6, .code-label, .markdown';

/** The details that take comments, of one question or of any. */
export function findDetails(questionId?: string): HTMLElement[] {
  const question = questionId ? `[data-question="${CSS.escape(questionId)}"]` : '';
  return [...document.querySelectorAll<HTMLElement>(`${question} .commentable > .markdown`)];
}

function textsIn(details: Element): Text[] {
  const walker = document.createTreeWalker(details, NodeFilter.SHOW_TEXT);
  const texts: Text[] = [];
  while (walker.nextNode()) texts.push(walker.currentNode as Text);
  return texts;
}

export function rangeAt(details: Element, [start, end]: Place): Range {
  const range = new Range();
  let offset = 0;
  for (const text of textsIn(details)) {
    if (offset <= start && start < offset + text.length) range.setStart(text, start - offset);
    if (offset < end && end <= offset + text.length) range.setEnd(text, end - offset);
    offset += text.length;
  }
  return range;
}

/** As much of the selection as is in these details, unless that is only white space. */
export function selectedIn(details: Element): Place | undefined {
  const selection = getSelection();
  const range = selection?.rangeCount ? selection.getRangeAt(0) : undefined;
  if (!range || range.collapsed || !range.intersectsNode(details)) return undefined;
  const offsetOf = (node: Node, offset: number): number => {
    const lead = new Range();
    lead.selectNodeContents(details);
    if (lead.comparePoint(node, offset) <= 0) lead.setEnd(node, offset);
    return lead.toString().length;
  };
  const start = details.contains(range.startContainer)
    ? offsetOf(range.startContainer, range.startOffset)
    : 0;
  const end = offsetOf(range.endContainer, range.endOffset);
  return details.textContent?.slice(start, end).trim() ? [start, end] : undefined;
}

/** The lines as they were written, however they wrap, without the blank ones. */
function linesOf(details: Element): Place[] {
  const lines: Place[] = [];
  let offset = 0;
  let holder: Element | null | undefined;
  for (const { data, parentElement } of textsIn(details)) {
    const isSameBlock = holder === parentElement?.closest(LINE_HOLDERS);
    holder = parentElement?.closest(LINE_HOLDERS);
    for (const [position, { length }] of data.split('\n').entries()) {
      if (position > 0) offset++;
      const last = lines.at(-1);
      if (last && position === 0 && isSameBlock) last[1] += length;
      else lines.push([offset, offset + length]);
      offset += length;
    }
  }
  const whole = details.textContent ?? '';
  return lines.filter((line) => whole.slice(...line).trim());
}

function select(details: HTMLElement, place: Place): Range {
  const range = rangeAt(details, place);
  // Out of a field, which would keep the keys.
  placeFocus(details.closest<HTMLElement>('.question'), false);
  getSelection()?.removeAllRanges();
  getSelection()?.addRange(range);
  return range;
}

/** The first line that reaches below this height of the window, or else the last. */
function lineAt(details: Element, y: number): Place | undefined {
  const lines = linesOf(details);
  let [low, high] = [0, lines.length - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    const { bottom } = rangeAt(details, lines[middle] ?? [0, 0]).getBoundingClientRect();
    if (bottom > y) high = middle;
    else low = middle + 1;
  }
  return lines[low];
}

/** Leaves room for the button that goes under a pick. */
const MARGIN = 48;

function reveal(range: Range): void {
  const body = document.querySelector('.card-body');
  if (!body) return;
  const scroller = body.scrollHeight > body.clientHeight ? body : document.documentElement;
  const frame = body.getBoundingClientRect();
  const { top, bottom } = range.getBoundingClientRect();
  const above = top - Math.max(frame.top, 0) - MARGIN / 2;
  const below = bottom - Math.min(frame.bottom, innerHeight) + MARGIN;
  scroller.scrollBy(0, Math.min(above, Math.max(below, 0)));
}

export function pickLineAt(details: HTMLElement, y: number): void {
  // A line's box is a little higher than its letters.
  const line = lineAt(details, y - 3);
  if (line) select(details, line);
}

export function pickLineInSight(details: HTMLElement): void {
  const top = details.closest('.card-body')?.getBoundingClientRect().top ?? 0;
  const line = lineAt(details, Math.max(top, 0) + MARGIN / 2);
  if (line) reveal(select(details, line));
}

/** Goes to the line before or after the pick, or adds that to it. */
export function movePick(
  details: HTMLElement,
  [start, end]: Place,
  step: number,
  adds: boolean,
): void {
  const lines = linesOf(details);
  const line =
    step > 0 ? lines.find(([from]) => from >= end) : lines.findLast(([, to]) => to <= start);
  if (!line) return;
  select(details, adds ? [Math.min(start, line[0]), Math.max(end, line[1])] : line);
  reveal(rangeAt(details, line));
}
