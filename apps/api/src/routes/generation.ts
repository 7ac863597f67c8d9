import {
  callerLeft,
  eventStream,
  replies,
  sendEvent,
  toReply,
  TryLaterError,
} from '@askfirst/http';
import {
  type AgentClient,
  AskfirstError,
  GenerateRequest,
  GenerateResult,
  isBlank,
  ProjectName,
} from '@askfirst/protocol';
import { TASK_REQUIRED } from '@askfirst/sessions';
import type { FastifyReply, FastifyRequest } from 'fastify';
import * as Type from 'typebox/type';
import { about, requireFields, type Routes } from './common';
import { IN_CONVERSATION, NEWS, withNews } from './news';

const QUERY_REQUIRED = 'taskDescription query parameter is required';

const Round = Type.Object({ ...GenerateRequest.properties, project: Type.Optional(ProjectName) });
const { facts, ...queryProperties } = Round.properties;
const streamReplies = {
  ...replies(eventStream('`start`, a `question` for each, then `complete` or `error`')),
  204: { description: 'With Last-Event-ID: the stream is over', type: 'null' },
};

/** A body may hold fields that its schema does not name, and so has not checked. */
function toOrder({
  taskDescription,
  sessionId,
  followUp,
  maxQuestions,
  facts,
}: GenerateRequest): GenerateRequest {
  return { taskDescription, sessionId, followUp, maxQuestions, facts };
}

async function streamRound(
  agent: AgentClient,
  input: Type.Static<typeof Round>,
  request: FastifyRequest,
  reply: FastifyReply,
): Promise<FastifyReply> {
  if (isBlank(input.taskDescription)) {
    throw new AskfirstError(
      'invalid_input',
      request.method === 'GET' ? QUERY_REQUIRED : TASK_REQUIRED,
    );
  }
  // An EventSource reconnects when a stream ends, and would otherwise generate for ever.
  if (request.headers['last-event-id'] !== undefined) return reply.code(204).send();

  let eventCount = 0;
  let questionCount = 0;
  const send = (event: string, data: object): void =>
    sendEvent(reply, event, data, `${++eventCount}`);
  // Not before the round is admitted, so that the rate limit can still reply with 429.
  const start = (): void => {
    if (eventCount === 0) send('start', { message: 'Generating questions...' });
  };
  try {
    for await (const event of agent.streamQuestions(
      toOrder(input),
      { projectLabel: input.project },
      {
        signal: callerLeft(reply),
        onStart: start,
      },
    )) {
      start();
      if (event.type === 'question') {
        questionCount += 1;
        send('question', event.question);
      } else {
        const { sessionId, taskDescription, questions, ...generation } = event.result;
        const message = 'All questions generated';
        send('complete', { sessionId, questionCount, message, ...generation });
      }
    }
  } catch (error) {
    const isUnknown = error instanceof AskfirstError && error.code === 'not_found';
    if (error instanceof TryLaterError || (isUnknown && eventCount === 0)) throw error;
    start();
    const { body } = toReply(error, request);
    send('error', { error: 'Failed to generate questions', details: body.error, code: body.code });
  }
  reply.sse.close();
  return reply;
}

export const generationRoutes: Routes = (app, agentOf) => {
  const requireTask = requireFields('body', ['taskDescription'], TASK_REQUIRED);

  app.post(
    '/api/generate',
    {
      preValidation: requireTask,
      schema: {
        ...about('Turn a task into questions'),
        body: Type.Object({ ...Round.properties, ...IN_CONVERSATION }),
        response: replies(Type.Object({ ...GenerateResult.properties, ...NEWS })),
      },
    },
    ({ body, keyName }, reply) => {
      const agent = agentOf(keyName);
      const { conversationId, project: projectLabel } = body;
      return withNews(agent, { conversationId, projectLabel }, reply, (caller) =>
        agent.generate(toOrder(body), caller, { signal: callerLeft(reply) }),
      );
    },
  );

  app.get(
    '/api/stream',
    {
      sse: 'manual',
      exposeHeadRoute: false,
      preValidation: requireFields('query', ['taskDescription'], QUERY_REQUIRED),
      schema: {
        ...about('The same, each question as soon as it is whole'),
        querystring: Type.Object(queryProperties),
        response: streamReplies,
      },
    },
    (request, reply) => {
      const input = { ...request.query, facts: undefined };
      return streamRound(agentOf(request.keyName), input, request, reply);
    },
  );

  app.post(
    '/api/stream',
    {
      sse: 'manual',
      preValidation: requireTask,
      schema: {
        ...about('The same, for a task too long for a URL'),
        body: Round,
        response: streamReplies,
      },
    },
    (request, reply) => streamRound(agentOf(request.keyName), request.body, request, reply),
  );
};
