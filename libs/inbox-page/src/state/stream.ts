// The server's events. A browser has six connections for a server, so one tab holds the stream for all.
import { EventSourceParserStream } from 'eventsource-parser/stream';
import { isLocal, request } from './server';

/** The server sends a heartbeat every 15 seconds. */
const SILENCE_MS = 35_000;
/** A local server's successor opens a second window unless this one is back within two seconds. */
const RECONNECT_MS = isLocal ? 300 : 2000;
/** Named by the path, as another path of this host may be another server. */
const STREAM = `askfirst stream ${location.pathname}`;

type Report =
  | { type: 'change'; sessionId?: string }
  | { type: 'heartbeat' | 'ended' }
  /** From a tab that takes the stream over. */
  | { type: 'claim' };
type Tell = (report: Report) => void;

let heardAt = 0;

/** Whether events arrive, here or by way of another tab. */
export function isStreaming(): boolean {
  return Date.now() - heardAt < SILENCE_MS;
}

async function readEvents(tell: Tell, stopped: AbortSignal): Promise<void> {
  const connection = new AbortController();
  const drop = (): void => connection.abort();
  let silence = setTimeout(drop, SILENCE_MS);
  const pass: Tell = (report) => {
    clearTimeout(silence);
    silence = setTimeout(drop, SILENCE_MS);
    tell(report);
  };
  const onComment = (): void => pass({ type: 'heartbeat' });
  try {
    const signal = AbortSignal.any([stopped, connection.signal]);
    const { body } = await request('events', { signal });
    await body
      ?.pipeThrough(new TextDecoderStream())
      .pipeThrough(new EventSourceParserStream({ onComment }))
      .pipeTo(
        new WritableStream({
          write: ({ data }) => pass({ type: 'change', sessionId: JSON.parse(data).sessionId }),
        }),
      );
  } finally {
    clearTimeout(silence);
  }
}

async function hold(tell: Tell, stopped: AbortSignal): Promise<void> {
  const tellEnded = (): void => tell({ type: 'ended' });
  addEventListener('pagehide', tellEnded, { signal: stopped });
  while (!stopped.aborted) {
    await readEvents(tell, stopped).catch(() => undefined);
    tellEnded();
    await new Promise((resolve) => setTimeout(resolve, RECONNECT_MS));
  }
}

/** `onChange` gets no id if any session may have changed. */
export function followEvents(onChange: (sessionId?: string) => void, stopped: AbortSignal): void {
  const tabs = new BroadcastChannel(STREAM);
  let turn: AbortController | undefined;
  const hear: Tell = (report) => {
    if (stopped.aborted) return;
    if (report.type === 'claim') return turn?.abort();
    heardAt = report.type === 'ended' ? 0 : Date.now();
    if (report.type === 'change') onChange(report.sessionId);
  };
  const tell: Tell = (report) => {
    tabs.postMessage(report);
    hear(report);
  };
  const claim = (): void => {
    if (stopped.aborted || (turn && !turn.signal.aborted)) return;
    tabs.postMessage({ type: 'claim' });
    turn = new AbortController();
    void hold(tell, AbortSignal.any([stopped, turn.signal]));
  };
  heardAt = 0;
  tabs.addEventListener('message', ({ data }) => hear(data), { signal: stopped });
  // Locks need HTTPS or loopback. Without them the stream goes to the tab that was used last.
  const takeTurns = (): void => {
    addEventListener('focus', claim, { signal: stopped });
    claim();
  };
  if (!('locks' in navigator)) return takeTurns();
  navigator.locks.request(STREAM, { signal: stopped }, () => hold(tell, stopped)).catch(takeTurns);
}
