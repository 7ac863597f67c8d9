// Brings the queue up to date. The outline says what waits and what has changed. Only the start of
// a long queue is read, with what is new and what an agent waits for.
import { allPages, type InboxList, type InboxOutline, type OutlineEntry } from '@askfirst/protocol';
import { batch } from '@preact/signals';
import { followedIds, isCurrent } from '../model/reading';
import {
  callPage,
  MOST_READ_SINGLY,
  newsOfAll,
  outline,
  PAGE_SIZE,
  queue,
  queueDepth,
  readSingly,
  sessions,
  stillOpen,
} from './sessions';
import { dispatch, model } from './store';

/** Where the queue's next page starts. Undefined after the last. */
let cursor: string | undefined;
/** The card that the page chose before it knew whether an agent waits further down. */
let provisionalId: string | undefined;

function idsOf(entries: { sessionId: string }[]): string[] {
  return entries.map(({ sessionId }) => sessionId);
}

async function readNextPage(): Promise<InboxList['sessions']> {
  const page = await callPage<InboxList>(`sessions?limit=${PAGE_SIZE}`, cursor);
  cursor = page.nextCursor;
  return page.sessions;
}

async function readFirstPage(): Promise<void> {
  const first = await readNextPage();
  batch(() => {
    if (!cursor) outline.value = [];
    dispatch({ type: 'read', sessions: first, leftIds: [] });
  });
  if (cursor) provisionalId = model.peek().card?.sessionId;
}

function unreadIds(entries: OutlineEntry[]): string[] {
  return idsOf(entries).filter((sessionId) => !sessions.peek().has(sessionId));
}

/** Reads what the rows lack, as after an answer or "Show more". Yields as `catchUp` does. */
export async function* fillQueue(): AsyncGenerator<void, void> {
  const lacking = (): string[] => unreadIds(stillOpen.peek().slice(0, queueDepth.peek()));
  while (cursor && lacking().length > MOST_READ_SINGLY) {
    const wanted = new Set(lacking());
    const page = await readNextPage();
    dispatch({ type: 'read', sessions: page });
    yield;
    if (!page.some(({ sessionId }) => wanted.has(sessionId))) break;
  }
  const awaited = stillOpen.peek().filter(({ waiting }) => waiting);
  yield* readSingly([...new Set([...unreadIds(awaited.slice(0, PAGE_SIZE)), ...lacking()])]);
}

/** The latest arrivals, to call attention to, or at first the one that should have the card. */
function urgentIds(entries: OutlineEntry[]): string[] {
  const before = outline.peek();
  if (!before) return unreadIds(entries.filter(({ waiting }) => waiting).slice(0, 1));
  const known = new Set(idsOf(before));
  return unreadIds(entries.filter(({ sessionId }) => !known.has(sessionId))).slice(
    -MOST_READ_SINGLY,
  );
}

function replaceProvisionalCard(): void {
  const sessionId = queue.peek().find(({ waiting }) => waiting)?.sessionId;
  const { card, found } = model.peek();
  const isProvisional = card && card.sessionId === provisionalId && !found;
  provisionalId = undefined;
  if (sessionId && isProvisional) dispatch({ type: 'bringForward', sessionId });
}

/**
 * Yields after each step, so that what has just changed can be read in between. It also reads
 * `otherIds`, and what the model follows, if they are not in the queue.
 */
export async function* catchUp(otherIds: string[]): AsyncGenerator<void, void> {
  if (!model.peek().isLoaded) await readFirstPage();
  const before = idsOf(queue.peek());
  const entries = await allPages((from) => callPage<InboxOutline>('outline', from));
  const urgent = await newsOfAll(urgentIds(entries));
  const waitingIds = new Set(idsOf(entries));
  const hasLeft = (sessionId: string): boolean => !waitingIds.has(sessionId);
  const followed = new Set([...otherIds, ...followedIds(model.peek())]);
  batch(() => {
    outline.value = entries;
    dispatch({ type: 'read', ...urgent, leftIds: before.filter(hasLeft) });
    replaceProvisionalCard();
  });
  const outdated = entries.filter((entry) => {
    const known = sessions.peek().get(entry.sessionId);
    return known ? !isCurrent(known, entry) : followed.has(entry.sessionId);
  });
  yield* readSingly([...[...followed].filter(hasLeft), ...idsOf(outdated)]);
  yield* fillQueue();
}
