// The lists that the server puts together: History, and what a search finds in either view.
// They are read again from the top, as far as the person has asked, so they never have a gap.
import { type InboxList, type InboxSession, pagesOf } from '@askfirst/protocol';
import { visible } from '@askfirst/text';
import { batch, computed, effect, signal, untracked } from '@preact/signals';
import type { View } from '../model/model';
import { view } from './selection';
import { explain, key, READ_PATIENCE_MS } from './server';
import { callPage, history, PAGE_SIZE, readSingly, sessions } from './sessions';
import { dispatch } from './store';

/** Long enough that a word typed in one go is one search. */
const TYPING_PAUSE_MS = 150;
/** Keeps a busy inbox from searching without a break. */
const REFRESH_PAUSE_MS = 500;

interface Query {
  view: View;
  /** As a query string. Empty if nothing is searched for. */
  filter: string;
}

interface Listing extends Query {
  /** The passage that matched, for each session in the server's order. */
  matches: Map<string, InboxSession['match']>;
  /** If more follow, when the last of these was updated. */
  endsAt?: string;
}

export const words = signal('');
export const project = signal('');
/** Those that the page has read, by how they are shown: with invisible characters named. */
export const projectNames = computed(() => {
  const names = new Set([...sessions.value.values()].flatMap((session) => session.project ?? []));
  return new Map([...names].sort().map((name) => [visible(name), name]));
});
const filter = computed(() => {
  const typed = project.value.trim();
  const name = projectNames.value.get(typed) ?? typed;
  const fields = Object.entries({ q: words.value.trim(), project: name });
  return new URLSearchParams(fields.filter(([, value]) => value)).toString();
});
export const isSearching = computed(() => filter.value !== '');

/** The last that was read. It stays on show while a changed search is under way. */
export const listing = signal<Listing | undefined>(undefined);
export const isListed = computed(
  () => listing.value?.view === view.value && listing.value.filter === filter.value,
);
/** Why the list could not be read, as a sentence. */
export const listingProblem = signal('');

let pageCount = 1;
let underWay: { stop: AbortController; done: Promise<void> } | undefined;
let isDue = false;

async function readPages(query: Query, stopped: AbortSignal): Promise<InboxList> {
  const path = query.view === 'inbox' ? 'sessions' : 'history';
  const list = [`${path}?limit=${PAGE_SIZE}`, query.filter].filter(Boolean).join('&');
  const readPage = (cursor: string | undefined): Promise<InboxList> =>
    callPage(list, cursor, AbortSignal.any([stopped, AbortSignal.timeout(READ_PATIENCE_MS)]));
  const pages: InboxList[] = [];
  for await (const page of pagesOf(readPage)) if (pages.push(page) >= pageCount) break;
  return { ...pages.at(-1), sessions: pages.flatMap((page) => page.sessions) };
}

function show(query: Query, { sessions: found, nextCursor }: InboxList): Listing {
  const matches = new Map(found.map(({ sessionId, match }) => [sessionId, match]));
  const isNew = query.filter !== listing.peek()?.filter;
  const next = { ...query, matches, endsAt: nextCursor && found.at(-1)?.lastUpdated };
  batch(() => {
    listing.value = next;
    listingProblem.value = '';
    dispatch({ type: 'read', sessions: found.map((one) => ({ ...one, match: undefined })) });
    if (query.filter) dispatch({ type: 'found', sessionIds: [...matches.keys()], isNew });
  });
  return next;
}

/** Rows of History that the server left out were deleted, unless they have only just closed. */
async function checkUnlisted({ matches, endsAt = '' }: Listing): Promise<void> {
  const unlistedIds = history
    .peek()
    .filter(({ sessionId, lastUpdated }) => lastUpdated > endsAt && !matches.has(sessionId))
    .map(({ sessionId }) => sessionId);
  for (const steps = readSingly(unlistedIds); !(await steps.next()).done;);
}

async function readAfter(pauseMs: number, stopped: AbortSignal): Promise<void> {
  const query = { view: view.peek(), filter: filter.peek() };
  await new Promise((resolve) => setTimeout(resolve, pauseMs));
  try {
    stopped.throwIfAborted();
    isDue = false;
    const list = await readPages(query, stopped);
    stopped.throwIfAborted();
    const shown = show(query, list);
    if (!query.filter) await checkUnlisted(shown);
  } catch (error) {
    if (!stopped.aborted) listingProblem.value = explain(error);
  }
  if (stopped.aborted) return;
  underWay = undefined;
  if (isDue) refreshListing();
}

/** Drops a read that is under way, so that its reply never shows. */
function read(pauseMs: number): void {
  underWay?.stop.abort();
  const stop = new AbortController();
  const isNeeded = key.peek() && (view.peek() === 'history' || isSearching.peek());
  underWay = isNeeded ? { stop, done: readAfter(pauseMs, stop.signal) } : undefined;
}

export function refreshListing(): void {
  if (underWay) isDue = true;
  else read(REFRESH_PAUSE_MS);
}

export function extendListing(): void {
  pageCount++;
  read(0);
}

/** Whether the search as it stands now gets its results before it is changed. */
export async function whenListed(): Promise<boolean> {
  const asked = filter.peek();
  while (underWay && !isListed.peek() && !listingProblem.peek()) await underWay.done;
  return isListed.peek() && asked === filter.peek();
}

export function clearSearch(): void {
  batch(() => (words.value = project.value = ''));
}

export function startListing(): void {
  // What a person searched for is theirs, like their drafts.
  effect(() => void (key.value || clearSearch()));
  effect(() => {
    const query = { view: view.value, filter: filter.value };
    untracked(() => {
      const last = listing.peek();
      const isTyped = query.filter !== '' && query.filter !== last?.filter;
      pageCount = 1;
      listingProblem.value = '';
      if (!query.filter) {
        listing.value = undefined;
        dispatch({ type: 'found', sessionIds: undefined, isNew: false });
      }
      read(isTyped ? TYPING_PAUSE_MS : 0);
    });
  });
}
