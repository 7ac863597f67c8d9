import { hash, timingSafeEqual } from 'node:crypto';
import { AskfirstError } from '@askfirst/protocol';
import type { onRequestHookHandler } from 'fastify';

export interface AcceptedKey {
  name?: string;
  key: string;
}

/** Digests have one length, so that a comparison tells nothing of a key's. */
function digest(text: string): Buffer {
  return hash('sha256', text, 'buffer');
}

/** A hook that refuses a request without one of these keys, before its body is read. */
export function requireKey(keys: AcceptedKey[]): onRequestHookHandler {
  const accepted = keys.flatMap(({ name, key }) =>
    // A single key may itself hold a colon, and is then sent whole.
    [key, ...(name ? [`${name}:${key}`] : [])].map((text) => ({ name, digest: digest(text) })),
  );
  return (request, _reply, done) => {
    const sent = digest(/^Bearer +(.+)$/i.exec(request.headers.authorization ?? '')?.[1] ?? '');
    const [match] = accepted.filter((key) => timingSafeEqual(key.digest, sent));
    request.keyName = match?.name;
    done(match ? undefined : new AskfirstError('unauthorized', 'Unauthorized'));
  };
}
