import { ModelCaller } from './model/caller';
import { chooseProvider } from './model/providers';
import { checkOptions } from './options';
import { createPlanner } from './planner';
import { checkRequest } from './request';
import { runRound } from './round';
import type {
  Engine,
  EngineEvent,
  EngineOptions,
  Round,
  RoundOptions,
  RoundRequest,
} from './types';

/** With no options, the offline planner. Keep one engine: it remembers which models are retired. */
export function createEngine(options: EngineOptions = {}): Engine {
  checkOptions(options);
  const planner = createPlanner(options.subjects);
  const provider = chooseProvider(options);
  const model = provider && new ModelCaller(provider, options);

  async function generate(request: RoundRequest, { signal }: RoundOptions = {}): Promise<Round> {
    signal?.throwIfAborted();
    return runRound(checkRequest(request), {
      planner,
      model,
      signal: signal ?? new AbortController().signal,
      onQuestion: () => undefined,
    });
  }

  async function* stream(
    request: RoundRequest,
    { signal }: RoundOptions = {},
  ): AsyncGenerator<EngineEvent, void> {
    signal?.throwIfAborted();
    const checked = checkRequest(request);
    const caller = new AbortController();
    const leave = (): void => caller.abort(signal?.reason);
    signal?.addEventListener('abort', leave);

    // The round runs ahead of its reader, who may be waiting on a person: a slow reader
    // neither uses up the deadline nor holds a connection to the model.
    const events = new ReadableStream<EngineEvent>({
      async start(queue) {
        const round = await runRound(checked, {
          planner,
          model,
          signal: caller.signal,
          onQuestion: (question) => queue.enqueue({ type: 'question', question }),
        });
        queue.enqueue({ type: 'complete', round });
        queue.close();
      },
      cancel: leave,
    });
    try {
      for await (const event of events) {
        signal?.throwIfAborted();
        yield event;
      }
    } finally {
      signal?.removeEventListener('abort', leave);
    }
  }

  return { stream, generate };
}
