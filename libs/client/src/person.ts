import type { PersonClient } from '@askfirst/protocol';
import { type ClientOptions, Connection, type Request } from './connection';
import { inPath, readImage } from './reading';
import { shareChanges } from './watching';

/** Answers through an askfirst API, with a person's key. */
export function createPersonClient(options: ClientOptions): PersonClient {
  const connection = new Connection(options);
  const send = <Result>(request: Request): Promise<Result> =>
    connection.patiently(() => connection.json<Result>(request));
  const pathOf = (sessionId: string): string => `inbox/sessions/${inPath(sessionId)}`;

  return {
    listInbox: (query) => send({ path: 'inbox/sessions', query }),
    outlineInbox: (query) => send({ path: 'inbox/outline', query }),
    listHistory: (query) => send({ path: 'inbox/history', query }),
    listSessions: (query) => send({ path: 'inbox/summaries', query }),
    findSessionId: async (start) =>
      (await send<{ sessionId: string }>({ path: 'inbox/session-id', query: { start } })).sessionId,
    read: async (sessionId) => send({ path: pathOf(sessionId) }),
    readContext: async (sessionId) => send({ path: `${pathOf(sessionId)}/context` }),
    readImage: (sessionId, imageId) => readImage(connection, 'inbox/sessions', sessionId, imageId),
    watch: shareChanges(connection),

    answer: (body) => send({ path: 'inbox/answers', body }),
    decline: (body) => send({ path: 'inbox/decline', body }),
    tell: ({ id = crypto.randomUUID(), ...message }) =>
      send({ path: 'inbox/messages', body: { ...message, id } }),
    pause: (body) => send({ path: 'inbox/pause', body }),
    readAway: () => send({ path: 'inbox/away' }),
    setAway: (body) => send({ path: 'inbox/away', body }),
    listDecisions: async (sessionId) =>
      send({ path: `${sessionId === undefined ? 'inbox' : pathOf(sessionId)}/decisions` }),

    // A second attempt at these would be told that there is no such thing.
    delete: async (sessionId) =>
      void (await connection.json({ method: 'DELETE', path: pathOf(sessionId) })),
    forget: (body) => connection.json({ path: 'inbox/forget', body }),
  };
}
