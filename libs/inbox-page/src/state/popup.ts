import { computed, effect, signal } from '@preact/signals';
import { holdsInput } from '../model/draft';
import { refresh } from './live';
import { warnings } from './notices';
import { listed } from './rows';
import { link, selected, view } from './selection';
import { isLoaded, openCount, queue } from './sessions';
import { readStored, writeStored } from './storage';
import { dispatch, model } from './store';
import { lastSentId, uncollected } from './uncollected';

/** An agent often asks again at once, and the person should see that their answer went. */
const LINGER_MS = 1000;
/** Time to copy the line that tells an agent to fetch a late answer. */
const LINGER_AFTER_LATE_MS = 10_000;

export const isPopup = new URLSearchParams(location.search).has('popup');
/** While set the page does not listen, so a question that comes now gets a window of its own. */
export const isClosing = signal(false);

/** Words that no agent got, or news of a send that the person has not dismissed. */
const hasLeftovers = computed(() => {
  const { aside, drafts, problems } = model.value;
  const hasNews = [...problems.values()].some(({ isLasting }) => isLasting);
  return aside !== '' || hasNews || [...drafts.values()].some(holdsInput);
});

const isIdle = computed(
  () =>
    isLoaded.value &&
    view.value === 'inbox' &&
    !selected.value &&
    !link.value &&
    !hasLeftovers.value &&
    listed.value.length + openCount.value + warnings.value.length === 0,
);

const isLastLate = computed(() =>
  uncollected.value.some(({ sessionId }) => sessionId === lastSentId.value),
);

async function closeUnlessAsked(): Promise<void> {
  isClosing.value = true;
  await refresh();
  if (isIdle.peek()) window.close();
  isClosing.value = false;
}

/** No other window opens while this one is, so it must show an agent that starts to wait. */
function showWhoStartsWaiting(): void {
  let seen: string[] = [];
  effect(() => {
    const waiting = queue.value.filter(({ waiting }) => waiting).map(({ sessionId }) => sessionId);
    const sessionId = waiting.find((id) => !seen.includes(id));
    seen = waiting;
    if (sessionId) dispatch({ type: 'bringForward', sessionId });
  });
}

export function behaveAsPopup(): void {
  // A browser that is running already ignores --window-size. Later windows keep the person's size.
  if (!readStored('sized')) resizeTo(560, Math.min(720, screen.availHeight));
  writeStored('sized', true);
  showWhoStartsWaiting();

  effect(() => {
    if (!isIdle.value) return undefined;
    const delayMs = isLastLate.value ? LINGER_AFTER_LATE_MS : LINGER_MS;
    const timer = setTimeout(() => void closeUnlessAsked(), delayMs);
    return () => clearTimeout(timer);
  });
}
