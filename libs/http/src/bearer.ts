import { hash, timingSafeEqual } from 'node:crypto';
import { AskfirstError } from '@askfirst/protocol';
import type { onRequestHookHandler } from 'fastify';

export interface AcceptedKey {
  name?: string;
  key: string;
  onUse?(): void;
}

/** So many wrong keys are refused at once, and each further one later than the last. */
const FREE_GUESSES = 10;
const DELAY_STEP_MS = 100;
const LONGEST_DELAY_MS = 2000;
const FORGIVEN_AFTER_MS = 60_000;

/** Digests have one length, so that a comparison tells nothing of a key's. */
function digest(text: string): Buffer {
  // By way of a string it comes from Node's pool, which halves the time.
  return Buffer.from(hash('sha256', text, 'binary'), 'binary');
}

/**
 * Counts a wrong key, and gives how long to hold its refusal. Only wrong keys wait, so the count
 * needs no address: behind a proxy everyone has the same one, and a guesser may have many.
 */
function countGuesses(): () => number {
  let guesses = 0;
  let lastAt = 0;
  return () => {
    guesses = Date.now() - lastAt > FORGIVEN_AFTER_MS ? 1 : guesses + 1;
    lastAt = Date.now();
    return Math.min((guesses - FREE_GUESSES) * DELAY_STEP_MS, LONGEST_DELAY_MS);
  };
}

/** A hook that refuses a request without one of these keys, before its body is read. */
export function requireKey(keys: AcceptedKey[]): onRequestHookHandler {
  const accepted = keys.flatMap(({ name, key, onUse }) =>
    // A single key may itself hold a colon, and is then sent whole.
    [key, ...(name ? [`${name}:${key}`] : [])].map((text) => ({
      name,
      onUse,
      digest: digest(text),
    })),
  );
  const countGuess = countGuesses();
  return (request, _reply, done) => {
    const text = /^Bearer +(.+)$/i.exec(request.headers.authorization ?? '')?.[1];
    const sent = digest(text ?? '');
    const [match] = accepted.filter((key) => timingSafeEqual(key.digest, sent));
    request.keyName = match?.name;
    match?.onUse?.();
    if (match) return done();

    const refusal = new AskfirstError('unauthorized', 'Unauthorized');
    const delayMs = text === undefined ? 0 : countGuess();
    if (delayMs > 0) setTimeout(done, delayMs, refusal);
    else done(refusal);
  };
}
