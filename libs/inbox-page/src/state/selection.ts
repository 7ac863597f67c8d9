import type { InboxSession } from '@askfirst/protocol';
import { batch, computed, effect, signal, untracked } from '@preact/signals';
import { hasDraft } from './drafts';
import { flash, lastSentId } from './notices';
import { explain } from './server';
import { history, isLoaded, isOpen, queue, readHistory, readOne, sessions } from './sessions';

export type View = 'inbox' | 'history';

export const view = signal<View>('inbox');
export const selectedId = signal<string | undefined>(undefined);
export const listed = computed(() => (view.value === 'inbox' ? queue.value : history.value));
export const selected = computed(() => sessions.value.get(selectedId.value ?? ''));

/** The session that the address names, until it has been read. */
const linkedId = signal<string | undefined>(undefined);

export function showView(next: View): void {
  if (next === view.peek()) return;
  batch(() => {
    view.value = next;
    selectedId.value = undefined;
  });
  if (next === 'history') readHistory().catch((error: unknown) => flash(explain(error)));
}

export function selectNeighbour(step: number): void {
  const list = listed.peek();
  const position = list.findIndex(({ sessionId }) => sessionId === selectedId.peek());
  const neighbour = list[position < 0 ? 0 : position + step];
  if (neighbour) selectedId.value = neighbour.sessionId;
}

/** For `/inbox#SESSION_ID`. */
export function openLink(sessionId: string): void {
  linkedId.value = sessionId || undefined;
}

async function followLink(sessionId: string): Promise<void> {
  await readOne(sessionId).catch(() => undefined);
  const session = sessions.peek().get(sessionId);
  batch(() => {
    linkedId.value = undefined;
    if (!session) return flash('That question is no longer in the inbox.');
    showView(isOpen(session) ? 'inbox' : 'history');
    selectedId.value = sessionId;
  });
}

function tellHowItEnded({ sessionId, status }: InboxSession): void {
  if (sessionId === lastSentId.peek()) return;
  flash(
    status === 'withdrawn' ? 'The agent withdrew that question.' : `That was ${status} elsewhere.`,
  );
}

/** A new question never changes the card. One that closes gives way, unless it holds unsent words. */
function keepOneSelected(): void {
  const current = selected.value;
  if (current && (view.value === 'history' || isOpen(current) || hasDraft(current.sessionId)))
    return;
  if (current) tellHowItEnded(current);
  const list = listed.value;
  // An agent that is waiting now comes before an older question that is only being kept.
  selectedId.value = (list.find(({ waiting }) => waiting) ?? list[0])?.sessionId;
}

export function startSelecting(): void {
  effect(() => {
    const sessionId = linkedId.value;
    if (!isLoaded.value) return;
    if (sessionId) return void untracked(() => followLink(sessionId));
    keepOneSelected();
    const fragment = selectedId.value ? `#${selectedId.value}` : '';
    if (fragment === location.hash) return;
    // No new entry in the history, without which a page may not close its window.
    window.history.replaceState(null, '', location.pathname + location.search + fragment);
  });
}
