// The page's one model, and the only way to change it.
import { computed, signal } from '@preact/signals';
import { EMPTY_MODEL, type Model } from '../model/model';
import { type Event, update } from '../model/update';

export function randomId(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join('-');
}

const current = signal({ ...EMPTY_MODEL, tabId: randomId() });
let timer: number | undefined;

export const model = computed(() => current.value);

/** Draws the page again when a card's wait is over. */
function tickWhenDue({ card, asideUntil, now }: Model): void {
  const ahead = [card?.readyAt ?? 0, card?.steadyAt ?? 0, asideUntil].filter((at) => at > now);
  clearTimeout(timer);
  if (ahead.length === 0) return;
  timer = setTimeout(() => dispatch({ type: 'tick' }), Math.min(...ahead) - now);
}

export function dispatch(event: Event): void {
  const next = update(current.peek(), event, performance.now());
  tickWhenDue(next);
  current.value = next;
}
