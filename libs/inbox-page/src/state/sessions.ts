import type { InboxSession, OutlineEntry } from '@askfirst/protocol';
import { computed, signal } from '@preact/signals';
import { isOpen } from '../model/model';
import type { News } from '../model/reading';
import { historyOf, inboxOf } from '../model/showing';
import { call, Refusal } from './server';
import { dispatch, model } from './store';

export { isOpen };

/** How many rows a list starts with, and gains at each request for more. */
export const PAGE_SIZE = 50;
/** For more sessions than this, a list is quicker. */
export const MOST_READ_SINGLY = 10;
/** A browser has six connections for a server, and the events and a send each need one. */
const READ_AT_ONCE = 4;

export const sessions = computed(() => model.value.sessions);
export const goneIds = computed(() => model.value.goneIds);
export const isLoaded = computed(() => model.value.isLoaded);

export const queue = computed(() => inboxOf(sessions.value));
export const history = computed(() => historyOf(sessions.value, goneIds.value));
/** How much of the queue's start has rows. */
export const queueDepth = signal(PAGE_SIZE);
/** All that waited at the last look, read or not. Undefined until the page knows. */
export const outline = signal<OutlineEntry[] | undefined>(undefined);
/** The outline without what is known to have left since. */
export const stillOpen = computed(() => {
  const [read, gone] = [sessions.value, goneIds.value];
  return (outline.value ?? []).filter(({ sessionId }) => {
    const known = read.get(sessionId);
    return known ? isOpen(known) : !gone.has(sessionId);
  });
});
export const unread = computed(() => {
  const read = sessions.value;
  return stillOpen.value.filter(({ sessionId }) => !read.has(sessionId));
});
export const openCount = computed(
  () =>
    queue.value.reduce((sum, { open }) => sum + open.length, 0) +
    unread.value.reduce((sum, entry) => sum + entry.openCount, 0),
);

export async function newsOf(sessionId: string): Promise<News> {
  try {
    return { sessions: [await call<InboxSession>(`sessions/${encodeURIComponent(sessionId)}`)] };
  } catch (error) {
    if (!(error instanceof Refusal && error.status === 404)) throw error;
    return { goneIds: [sessionId] };
  }
}

export async function newsOfAll(sessionIds: string[]): Promise<News> {
  const news = await Promise.all(sessionIds.map(newsOf));
  return {
    sessions: news.flatMap((one) => one.sessions ?? []),
    goneIds: news.flatMap((one) => one.goneIds ?? []),
  };
}

export async function readOne(sessionId: string): Promise<void> {
  dispatch({ type: 'read', ...(await newsOf(sessionId)) });
}

/** A few at a time. Yields in between. */
export async function* readSingly(sessionIds: string[]): AsyncGenerator<void, void> {
  for (let start = 0; start < sessionIds.length; start += READ_AT_ONCE) {
    dispatch({ type: 'read', ...(await newsOfAll(sessionIds.slice(start, start + READ_AT_ONCE))) });
    yield;
  }
}

export function callPage<Page>(
  list: string,
  cursor: string | undefined,
  signal?: AbortSignal,
): Promise<Page> {
  const from = cursor
    ? `${list.includes('?') ? '&' : '?'}cursor=${encodeURIComponent(cursor)}`
    : '';
  return call<Page>(list + from, { signal });
}
