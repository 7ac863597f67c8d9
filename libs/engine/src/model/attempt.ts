import { once } from 'node:events';
import type { Draft } from '../planner';
import type { CheckedRequest } from '../request';
import type { Complete } from '../types';
import { toDraft } from './draft';
import { ModelFailure } from './failure';
import { buildMessages } from './prompt';
import { ObjectScanner } from './scanner';

/** Twenty questions take about 8,000. */
const MOST_REPLY_CHARACTERS = 200_000;

/** A model with nothing to ask may say so with an empty list, bare or wrapped. */
const EMPTY_LIST = /^[^[]*\[\s*\][\s}`]*$/;
const OPENING_CHARACTERS = 200;

/** The round that a model's questions go to. */
export interface OpenRound {
  /** The request, less what has been supplied so far. */
  remaining(): CheckedRequest;
  offer(draft: Draft): void;
  isFull(): boolean;
}

export interface AttemptOptions {
  signal: AbortSignal;
  stallMs: number;
  /** Whether the wait for the first piece can count as a stall. */
  stallsFromStart: boolean;
}

/** Resolves to the model's view of whether the task is ready, if it gave one. */
async function readReply(
  pieces: AsyncIterable<string>,
  round: OpenRound,
  onPiece: () => void,
): Promise<boolean | undefined> {
  const scanner = new ObjectScanner();
  let budget = MOST_REPLY_CHARACTERS;
  let ready: boolean | undefined;
  let hasQuestion = false;
  let hasBroken = false;
  let opening = '';

  for await (const piece of pieces) {
    onPiece();
    if (typeof piece !== 'string') throw new ModelFailure('nonsense');
    for (const object of scanner.push(piece.slice(0, budget))) {
      if (typeof object.ready === 'boolean') ready = object.ready;
      const draft = toDraft(object);
      if (draft) round.offer(draft);
      if (round.isFull()) return ready;
      hasQuestion ||= draft !== undefined;
      hasBroken ||= !draft && ('text' in object || 'question' in object);
    }
    if (opening.length < OPENING_CHARACTERS) opening += piece.slice(0, OPENING_CHARACTERS);
    budget -= Math.max(piece.length, 1);
    if (budget < 0) throw new ModelFailure('nonsense');
  }
  const saysNone = (ready !== undefined || EMPTY_LIST.test(opening)) && !hasBroken;
  if (!hasQuestion && !saysNone) throw new ModelFailure('nonsense');
  return ready;
}

/** One call to one model. Rejects with a ModelFailure, the model's own error or the signal's reason. */
export async function attempt(
  complete: Complete,
  round: OpenRound,
  { signal, stallMs, stallsFromStart }: AttemptOptions,
): Promise<boolean | undefined> {
  signal.throwIfAborted();
  const call = new AbortController();
  const stop = (): void => call.abort(signal.reason);
  signal.addEventListener('abort', stop);

  let stall: NodeJS.Timeout | undefined;
  const watch = (): void => {
    call.signal.throwIfAborted();
    stall = stall?.refresh() ?? setTimeout(() => call.abort(new ModelFailure('stalled')), stallMs);
  };
  if (stallsFromStart) watch();

  try {
    // A race, because an embedder's model may ignore its signal.
    const aborted = once(call.signal, 'abort').then(() => undefined);
    const pieces = complete(buildMessages(round.remaining()), { signal: call.signal });
    const ready = await Promise.race([readReply(pieces, round, watch), aborted]);
    call.signal.throwIfAborted();
    return ready;
  } catch (error) {
    throw call.signal.aborted ? call.signal.reason : error;
  } finally {
    clearTimeout(stall);
    signal.removeEventListener('abort', stop);
    call.abort();
  }
}
