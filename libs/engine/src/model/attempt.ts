import type { Draft } from '../planner';
import { toDraft } from './draft';
import { ModelFailure } from './failure';
import type { ModelRequest } from './prompt';
import type { Model } from './providers';
import { ObjectScanner } from './scanner';

/** Twenty questions take about 8,000 characters. */
const MOST_REPLY_CHARACTERS = 200_000;

/** The round that a model's questions go to. */
export interface OpenRound {
  /** The request, less what has been supplied so far. */
  remaining(): ModelRequest;
  offer(draft: Draft): void;
  isFull(): boolean;
}

export interface AttemptOptions {
  signal: AbortSignal;
  stallMs: number;
  /** Whether the wait for the first piece can count as a stall. */
  stallsFromStart: boolean;
}

export function aborted(signal: AbortSignal): Promise<undefined> {
  return new Promise((resolve) => signal.addEventListener('abort', () => resolve(undefined)));
}

async function* objectsIn(
  pieces: AsyncIterable<string>,
  onPiece: () => void,
): AsyncGenerator<Record<string, unknown>, void> {
  const scanner = new ObjectScanner();
  let budget = MOST_REPLY_CHARACTERS;
  for await (const piece of pieces) {
    onPiece();
    if (typeof piece !== 'string') throw new ModelFailure('nonsense');
    yield* scanner.push(piece.slice(0, budget));
    budget -= Math.max(piece.length, 1);
    if (budget < 0) throw new ModelFailure('nonsense');
  }
  yield* scanner.end();
}

/** Resolves to the model's view of whether the task is ready, if it gave one. */
async function readReply(
  objects: AsyncIterable<Record<string, unknown>>,
  round: OpenRound,
): Promise<boolean | undefined> {
  let ready: boolean | undefined;
  let hasQuestion = false;
  let hasBroken = false;
  for await (const object of objects) {
    if (typeof object.ready === 'boolean') ready = object.ready;
    const draft = toDraft(object);
    if (draft) round.offer(draft);
    if (round.isFull()) return ready;
    hasQuestion ||= draft !== undefined;
    hasBroken ||= !draft && ('text' in object || 'question' in object);
  }
  if (!hasQuestion && (ready === undefined || hasBroken)) throw new ModelFailure('nonsense');
  return ready;
}

/** One call to one model. Rejects with a ModelFailure, the model's own error or the signal's reason. */
export async function attempt(
  model: Model,
  round: OpenRound,
  { signal, stallMs, stallsFromStart }: AttemptOptions,
): Promise<boolean | undefined> {
  signal.throwIfAborted();
  const call = new AbortController();
  const stop = (): void => call.abort(signal.reason);
  signal.addEventListener('abort', stop);

  let stall: ReturnType<typeof setTimeout> | undefined;
  const watch = (): void => {
    call.signal.throwIfAborted();
    clearTimeout(stall);
    stall = setTimeout(() => call.abort(new ModelFailure('stalled')), stallMs);
  };
  if (stallsFromStart) watch();

  try {
    // A race, because an embedder's model may ignore its signal.
    const objects = objectsIn(model.reply(round.remaining(), call.signal), watch);
    const ready = await Promise.race([aborted(call.signal), readReply(objects, round)]);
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
