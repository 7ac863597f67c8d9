import { EventSourceParserStream } from 'eventsource-parser/stream';
import { readAway } from './away';
import { catchUp, catchUpOnHistory } from './catching-up';
import { view } from './selection';
import { explain, isLocal, isOffline, offlineCause, request } from './server';
import { readOne } from './sessions';
import { sentIds } from './uncollected';

const POLL_MS = 2000;
/** Even beside a live stream: no event tells that an agent's process has died. */
const RECHECK_MS = 30_000;
/** The server sends a heartbeat every 15 seconds. */
const SILENCE_MS = 35_000;
/** A local server's successor opens a second window unless this one is back within two seconds. */
const RECONNECT_MS = isLocal ? 300 : 2000;
const MOST_READ_SINGLY = 10;

/** Named by the path, as another path of this host may be another server. */
const STREAM = `askfirst events ${location.pathname}`;

const otherTabs = new BroadcastChannel(STREAM);
/** What to read again; undefined stands for everything. */
const due = new Set<string | undefined>();
let reading: Promise<void> | undefined;
let isStreaming = false;
let readAllAt = 0;

async function* readAll(): AsyncGenerator<void, void> {
  yield* catchUp(sentIds.peek());
  await readAway();
  if (view.peek() === 'history') await catchUpOnHistory();
}

/** Reads the sessions that are due. So many that the outline is quicker are left to that. */
async function readChanged(): Promise<void> {
  const sessionIds = [...due].filter((sessionId) => sessionId !== undefined);
  sessionIds.forEach((sessionId) => due.delete(sessionId));
  if (sessionIds.length > MOST_READ_SINGLY) due.add(undefined);
  else await Promise.all(sessionIds.map(readOne));
}

/** One read at a time, so that an old reply never replaces a newer one. */
async function readDue(): Promise<void> {
  while (due.size > 0) {
    try {
      if (due.has(undefined)) {
        due.clear();
        readAllAt = Date.now();
        // A long queue takes a while, and a change must not wait for its last page.
        for (const steps = readAll(); !(await steps.next()).done;) {
          isOffline.value = false;
          await readChanged();
        }
      } else await readChanged();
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

async function readEvents(stopped: AbortSignal): Promise<void> {
  const connection = new AbortController();
  const drop = (): void => connection.abort();
  let silence = setTimeout(drop, SILENCE_MS);
  const onSignOfLife = (): void => {
    isStreaming = true;
    clearTimeout(silence);
    silence = setTimeout(drop, SILENCE_MS);
  };
  stopped.addEventListener('abort', drop);
  try {
    const { body } = await request('events', { signal: connection.signal });
    const events = body
      ?.pipeThrough(new TextDecoderStream())
      .pipeThrough(new EventSourceParserStream({ onComment: onSignOfLife }));
    await events?.pipeTo(
      new WritableStream({
        write({ data }) {
          const { sessionId } = JSON.parse(data);
          onSignOfLife();
          otherTabs.postMessage({ sessionId });
          void refresh(sessionId);
        },
      }),
    );
  } finally {
    isStreaming = false;
    clearTimeout(silence);
    stopped.removeEventListener('abort', drop);
  }
}

async function followEvents(stopped: AbortSignal): Promise<void> {
  while (!stopped.aborted) {
    await readEvents(stopped).catch(() => undefined);
    await new Promise((resolve) => setTimeout(resolve, RECONNECT_MS));
    if (!stopped.aborted && !isOffline.peek()) void refresh();
  }
}

/** Keeps the sessions fresh: by events, and by polling while none arrive. Returns how to stop. */
export function goLive(): () => void {
  const stop = new AbortController();
  const { signal } = stop;
  const follow = (): Promise<void> => followEvents(signal);
  // A browser has six connections for a server, so one tab holds the stream for all. Locks need HTTPS or loopback.
  if ('locks' in navigator) navigator.locks.request(STREAM, { signal }, follow).catch(follow);
  else void follow();
  otherTabs.onmessage = ({ data }) => signal.aborted || refresh(data.sessionId);

  const poll = setInterval(() => {
    if (!isStreaming || Date.now() - readAllAt > RECHECK_MS) void refresh();
  }, POLL_MS);
  void refresh();
  return () => {
    stop.abort();
    clearInterval(poll);
  };
}
