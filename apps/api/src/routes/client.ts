// `AgentClient` for `askfirst/client`, a route for each method. Unlike the other routes, these take
// the whole caller, and leave it to acknowledge what it has passed on.
import {
  type App,
  callerLeft,
  eventStream,
  limitOpen,
  replies,
  sendEvent,
  toReply,
} from '@askfirst/http';
import {
  Acknowledgement,
  type AgentClient,
  AnswerRequest,
  AnswerResult,
  Ask,
  type Caller,
  Context,
  Delivery,
  type ErrorBody,
  IdStart,
  LogPage,
  LogRequest,
  LookRequest,
  News,
  NewsRequest,
  onAbort,
  Outcome,
  Overview,
  ListRequest,
  PartRequest,
  Piece,
  RemoteCaller,
  RoundOrder,
  SessionList,
  SessionRef,
  toRemoteCaller,
  type WaitOptions,
  WaitRequest,
  WithdrawRequest,
} from '@askfirst/protocol';
import type { FastifyReply } from 'fastify';
import * as Type from 'typebox/type';
import { about, MOST_WAITING_CALLS, type Routes } from './common';

const Nothing = Type.Object({});
const Seconds = Type.Optional(
  Type.Number({ minimum: 0, maximum: 1e10, description: 'Default: no limit' }),
);
const RESTARTING: ErrorBody = { error: 'it is restarting', code: 'store_unavailable' };

interface Call<Request> {
  agent: AgentClient;
  request: Request;
  caller: Caller;
  seconds?: number;
  reply: FastifyReply;
}

interface Route<Request extends Type.TObject> {
  summary: string;
  request: Request;
  run(call: Call<Type.Static<Request>>): Promise<unknown>;
}

function delivered({ properties }: Type.TObject): Type.TObject {
  return Type.Object({ ...properties, ...Delivery.properties });
}

/** At a stop the client is told to come back, so that its agent's call goes on at another replica. */
async function streaming(
  app: App,
  reply: FastifyReply,
  work: (signal: AbortSignal) => Promise<void>,
): Promise<FastifyReply> {
  const ended = new AbortController();
  const unlink = onAbort([callerLeft(reply), app.closing], () => ended.abort());
  try {
    await work(ended.signal);
  } catch (error) {
    if (!reply.raw.headersSent && !ended.signal.aborted) throw error;
    sendEvent(
      reply,
      'error',
      ended.signal.aborted ? RESTARTING : toReply(error, reply.request).body,
    );
  } finally {
    unlink();
  }
  reply.sse.close();
  return reply;
}

function streamWait(
  app: App,
  { reply, seconds }: Call<unknown>,
  wait: (options: WaitOptions) => Promise<Outcome>,
): Promise<FastifyReply> {
  return streaming(app, reply, async (signal) => {
    const outcome = await wait({
      until: seconds && Date.now() + seconds * 1000,
      signal,
      onWaiting: (sessionId, open) => sendEvent(reply, 'waiting', { sessionId, open }),
    });
    sendEvent(reply, 'outcome', outcome);
  });
}

export const clientRoutes: Routes = (app, agentOf) => {
  /** `result` is the reply's schema, or for a stream the names of its events. */
  function add<Request extends Type.TObject>(
    name: string,
    result: Type.TObject | string,
    { summary, request, run }: Route<Request>,
  ): void {
    const isStream = typeof result === 'string';
    const body = Type.Object({
      request: request as Type.TObject,
      caller: RemoteCaller,
      ...(isStream && { seconds: Seconds }),
    });
    app.post(
      `/api/client/${name}`,
      {
        ...(isStream
          ? { sse: 'manual' }
          : { preHandler: limitOpen(MOST_WAITING_CALLS, 'open calls') }),
        schema: {
          ...about(summary),
          tags: ['askfirst/client'],
          body,
          response: replies(isStream ? eventStream(result) : result),
        },
      },
      async ({ body: given, keyName }, reply) => {
        const { request, caller, seconds } = given as Omit<
          Call<Type.Static<Request>>,
          'agent' | 'reply'
        >;
        const remote = { ...toRemoteCaller(caller), isRemote: true };
        return (
          (await run({ agent: agentOf(keyName), request, caller: remote, seconds, reply })) ?? {}
        );
      },
    );
  }

  add('generate', '`start`, a `question` for each, then `complete` or `error`', {
    summary: 'Turn a task into questions',
    request: RoundOrder,
    run: ({ agent, request, caller, reply }) =>
      streaming(app, reply, async (signal) => {
        const onStart = (): void => sendEvent(reply, 'start', {});
        for await (const event of agent.streamQuestions(request, caller, { signal, onStart })) {
          sendEvent(reply, event.type, event);
        }
      }),
  });
  add('ask', '`waiting` if it does, then `outcome` or `error`', {
    summary: 'Ask, and wait',
    request: Ask,
    run: (call) =>
      streamWait(app, call, (options) => call.agent.ask(call.request, call.caller, options)),
  });
  add('wait', '`waiting` if it does, then `outcome` or `error`', {
    summary: 'Wait for the person',
    request: WaitRequest,
    run: (call) =>
      streamWait(app, call, (options) => call.agent.wait(call.request, call.caller, options)),
  });
  add('withdraw', delivered(Outcome), {
    summary: 'Take open questions back',
    request: WithdrawRequest,
    run: ({ agent, request, caller }) => agent.withdraw(request, caller),
  });
  add('answer', AnswerResult, {
    summary: 'Answer a generated question, as an agent',
    request: AnswerRequest,
    run: ({ agent, request }) => agent.answer(request),
  });
  add('assume', Nothing, {
    summary: "Go on with a session's recommendations",
    request: SessionRef,
    run: ({ agent, request }) => agent.assume(request.sessionId),
  });
  add('context', delivered(Context), {
    summary: "A session's questions, answers and brief",
    request: SessionRef,
    run: ({ agent, request, caller }) => agent.readContext(request.sessionId, caller),
  });
  add('part', delivered(Piece), {
    summary: 'A piece of what a result had no room for',
    request: PartRequest,
    run: ({ agent, request, caller }) => agent.readPart(request, caller),
  });
  add('sessions', SessionList, {
    summary: "Sessions, newest first: those of the caller's project if it has one",
    request: ListRequest,
    run: ({ agent, request, caller }) => agent.listSessions(request, caller),
  });
  add('session-id', SessionRef, {
    summary: 'The one session whose id starts so',
    request: IdStart,
    run: async ({ agent, request }) => ({ sessionId: await agent.findSessionId(request.start) }),
  });
  add('news', delivered(News), {
    summary: "What the caller's conversation has not been told",
    request: NewsRequest,
    run: ({ agent, request, caller, reply }) =>
      agent.takeNews(request, caller, { signal: callerLeft(reply) }),
  });
  add('acknowledge', Nothing, {
    summary: 'Say that a result has been passed on',
    request: Acknowledgement,
    run: ({ agent, request, caller }) => agent.acknowledge(request, caller),
  });
  add('events', delivered(LogPage), {
    summary: "The log of the caller's conversation",
    request: LogRequest,
    run: ({ agent, request, caller, reply }) =>
      agent.readEvents(request, caller, { signal: callerLeft(reply), release: app.closing }),
  });
  add('look', Overview, {
    summary: "How the caller's conversation stands, for a hook",
    request: LookRequest,
    run: ({ agent, request, caller, reply }) =>
      agent.look(request, caller, { signal: callerLeft(reply), release: app.closing }),
  });
  add('connected', Nothing, {
    summary: "Say that the caller's process is ending, or is back",
    request: Type.Object({ isConnected: Type.Boolean() }),
    run: ({ agent, request, caller }) => agent.setConnected(request.isConnected, caller),
  });
};
