import {
  type AgentClient,
  AskfirstError,
  type Caller,
  type Delivered,
  type GenerateEvent,
  type LogPage,
  type Overview,
  toRemoteCaller,
} from '@askfirst/protocol';
import { AskKeys } from './ask-keys';
import { type ClientOptions, Connection, isUnreachable, type Request } from './connection';
import { poll } from './polling';
import { readImage } from './reading';
import { waitThroughOutages } from './waiting';

/** These come with another call's result, or at an exit, and must not hold that up. */
const BRIEF = { replyMs: 3000 };

/** Asks through an askfirst API, with an agent's key. */
export function createAgentClient(options: ClientOptions): AgentClient {
  const connection = new Connection(options);
  const askKeys = new AskKeys();
  const toRequest = (name: string, request: object, caller: Caller = {}): Request => {
    askKeys.forget(caller);
    return { path: `api/client/${name}`, body: { request, caller: toRemoteCaller(caller) } };
  };
  const once = <Result>(
    name: string,
    request: object,
    caller?: Caller,
    more?: Partial<Request>,
  ): Promise<Result> => connection.json({ ...toRequest(name, request, caller), ...more });
  const call = <Result>(name: string, request: object, caller?: Caller): Promise<Result> =>
    connection.patiently(() => once<Result>(name, request, caller));

  const streamQuestions: AgentClient['streamQuestions'] = async function* (
    order,
    caller,
    { signal, onStart } = {},
  ) {
    for await (const { event, data } of connection.stream({
      ...toRequest('generate', order, caller),
      signal,
    })) {
      if (event === 'start') onStart?.();
      if (event === 'question' || event === 'complete') yield data as GenerateEvent;
      if (event === 'complete') return;
    }
  };

  return {
    streamQuestions,
    async generate(...round) {
      for await (const event of streamQuestions(...round)) {
        if (event.type === 'complete') return event.result;
      }
      throw new AskfirstError('internal', 'The round ended without a result');
    },
    answer: (request) => call('answer', request),
    assume: async (sessionId) => void (await call('assume', { sessionId })),

    ask(ask, caller = {}, waiting = {}) {
      const request = { ...ask, idempotencyKey: askKeys.take(ask, caller) };
      return waitThroughOutages(
        connection,
        { route: 'ask', request },
        toRemoteCaller(caller),
        waiting,
      ).catch((error: unknown) => {
        if (isUnreachable(error)) askKeys.keep(ask, caller, request.idempotencyKey);
        throw error;
      });
    },
    wait(request, caller = {}, waiting = {}) {
      askKeys.forget(caller);
      const step = { route: 'wait', request } as const;
      return waitThroughOutages(connection, step, toRemoteCaller(caller), waiting);
    },
    withdraw: (request, caller) => call('withdraw', request, caller),

    readContext: (sessionId, caller) => call('context', { sessionId }, caller),
    readPart: (request, caller) => call('part', request, caller),
    readImage: (sessionId, imageId) => readImage(connection, 'api/context', sessionId, imageId),
    listSessions: (page = {}, caller) => call('sessions', page, caller),
    findSessionId: async (start) =>
      (await call<{ sessionId: string }>('session-id', { start })).sessionId,

    takeNews: (request, caller, { signal } = {}) =>
      once('news', request, caller, { ...BRIEF, signal }),
    acknowledge: async (request, caller) =>
      void (await once('acknowledge', request, caller, BRIEF)),
    setConnected: async (isConnected, caller) =>
      void (await once('connected', { isConnected }, caller, BRIEF)),

    readEvents: ({ after, seconds = 0 }, caller, options) =>
      poll<Delivered<LogPage>>(
        connection,
        { ...options, seconds },
        (part) => toRequest('events', { after, seconds: part }, caller),
        ({ events }) => events.length > 0,
      ),
    look: ({ seconds = 0, ...request }, caller, options) =>
      poll<Overview>(
        connection,
        { ...options, seconds },
        (part) => toRequest('look', { ...request, seconds: part }, caller),
        ({ due }) => due.length > 0,
      ),
  };
}
