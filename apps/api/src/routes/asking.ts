import { callerLeft, limitOpen, replies } from '@askfirst/http';
import { AskRequest, Label, Outcome, SessionRef, WithdrawRequest } from '@askfirst/protocol';
import { loosen, withWarnings } from '@askfirst/sessions';
import * as Type from 'typebox/type';
import { about, type Routes } from './common';

const DEFAULT_WAIT_SECONDS = 50;
const LONGEST_WAIT_SECONDS = 86_400;
const MOST_WAITING_CALLS = 5000;

const AskBody = Type.Object({
  ...AskRequest.properties,
  project: Type.Optional(Label({ description: 'A name to show, never a folder to read' })),
});

const WaitBody = Type.Object({
  ...SessionRef.properties,
  seconds: Type.Optional(
    Type.Number({
      minimum: 0,
      maximum: LONGEST_WAIT_SECONDS,
      description: `Default ${DEFAULT_WAIT_SECONDS}; 0 returns at once`,
    }),
  ),
});

export const askingRoutes: Routes = (app, sessionsOf) => {
  const ignored = new WeakMap<object, string[]>();
  app.post(
    '/api/ask',
    {
      preValidation: async (request) => {
        const { value, warnings } = loosen(AskBody, request.body);
        request.body = value as typeof request.body;
        ignored.set(request, warnings);
      },
      schema: { ...about('Put questions to a person'), body: AskBody, response: replies(Outcome) },
    },
    async (request) => {
      const { keyName } = request;
      const { project, ...ask } = request.body;
      const outcome = await sessionsOf(keyName).ask(ask, { projectLabel: project, keyName });
      return withWarnings(outcome, ignored.get(request) ?? []);
    },
  );

  app.post(
    '/api/wait',
    {
      preHandler: limitOpen(MOST_WAITING_CALLS, 'waiting calls'),
      schema: { ...about('Wait for the person'), body: WaitBody, response: replies(Outcome) },
    },
    ({ body: { sessionId, seconds = DEFAULT_WAIT_SECONDS }, keyName }, reply) =>
      sessionsOf(keyName).wait(
        sessionId,
        { keyName },
        { until: Date.now() + seconds * 1000, signal: callerLeft(reply), release: app.closing },
      ),
  );

  app.post(
    '/api/withdraw',
    {
      schema: {
        ...about('Take open questions back'),
        body: WithdrawRequest,
        response: replies(Outcome),
      },
    },
    ({ body, keyName }) => sessionsOf(keyName).withdraw(body, { keyName }),
  );
};
