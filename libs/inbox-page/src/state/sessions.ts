import type { InboxHistory, InboxList, InboxSession } from '@askfirst/protocol';
import { batch, computed, signal } from '@preact/signals';
import { followedIds, type News } from '../model/reading';
import { historyOf, inboxOf } from '../model/showing';
import { call, Refusal } from './server';
import { dispatch, model } from './store';

export { isOpen } from '../model/model';

export const sessions = computed(() => model.value.sessions);
const goneIds = computed(() => model.value.goneIds);
export const isLoaded = computed(() => model.value.isLoaded);
/** Where the next page of the history starts; null after the last, undefined before the first. */
export const historyCursor = signal<string | null | undefined>(undefined);

export const queue = computed(() => inboxOf(sessions.value));
export const history = computed(() => historyOf(sessions.value, goneIds.value));
export const openCount = computed(() =>
  queue.value.reduce((sum, { open }) => sum + open.length, 0),
);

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

/** Also reads `otherIds`, and what the model follows, if they are not in the queue. */
export async function readQueue(otherIds: string[]): Promise<void> {
  const before = queue.peek().map(({ sessionId }) => sessionId);
  const { sessions: waiting } = await call<InboxList>('sessions');
  const waitingIds = new Set(waiting.map(({ sessionId }) => sessionId));
  const hasLeft = (sessionId: string): boolean => !waitingIds.has(sessionId);
  const followed = new Set([...otherIds, ...followedIds(model.peek())].filter(hasLeft));
  dispatch({ type: 'read', sessions: waiting, leftIds: before.filter(hasLeft) });
  await Promise.all([...followed].map(readOne));
}

export async function readHistory(cursor?: string): Promise<void> {
  const query = cursor ? `?cursor=${encodeURIComponent(cursor)}` : '';
  const page = await call<InboxHistory>(`history${query}`);
  batch(() => {
    dispatch({ type: 'read', sessions: page.sessions });
    if (cursor || !historyCursor.peek()) historyCursor.value = page.nextCursor ?? null;
  });
}
