import type { InboxHistory, InboxSession, OutlineEntry } from '@askfirst/protocol';
import { batch, computed, signal } from '@preact/signals';
import type { News } from '../model/reading';
import { historyOf, inboxOf } from '../model/showing';
import { call, Refusal } from './server';
import { dispatch, model } from './store';

export { isOpen } from '../model/model';

export const sessions = computed(() => model.value.sessions);
export const goneIds = computed(() => model.value.goneIds);
export const isLoaded = computed(() => model.value.isLoaded);
/** Where the next page of the history starts; null after the last, undefined before the first. */
export const historyCursor = signal<string | null | undefined>(undefined);

export const queue = computed(() => inboxOf(sessions.value));
export const history = computed(() => historyOf(sessions.value, goneIds.value));
/** What waited when the page opened, until all of that has been read. */
export const backlog = signal<OutlineEntry[]>([]);
export const openCount = computed(() => {
  const unread = backlog.value.filter(
    ({ sessionId }) => !sessions.value.has(sessionId) && !goneIds.value.has(sessionId),
  );
  return (
    queue.value.reduce((sum, { open }) => sum + open.length, 0) +
    unread.reduce((sum, entry) => sum + entry.openCount, 0)
  );
});

export async function newsOf(sessionId: string): Promise<News> {
  try {
    return { sessions: [await call<InboxSession>(`sessions/${encodeURIComponent(sessionId)}`)] };
  } catch (error) {
    if (!(error instanceof Refusal && error.status === 404)) throw error;
    return { goneIds: [sessionId] };
  }
}

export async function readOne(sessionId: string): Promise<void> {
  dispatch({ type: 'read', ...(await newsOf(sessionId)) });
}

export function callPage<Page>(list: string, cursor: string | undefined): Promise<Page> {
  return call<Page>(cursor ? `${list}?cursor=${encodeURIComponent(cursor)}` : list);
}

export async function readHistory(cursor?: string): Promise<InboxSession[]> {
  const page = await callPage<InboxHistory>('history', cursor);
  batch(() => {
    dispatch({ type: 'read', sessions: page.sessions });
    if (cursor || !historyCursor.peek()) historyCursor.value = page.nextCursor ?? null;
  });
  return page.sessions;
}
