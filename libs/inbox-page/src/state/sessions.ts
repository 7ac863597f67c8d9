import type { InboxHistory, InboxList, InboxSession } from '@askfirst/protocol';
import { batch, computed, signal } from '@preact/signals';
import { call, Refusal } from './server';

/** Every session that the page has read, waiting or not. */
export const sessions = signal<ReadonlyMap<string, InboxSession>>(new Map());
export const isLoaded = signal(false);
/** Where the next page of the history starts; null after the last, undefined before the first. */
export const historyCursor = signal<string | null | undefined>(undefined);
/** The session that this page is changing. It stays as it is until the reply has come. */
export const sendingId = signal<string | undefined>(undefined);

export function isOpen({ open }: InboxSession): boolean {
  return open.length > 0;
}

export const queue = computed(() =>
  [...sessions.value.values()].filter(isOpen).sort((a, b) => order(a.createdAt, b.createdAt)),
);
export const history = computed(() =>
  [...sessions.value.values()]
    .filter((session) => !isOpen(session))
    .sort((a, b) => order(b.lastUpdated, a.lastUpdated)),
);
export const openCount = computed(() =>
  queue.value.reduce((sum, { open }) => sum + open.length, 0),
);

function order(one: string, other: string): number {
  return Number(one > other) - Number(one < other);
}

/** A question never opens again, so a reply that says so was overtaken by a later one. */
function isStale(read: InboxSession, known: InboxSession): boolean {
  return read.questions.length === known.questions.length && read.open.length > known.open.length;
}

export function keep(read: InboxSession[], goneIds: string[] = []): void {
  const next = new Map(sessions.peek());
  const isFree = (sessionId: string): boolean => sessionId !== sendingId.peek();
  const news = read.filter((session) => {
    const known = next.get(session.sessionId);
    if (!session.putToPerson || !isFree(session.sessionId)) return false;
    return (
      !known || (!isStale(session, known) && JSON.stringify(session) !== JSON.stringify(known))
    );
  });
  for (const session of news) next.set(session.sessionId, session);
  const removed = goneIds.filter((sessionId) => isFree(sessionId) && next.delete(sessionId));
  if (news.length + removed.length > 0) sessions.value = next;
}

export async function readOne(sessionId: string): Promise<void> {
  try {
    keep([await call<InboxSession>(`sessions/${encodeURIComponent(sessionId)}`)]);
  } catch (error) {
    if (!(error instanceof Refusal && error.status === 404)) throw error;
    keep([], [sessionId]);
  }
}

/** `followedIds` are on show: if one has left the queue, it is read to say how it ended. */
export async function readQueue(followedIds: () => string[]): Promise<void> {
  const before = queue.peek().map(({ sessionId }) => sessionId);
  const { sessions: waiting } = await call<InboxList>('sessions');
  const waitingIds = new Set(waiting.map(({ sessionId }) => sessionId));
  const followed = followedIds().filter((sessionId) => !waitingIds.has(sessionId));
  const gone = before.filter((id) => !waitingIds.has(id) && !followed.includes(id));
  batch(() => {
    keep(waiting, gone);
    isLoaded.value = true;
  });
  await Promise.all(followed.map(readOne));
}

export async function readHistory(cursor?: string): Promise<void> {
  const query = cursor ? `?cursor=${encodeURIComponent(cursor)}` : '';
  const page = await call<InboxHistory>(`history${query}`);
  batch(() => {
    keep(page.sessions);
    if (cursor || !historyCursor.peek()) historyCursor.value = page.nextCursor ?? null;
  });
}
