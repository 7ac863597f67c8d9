import type { EngineName } from '@askfirst/protocol';
import type { EngineOptions } from '../types';
import { aborted, attempt, type OpenRound } from './attempt';
import { describeFailure, type FailureKind, ModelFailure } from './failure';
import type { Model, Provider } from './providers';

const STALL_MS = 15_000;
const MAX_CONCURRENT_CALLS = 16;

const RETRY_PAUSE_MS = 250;
/** Rather than wait longer for a retry, the round falls back to the planner. */
const LONGEST_RETRY_PAUSE_MS = 2000;
const LONGEST_REST_MS = 60_000;

/** Failures that the provider's other models would have too. */
const AFFECTS_EVERY_MODEL: FailureKind[] = ['key-rejected', 'no-credit', 'unreachable', 'deadline'];

export interface ModelOutcome {
  /** A model ended its reply, or filled the round. */
  finished: boolean;
  ready?: boolean;
  warnings: string[];
}

/** How long to wait before calling the same model again, if that can help. */
function retryPause({ kind, details }: ModelFailure): number | undefined {
  const isPassing = kind === 'server-error' || kind === 'unreachable';
  if (!isPassing && kind !== 'rate-limited') return undefined;
  const pause = details.retryAfterMs ?? (isPassing ? RETRY_PAUSE_MS : Infinity);
  return pause <= LONGEST_RETRY_PAUSE_MS ? pause : undefined;
}

function sleep(milliseconds: number, signal: AbortSignal): Promise<unknown> {
  return Promise.race([new Promise((wake) => setTimeout(wake, milliseconds)), aborted(signal)]);
}

/** Tries a provider's models in turn, and skips those that are retired or asked for a pause. */
export class ModelCaller {
  readonly engine: EngineName;
  readonly #resting = new Map<Model, { failure: ModelFailure; until: number }>();
  #calls = 0;

  constructor(
    private readonly provider: Provider,
    private readonly options: EngineOptions,
  ) {
    this.engine = provider.engine;
  }

  /** Rejects only if `signal` aborts. */
  async ask(round: OpenRound, signal: AbortSignal): Promise<ModelOutcome> {
    const { deadlineMs = this.provider.deadlineMs, maxConcurrentCalls = MAX_CONCURRENT_CALLS } =
      this.options;
    if (this.#calls >= maxConcurrentCalls) {
      const warning = `The model is busy: the limit on calls at once is ${maxConcurrentCalls}.`;
      return { finished: false, warnings: [warning] };
    }

    const calls = new AbortController();
    const deadline = setTimeout(() => calls.abort(new ModelFailure('deadline')), deadlineMs);
    const leave = (): void => calls.abort(signal.reason);
    signal.addEventListener('abort', leave);
    this.#calls += 1;
    try {
      const outcome = await this.#askInTurn(round, calls.signal);
      signal.throwIfAborted();
      return outcome;
    } finally {
      this.#calls -= 1;
      clearTimeout(deadline);
      signal.removeEventListener('abort', leave);
    }
  }

  async #askInTurn(round: OpenRound, signal: AbortSignal): Promise<ModelOutcome> {
    const { models, successor, settings } = this.provider;
    const queue = [...models];
    const warnings: string[] = [];

    for (let model = queue.shift(); model; model = queue.shift()) {
      const result =
        this.#whyResting(model) ?? (await this.#call(model, round, signal, queue.length > 0));
      if (!(result instanceof ModelFailure)) {
        if (warnings.length > 0) warnings.push(`${model.title} took over.`);
        return { finished: true, ready: result.ready, warnings };
      }
      warnings.push(describeFailure(result, model.title, settings));
      if (AFFECTS_EVERY_MODEL.includes(result.kind)) break;
      if (result.kind === 'retired' && model === models[0] && successor) queue.unshift(successor);
    }
    return { finished: false, warnings };
  }

  /** Calls a model. Retries once after a temporary failure, unless another model could take over. */
  async #call(
    model: Model,
    round: OpenRound,
    signal: AbortSignal,
    hasFallback: boolean,
  ): Promise<{ ready?: boolean } | ModelFailure> {
    // With nothing to fall back on, a local model may take until the deadline to load.
    const options = {
      signal,
      stallMs: this.options.stallMs ?? STALL_MS,
      stallsFromStart: hasFallback,
    };
    const callOnce = (): Promise<{ ready?: boolean } | ModelFailure> =>
      attempt(model, round, options).then(
        (ready) => ({ ready }),
        (error: unknown) => (error instanceof ModelFailure ? error : new ModelFailure('threw')),
      );

    let result = await callOnce();
    if (result instanceof ModelFailure && (!hasFallback || result.kind === 'unreachable')) {
      const pause = retryPause(result);
      if (pause !== undefined) result = await sleep(pause, signal).then(callOnce);
    }
    if (result instanceof ModelFailure) this.#rest(model, result);
    return result;
  }

  #rest(model: Model, failure: ModelFailure): void {
    const { kind, details } = failure;
    // On the operator's own server, a model that is missing now may be installed in a minute.
    const retiredMs = this.engine === 'groq' ? Infinity : LONGEST_REST_MS;
    const restMs =
      kind === 'retired' ? retiredMs : Math.min(details.retryAfterMs ?? 0, LONGEST_REST_MS);
    if (restMs > 0) this.#resting.set(model, { failure, until: Date.now() + restMs });
  }

  #whyResting(model: Model): ModelFailure | undefined {
    const rest = this.#resting.get(model);
    return rest && Date.now() < rest.until ? rest.failure : undefined;
  }
}
