import {
  type AcceptedKey,
  type App,
  eventStream,
  imageBytes,
  ImageParams,
  replies,
  requireKey,
  sendEvent,
  sendImage,
} from '@askfirst/http';
import {
  Away,
  Context,
  DecisionList,
  DeclineRequest,
  ForgetRequest,
  IdStart,
  InboxHistory,
  InboxList,
  InboxOutline,
  InboxSession,
  LIMITS,
  ListRequest,
  MessageRequest,
  PageRequest,
  PauseRequest,
  PersonAnswersRequest,
  PersonAnswersResult,
  type PersonClient,
  SessionList,
  SessionRef,
} from '@askfirst/protocol';

export interface PersonRoutesOptions {
  /** The client that acts under a key's name. */
  personOf(keyName: string | undefined): PersonClient;
  /** The people's keys. */
  keys: AcceptedKey[];
}

const about = (summary: string): object => ({
  summary,
  tags: ['people'],
  security: [{ inboxKey: [] }],
});

/** The person's routes, under `/inbox`. */
export async function personRoutes(
  app: App,
  { personOf, keys }: PersonRoutesOptions,
): Promise<void> {
  app.addHook('onRequest', requireKey(keys));

  app.get(
    '/inbox/sessions',
    {
      schema: {
        ...about('Sessions with open questions, oldest first, a page at a time'),
        querystring: ListRequest,
        response: replies(InboxList),
      },
    },
    ({ query, keyName }) => personOf(keyName).listInbox(query),
  );

  app.get(
    '/inbox/outline',
    {
      schema: {
        ...about('The same sessions without their texts, to see what has changed'),
        querystring: PageRequest,
        response: replies(InboxOutline),
      },
    },
    ({ query, keyName }) => personOf(keyName).outlineInbox(query),
  );

  app.get(
    '/inbox/sessions/:sessionId',
    { schema: { ...about('One session'), params: SessionRef, response: replies(InboxSession) } },
    ({ params, keyName }) => personOf(keyName).read(params.sessionId),
  );

  app.get(
    '/inbox/sessions/:sessionId/context',
    {
      schema: {
        ...about("A session's brief. Reading it here spends no answer"),
        params: SessionRef,
        response: replies(Context),
      },
    },
    ({ params, keyName }) => personOf(keyName).readContext(params.sessionId),
  );

  app.get(
    '/inbox/summaries',
    {
      schema: {
        ...about('Sessions in brief, drafts too, newest first'),
        querystring: ListRequest,
        response: replies(SessionList),
      },
    },
    ({ query, keyName }) => personOf(keyName).listSessions(query),
  );

  app.get(
    '/inbox/session-id',
    {
      schema: {
        ...about('The one session whose id starts so'),
        querystring: IdStart,
        response: replies(SessionRef),
      },
    },
    async ({ query, keyName }) => ({
      sessionId: await personOf(keyName).findSessionId(query.start),
    }),
  );

  app.delete(
    '/inbox/sessions/:sessionId',
    {
      schema: {
        ...about('Delete a session for good'),
        params: SessionRef,
        response: replies(SessionRef),
      },
    },
    async ({ params: { sessionId }, keyName }) => {
      await personOf(keyName).delete(sessionId);
      return { sessionId };
    },
  );

  app.get(
    '/inbox/sessions/:sessionId/images/:imageId',
    {
      schema: { ...about("An answer's image"), params: ImageParams, response: replies(imageBytes) },
    },
    async ({ params, keyName }, reply) =>
      sendImage(reply, await personOf(keyName).readImage(params.sessionId, params.imageId)),
  );

  app.get(
    '/inbox/sessions/:sessionId/decisions',
    {
      schema: {
        ...about("The decisions of a session's project"),
        params: SessionRef,
        response: replies(DecisionList),
      },
    },
    ({ params, keyName }) => personOf(keyName).listDecisions(params.sessionId),
  );

  app.get(
    '/inbox/decisions',
    {
      schema: {
        ...about('The decisions of all agents with no folder'),
        response: replies(DecisionList),
      },
    },
    ({ keyName }) => personOf(keyName).listDecisions(),
  );

  app.post(
    '/inbox/forget',
    {
      schema: {
        ...about('Forget a decision'),
        body: ForgetRequest,
        response: replies(DecisionList),
      },
    },
    ({ body, keyName }) => personOf(keyName).forget(body),
  );

  app.get(
    '/inbox/history',
    {
      schema: {
        ...about('Sessions that wait no longer, the latest first'),
        querystring: ListRequest,
        response: replies(InboxHistory),
      },
    },
    ({ query, keyName }) => personOf(keyName).listHistory(query),
  );

  app.get(
    '/inbox/events',
    {
      sse: 'manual',
      exposeHeadRoute: false,
      schema: {
        ...about('Changes, as they happen'),
        response: replies(
          eventStream('`ready`, then `change` with a `sessionId`, or without one: read all again'),
        ),
      },
    },
    async ({ keyName }, reply) => {
      const end = (): void => reply.sse.close();
      const stopWatching = personOf(keyName).watch((sessionId) =>
        sendEvent(reply, 'change', { sessionId }),
      );
      app.closing.addEventListener('abort', end);
      reply.sse.keepAlive();
      reply.sse.onClose(() => {
        stopWatching();
        app.closing.removeEventListener('abort', end);
      });
      sendEvent(reply, 'ready', {});
      return reply;
    },
  );

  app.post(
    '/inbox/answers',
    {
      bodyLimit: LIMITS.inboxAnswersBytes,
      schema: {
        ...about('Answer questions, all or nothing'),
        body: PersonAnswersRequest,
        response: replies(PersonAnswersResult),
      },
    },
    ({ body, keyName }) => personOf(keyName).answer(body),
  );

  app.post(
    '/inbox/decline',
    { schema: { ...about('Decline'), body: DeclineRequest, response: replies(InboxSession) } },
    ({ body, keyName }) => personOf(keyName).decline(body),
  );

  app.post(
    '/inbox/messages',
    {
      schema: {
        ...about("Send a session's agent a message. Its questions stay open"),
        body: MessageRequest,
        response: replies(InboxSession),
      },
    },
    ({ body, keyName }) => personOf(keyName).tell(body),
  );

  app.get(
    '/inbox/away',
    { schema: { ...about("Whether this key's person is away"), response: replies(Away) } },
    ({ keyName }) => personOf(keyName).readAway(),
  );

  app.post(
    '/inbox/away',
    { schema: { ...about('Switch "away" on or off'), body: Away, response: replies(Away) } },
    ({ body, keyName }) => personOf(keyName).setAway(body),
  );

  app.post(
    '/inbox/pause',
    {
      schema: {
        ...about("Hold the countdown of the agent's call, or let it run on"),
        body: PauseRequest,
        response: replies(InboxSession),
      },
    },
    ({ body, keyName }) => personOf(keyName).pause(body),
  );
}
