import { readAway } from './away';
import { catchUp, fillQueue } from './catching-up';
import { isSearching, refreshListing } from './listing';
import { explain, isOffline, offlineCause } from './server';
import { MOST_READ_SINGLY, readOne } from './sessions';
import { followEvents, isStreaming } from './stream';
import { sentIds } from './uncollected';

const POLL_MS = 2000;
/** Even beside a live stream: no event tells that an agent's process has died. */
const RECHECK_MS = 30_000;

/** What to read again; undefined stands for everything. */
const due = new Set<string | undefined>();
let reading: Promise<void> | undefined;
let readAllAt = 0;

async function* readAll(): AsyncGenerator<void, void> {
  yield* catchUp(sentIds.peek());
  await readAway();
  refreshListing();
}

/** Reads the sessions that are due. So many that the outline is quicker are left to that. */
async function readChanged(): Promise<void> {
  const sessionIds = [...due].filter((sessionId) => sessionId !== undefined);
  sessionIds.forEach((sessionId) => due.delete(sessionId));
  if (sessionIds.length > MOST_READ_SINGLY) due.add(undefined);
  else await Promise.all(sessionIds.map(readOne));
  // Only the server knows whether a changed session matches.
  if (sessionIds.length > 0 && isSearching.peek()) refreshListing();
}

async function* readSome(): AsyncGenerator<void, void> {
  await readChanged();
  yield* fillQueue();
}

/** One read at a time, so that an old reply never replaces a newer one. */
async function readDue(): Promise<void> {
  while (due.size > 0) {
    try {
      const isAllDue = due.has(undefined);
      if (isAllDue) {
        due.clear();
        readAllAt = Date.now();
      }
      // Catching up may take a while, and a change must not wait for its end.
      for (const steps = isAllDue ? readAll() : readSome(); !(await steps.next()).done;) {
        isOffline.value = false;
        await readChanged();
      }
      isOffline.value = false;
    } catch (error) {
      offlineCause.value = explain(error);
      isOffline.value = true;
      readAllAt = 0;
    }
  }
  reading = undefined;
}

export function refresh(sessionId?: string): Promise<void> {
  due.add(sessionId);
  return (reading ??= readDue());
}

/** Keeps the sessions fresh: by events, and by polling while none arrive. Returns how to stop. */
export function goLive(): () => void {
  const stop = new AbortController();
  followEvents((sessionId) => void refresh(sessionId), stop.signal);
  const poll = setInterval(() => {
    if (!isStreaming() || Date.now() - readAllAt > RECHECK_MS) void refresh();
  }, POLL_MS);
  void refresh();
  return () => {
    stop.abort();
    clearInterval(poll);
  };
}
