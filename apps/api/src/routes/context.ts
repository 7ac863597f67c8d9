import { imageBytes, ImageParams, replies, sendImage } from '@askfirst/http';
import {
  AnswerRequest,
  AnswerResult,
  Context,
  ListRequest,
  SessionList,
  SessionRef,
} from '@askfirst/protocol';
import { ANSWER_FIELDS_REQUIRED } from '@askfirst/sessions';
import { about, requireFields, type Routes } from './common';

export const contextRoutes: Routes = (app, agentOf) => {
  app.post(
    '/api/answer',
    {
      preValidation: requireFields('body', AnswerRequest.required, ANSWER_FIELDS_REQUIRED),
      schema: {
        ...about('Answer a generated question, as an agent'),
        body: AnswerRequest,
        response: replies(AnswerResult),
      },
    },
    ({ body, keyName }) => agentOf(keyName).answer(body),
  );

  app.get(
    '/api/context/:sessionId',
    {
      schema: {
        ...about("A session's questions, answers and brief"),
        params: SessionRef,
        response: replies(Context),
      },
    },
    ({ params, keyName }) => agentOf(keyName).readContext(params.sessionId),
  );

  app.get(
    '/api/context/:sessionId/images/:imageId',
    {
      schema: { ...about("An answer's image"), params: ImageParams, response: replies(imageBytes) },
    },
    async ({ params, keyName }, reply) =>
      sendImage(reply, await agentOf(keyName).readImage(params.sessionId, params.imageId)),
  );

  app.get(
    '/api/sessions',
    {
      schema: {
        ...about('Sessions, newest first: all, or a page'),
        querystring: ListRequest,
        response: replies(SessionList),
      },
    },
    ({ query, keyName }) => agentOf(keyName).listSessions(query),
  );
};
