// The rows beside the card. A long list has rows only as far as the person has asked.
import type { InboxSession } from '@askfirst/protocol';
import { computed } from '@preact/signals';
import { foundIn, inboxOf } from '../model/showing';
import { drafts, hasDraft } from './drafts';
import { extendListing, isListed, isSearching, listing } from './listing';
import { refresh } from './live';
import { select, selectedId, view } from './selection';
import {
  goneIds,
  history,
  isOpen,
  PAGE_SIZE,
  queue,
  queueDepth,
  sessions,
  unread,
} from './sessions';
import { model } from './store';

const found = computed(() => model.value.found);
/** Sessions with unsent words. As one string, so that typing does not draw the list again. */
const draftedIds = computed(() => [...drafts.value.keys()].filter(hasDraft).join(' '));

/** Past the start of the queue, only what an agent waits for and what the person has in hand. */
const queueRows = computed(() => {
  const drafted = new Set(draftedIds.value.split(' '));
  const rest = queue.value.slice(queueDepth.value);
  const awaited = new Set(rest.filter(({ waiting }) => waiting).slice(0, PAGE_SIZE));
  const hidden = new Set(rest.filter((session) => !awaited.has(session)));
  return inboxOf(sessions.value, (sessionId) => drafted.has(sessionId)).filter(
    (one) => !hidden.has(one) || drafted.has(one.sessionId) || one.sessionId === selectedId.value,
  );
});

/** The page may know older sessions, from a search or a link. Their rows would hide a gap. */
const historyRows = computed(() => {
  if (!isListed.value) return history.value.slice(0, PAGE_SIZE);
  const { endsAt = '', matches } = listing.value ?? {};
  return history.value.filter(
    ({ sessionId, lastUpdated }) =>
      lastUpdated > endsAt || matches?.has(sessionId) || sessionId === selectedId.value,
  );
});

export const showsResults = computed(() => found.value !== undefined);

export const listed = computed((): InboxSession[] => {
  if (!found.value) return view.value === 'history' ? historyRows.value : queueRows.value;
  return foundIn({
    found: found.value,
    view: view.value,
    sessions: sessions.value,
    goneIds: goneIds.value,
  });
});

const isQueue = computed(() => view.value === 'inbox' && !isSearching.value);

export const hasMore = computed(() =>
  isQueue.value
    ? queue.value.length + unread.value.length > listed.value.filter(isOpen).length
    : isListed.value && listing.value?.endsAt !== undefined,
);

export function showMore(): void {
  if (!isQueue.peek()) return extendListing();
  queueDepth.value += PAGE_SIZE;
  void refresh();
}

export function selectNeighbour(step: number): void {
  const list = listed.peek();
  const position = list.findIndex(({ sessionId }) => sessionId === selectedId.peek());
  const neighbour = list[position < 0 ? 0 : position + step];
  if (neighbour) select(neighbour.sessionId);
  if (neighbour && neighbour === list.at(-1) && hasMore.peek()) showMore();
}
