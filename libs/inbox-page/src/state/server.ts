import { signal } from '@preact/signals';
import { setClock } from './clock';
import { onStoredElsewhere, readStored, writeStored } from './storage';

const READ_PATIENCE_MS = 15_000;
const WRITE_PATIENCE_MS = 120_000;

/** Served by a process on the person's own machine, not by the API. */
export const isLocal = 'local' in document.documentElement.dataset;
export const key = signal(readStored<string>('key'));
export const isOffline = signal(false);

/** The server's own "no". Any other error means that it could not be reached. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

export function setKey(value: string | undefined): void {
  key.value = value;
  writeStored('key', value);
}

export function shareKeyBetweenTabs(): void {
  onStoredElsewhere('key', () => (key.value = readStored('key')));
}

interface RequestOptions {
  body?: unknown;
  signal?: AbortSignal;
  withKey?: string;
}

/** Paths are relative to the page, which a proxy may serve under a prefix. */
export async function request(
  path: string,
  { body, signal, withKey = key.peek() }: RequestOptions = {},
): Promise<Response> {
  const isWrite = body !== undefined;
  const response = await fetch(`${location.pathname}/${path}`, {
    method: isWrite ? 'POST' : 'GET',
    headers: {
      ...(withKey && { authorization: `Bearer ${withKey}` }),
      ...(isWrite && { 'content-type': 'application/json' }),
    },
    body: JSON.stringify(body),
    signal: signal ?? AbortSignal.timeout(isWrite ? WRITE_PATIENCE_MS : READ_PATIENCE_MS),
  });
  setClock(response.headers.get('date'));
  if (response.ok) return response;
  if (response.status === 401 && withKey && withKey === key.peek()) setKey(undefined);
  // A proxy's refusal is not JSON.
  const { error } = await response.json().catch(() => ({}));
  throw new Refusal(response.status, error ?? `The server replied with ${response.status}`);
}

export async function call<Reply>(path: string, options?: RequestOptions): Promise<Reply> {
  return (await request(path, options)).json();
}

export function explain(error: unknown): string {
  return error instanceof Refusal ? `${error.message}.` : 'askfirst could not be reached.';
}

export async function signInWithKey(withKey: string): Promise<void> {
  await call('history?limit=1', { withKey });
  setKey(withKey);
}

/** A used link is no fault in a browser that is signed in already. */
export async function signInWithTicket(ticket: string): Promise<void> {
  const exchange = call<{ key: string }>('sign-in', { body: { ticket }, withKey: '' });
  await exchange.then(
    (reply) => setKey(reply.key),
    () => undefined,
  );
}
