import { type AcceptedKey, type App, replies, requireKey } from '@askfirst/http';
import { AskfirstError, KeyHolder } from '@askfirst/protocol';
import type { onRequestHookHandler } from 'fastify';

const UNKNOWN_KEY = 'The server does not know that key';
const AGENTS_KEY = 'That is not an inbox key but the agents’ key, which does not open this page';

/** The page signs in here, so a refusal says what is wrong with the key. */
export function keyHolderRoute(app: App, keys: AcceptedKey[], agentKeys: AcceptedKey[]): void {
  const [asPerson, asAgent] = [requireKey(keys), requireKey(agentKeys)];
  const onRequest: onRequestHookHandler = (request, reply, done) =>
    asPerson.call(app, request, reply, (isNoPerson) => {
      if (!isNoPerson) return done();
      asAgent.call(app, request, reply, (isNoAgent) =>
        done(new AskfirstError('unauthorized', isNoAgent ? UNKNOWN_KEY : AGENTS_KEY)),
      );
    });
  const schema = {
    summary: 'Whose key this is',
    tags: ['people'],
    security: [{ inboxKey: [] }],
    response: replies(KeyHolder),
  };
  const hasSeveralUnnamed = keys.filter(({ name }) => !name).length > 1;
  app.get('/inbox/me', { schema, onRequest }, ({ keyName }) => ({
    name: keyName || null,
    isAmbiguous: !keyName && hasSeveralUnnamed,
  }));
}
