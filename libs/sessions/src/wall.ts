import type { Session } from '@askfirst/protocol';
import type { Store } from '@askfirst/store';
import { sessionNotFound } from './records';

/**
 * The store as an agent's key sees it: only the sessions of its name, or for a key without a name
 * those that have none. The rules read through it, so none of them has to check.
 */
export function walledIn(store: Store, keyName = ''): Store {
  const isOwn = ({ askedBy = '' }: Pick<Session, 'askedBy'>): boolean => askedBy === keyName;
  const get: Store['get'] = async (sessionId) => {
    const session = await store.get(sessionId);
    // Not undefined, upon which a round of questions would start a new session without a word.
    if (session && !isOwn(session)) throw sessionNotFound();
    return session;
  };
  return {
    ...store,
    get,
    async update(sessionId, change, ...more) {
      const changeOwn = (stored: Session): Session => (isOwn(stored) ? change(stored) : stored);
      const session = await store.update(sessionId, changeOwn, ...more);
      return session && isOwn(session) ? session : undefined;
    },
    readImages: async (sessionId) => ((await get(sessionId)) ? store.readImages(sessionId) : []),
    readImage: async (sessionId, imageId) =>
      (await get(sessionId)) && store.readImage(sessionId, imageId),
    list: (query) => store.list({ ...query, askedBy: keyName }),
    search: (query) => store.search({ ...query, askedBy: keyName }),
    listDecisions: async () => (await store.listDecisions()).filter(isOwn),
    findIds: (start) => store.findIds(start, { askedBy: keyName }),
    count: (projectDir) => store.count(projectDir, keyName),
  };
}
