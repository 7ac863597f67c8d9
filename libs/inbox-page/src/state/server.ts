import { signal } from '@preact/signals';
import { setClock } from './clock';
import { keyOfProvenHost, secretOf, Stranger } from './local-host';
import { readStored } from './storage';

export const READ_PATIENCE_MS = 15_000;
const WRITE_PATIENCE_MS = 120_000;

/** Served by a process on the person's own machine, not by the API. */
export const isLocal = 'local' in document.documentElement.dataset;
/**
 * The key in use. One that the server no longer accepts moves to `refusedKey`.
 * On the local page it only marks a sign-in, as each server has a key of its own.
 */
export const key = signal(readStored<string>('key'));
export const refusedKey = signal<string | undefined>(undefined);
export const isOffline = signal(false);
/** Why the last read failed, as a sentence. */
export const offlineCause = signal('');

/** The server's own "no". After any other error, nobody knows whether it got the request. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

/** Something between the page and the server replied in its place. */
class ProxyReply extends Error {}

function describeProxyReply({ type, status }: Response): string {
  if (type === 'opaqueredirect') {
    return 'A proxy redirected the request, perhaps to its own sign-in. Reload the page';
  }
  const start = `A proxy replied with ${status}`;
  if ([401, 403, 407].includes(status)) return `${start}: it wants a sign-in of its own`;
  if ([502, 503, 504].includes(status)) return `${start}: it gets no reply from askfirst`;
  if (status === 413) return `${start}: the request is over its size limit`;
  return `${start} in place of askfirst`;
}

/** Proxies refuse in JSON too, so the whole form must be askfirst's. */
async function errorOf(response: Response): Promise<Error> {
  const { status, headers } = response;
  const { error, code } = (await response.json().catch(() => undefined)) ?? {};
  const isOwn =
    typeof error === 'string' &&
    typeof code === 'string' &&
    (status !== 401 || (code === 'unauthorized' && headers.get('www-authenticate') === 'Bearer'));
  return isOwn ? new Refusal(status, error) : new ProxyReply(describeProxyReply(response));
}

export function isKeyRefusal(error: unknown): boolean {
  return error instanceof Refusal && error.status === 401;
}

interface RequestOptions {
  body?: unknown;
  method?: 'GET' | 'POST' | 'DELETE';
  signal?: AbortSignal;
  withKey?: string;
}

function refuse(refused: string): void {
  if (refused !== key.peek()) return;
  refusedKey.value = refused;
  key.value = undefined;
}

async function localKey(signIn: string): Promise<string> {
  const secret = await secretOf(signIn);
  if (secret) return keyOfProvenHost(secret);
  refuse(signIn);
  throw new Refusal(401, 'This browser is not signed in');
}

/** Paths are relative to the page, which a proxy may serve under a prefix. */
export async function request(
  path: string,
  {
    body,
    method = body === undefined ? 'GET' : 'POST',
    signal,
    withKey = key.peek(),
  }: RequestOptions = {},
): Promise<Response> {
  const isWrite = method !== 'GET';
  const bearer = isLocal && withKey ? await localKey(withKey) : withKey;
  const response = await fetch(`${location.pathname}/${path}`, {
    method,
    headers: {
      ...(bearer && { authorization: `Bearer ${bearer}` }),
      ...(body !== undefined && { 'content-type': 'application/json' }),
    },
    body: JSON.stringify(body),
    redirect: 'manual',
    signal: signal ?? AbortSignal.timeout(isWrite ? WRITE_PATIENCE_MS : READ_PATIENCE_MS),
  });
  setClock(response.headers.get('date'));
  // No route replies with a page, but a proxy that wants a sign-in may.
  if (response.ok && !response.headers.get('content-type')?.includes('html')) return response;
  const error = await errorOf(response);
  // A local key is refused when its server has handed over since the proof. The next proof mends that.
  if (isKeyRefusal(error) && withKey && !isLocal) refuse(withKey);
  throw error;
}

export async function call<Reply>(path: string, options?: RequestOptions): Promise<Reply> {
  return (await request(path, options)).json();
}

export function explain(error: unknown): string {
  const isExplained =
    error instanceof Refusal || error instanceof ProxyReply || error instanceof Stranger;
  return isExplained ? `${error.message}.` : 'askfirst could not be reached.';
}
