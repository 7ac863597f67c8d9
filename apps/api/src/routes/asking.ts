import { callerLeft, limitOpen, replies } from '@askfirst/http';
import {
  Ask,
  AskRequest,
  LIMITS,
  Outcome,
  ProjectName,
  WaitRequest,
  WithdrawRequest,
} from '@askfirst/protocol';
import { loosen, withWarnings } from '@askfirst/sessions';
import * as Type from 'typebox/type';
import { about, MOST_WAITING_CALLS, type Routes } from './common';
import { IN_CONVERSATION, NEWS, withNews } from './news';

const DEFAULT_WAIT_SECONDS = 50;

const OutcomeWithNews = Type.Object({ ...Outcome.properties, ...NEWS });
const AskHeaders = Type.Object({ 'idempotency-key': Ask.properties.idempotencyKey });

const AskBody = Type.Object({
  ...AskRequest.properties,
  ...IN_CONVERSATION,
  project: Type.Optional(ProjectName),
});

const WaitBody = Type.Object({
  ...WaitRequest.properties,
  ...IN_CONVERSATION,
  seconds: Type.Optional(
    Type.Number({
      minimum: 0,
      maximum: LIMITS.waitSeconds,
      description: `Default ${DEFAULT_WAIT_SECONDS}; 0 returns at once`,
    }),
  ),
});

export const askingRoutes: Routes = (app, agentOf) => {
  const ignored = new WeakMap<object, string[]>();
  app.post(
    '/api/ask',
    {
      preValidation: async (request) => {
        const { value, warnings } = loosen(AskBody, request.body);
        request.body = value as typeof request.body;
        ignored.set(request, warnings);
      },
      schema: {
        ...about('Put questions to a person'),
        headers: AskHeaders,
        body: AskBody,
        response: replies(OutcomeWithNews),
      },
    },
    async (request, reply) => {
      const { project: projectLabel, conversationId, ...questions } = request.body;
      const ask = { ...questions, idempotencyKey: request.headers['idempotency-key'] };
      const agent = agentOf(request.keyName);
      const outcome = await withNews(agent, { conversationId, projectLabel }, reply, (caller) =>
        agent.ask(ask, caller, { until: 0 }),
      );
      return withWarnings(outcome, ignored.get(request) ?? []);
    },
  );

  app.post(
    '/api/wait',
    {
      preHandler: limitOpen(MOST_WAITING_CALLS, 'waiting calls'),
      schema: {
        ...about('Wait for the person'),
        body: WaitBody,
        response: replies(OutcomeWithNews),
      },
    },
    ({ body, keyName }, reply) => {
      const { conversationId, seconds = DEFAULT_WAIT_SECONDS } = body;
      const agent = agentOf(keyName);
      const options = {
        until: Date.now() + seconds * 1000,
        signal: callerLeft(reply),
        release: app.closing,
      };
      return withNews(agent, { conversationId }, reply, (caller) =>
        agent.wait(body, caller, options),
      );
    },
  );

  app.post(
    '/api/withdraw',
    {
      schema: {
        ...about('Take open questions back'),
        body: Type.Object({ ...WithdrawRequest.properties, ...IN_CONVERSATION }),
        response: replies(OutcomeWithNews),
      },
    },
    ({ body, keyName }, reply) => {
      const agent = agentOf(keyName);
      return withNews(agent, { conversationId: body.conversationId }, reply, (caller) =>
        agent.withdraw(body, caller),
      );
    },
  );
};
