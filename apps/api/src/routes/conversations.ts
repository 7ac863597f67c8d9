import { callerLeft, limitOpen, replies } from '@askfirst/http';
import { ConversationId, LogPage, LogRequest } from '@askfirst/protocol';
import * as Type from 'typebox/type';
import { about, MOST_WAITING_CALLS, type Routes } from './common';

export const conversationRoutes: Routes = (app, agentOf) => {
  app.get(
    '/api/conversations/:id/events',
    {
      // A HEAD would spend the events and show none.
      exposeHeadRoute: false,
      preHandler: limitOpen(MOST_WAITING_CALLS, 'waiting readers of events'),
      schema: {
        ...about('What people have sent to a conversation, in order'),
        params: Type.Object({ id: ConversationId }),
        querystring: LogRequest,
        response: replies(LogPage),
      },
    },
    ({ params, query: { after, seconds }, keyName }, reply) =>
      agentOf(keyName).readEvents(
        { after, seconds },
        { conversationId: params.id },
        { signal: callerLeft(reply), release: app.closing },
      ),
  );
};
