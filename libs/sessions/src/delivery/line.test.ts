import { setMaxListeners } from 'node:events';
import { cleanUp, until } from '@askfirst/testing';
import { AT_ONCE, namedChat, openClients, question } from '../clients.fixture';
import { createClients } from '../clients';

afterEach(cleanUp);

/** A session, and a count of the characters that its calls read from the store and give to it. */
async function openSession() {
  const { store, person, answer } = await openClients();
  const work = { characters: 0 };
  const counted = (session: any) => {
    work.characters += JSON.stringify(session ?? '').length;
    return session;
  };
  const { agent } = createClients({
    engine: undefined as any,
    store: {
      ...store,
      get: (sessionId) => store.get(sessionId).then(counted),
      update: (sessionId, change) => store.update(sessionId, change).then(counted),
    },
  });
  const asker = namedChat();
  const { sessionId } = await agent.ask(question('Which port?'), asker, AT_ONCE);
  /** One after another, so that no two share a read or a write. */
  const startCalls = async (count: number, chat: () => any = namedChat, options = {}) => {
    const calls: Promise<any>[] = [];
    while (calls.length < count) {
      await new Promise((onWaiting) =>
        calls.push(agent.wait({ sessionId }, chat(), { ...options, onWaiting })),
      );
    }
    return calls;
  };
  return { sessionId, store, person, answer, asker, work, startCalls };
}

test('ten times the calls on one session are about ten times the work', async () => {
  const workOf = async (count: number) => {
    const { sessionId, answer, work, startCalls } = await openSession();
    const calls = await startCalls(count);
    await answer(sessionId, '3000');
    for (const outcome of await Promise.all(calls)) expect(outcome.status).toBe('answered');
    return work.characters;
  };
  expect(await workOf(1000)).toBeLessThan(12 * (await workOf(100)));
});

test('calls in line take the place of those that leave, and the card goes on showing one', async () => {
  const { sessionId, store, person, answer, startCalls } = await openSession();
  const release = new AbortController();
  setMaxListeners(0, release.signal);
  const first = await startCalls(12, namedChat, { release: release.signal });
  const later = await startCalls(3);
  release.abort();
  for (const outcome of await Promise.all(first)) expect(outcome.status).toBe('pending');
  await until(async () => (await store.get(sessionId))?.calls?.length === 3);
  expect((await person.read(sessionId)).waiting).toBeDefined();
  await answer(sessionId, '3000');
  await Promise.all(later);
  expect((await store.get(sessionId))?.calls).toEqual([]);
});

test('a call in line ends at its own limit', async () => {
  const { sessionId, answer, startCalls } = await openSession();
  const others = await startCalls(12);
  const [brief] = await startCalls(1, namedChat, { until: Date.now() + 300 });
  expect(await brief).toMatchObject({ status: 'pending' });
  await answer(sessionId, '3000');
  await Promise.all(others);
});

test("onlookers keep the asker's call off no record, and a message ends every call", async () => {
  const { sessionId, store, person, asker, startCalls } = await openSession();
  const calls = [...(await startCalls(20)), ...(await startCalls(1, () => asker))];
  expect((await store.get(sessionId))?.calls?.at(-1)?.conversationId).toBe(asker.conversationId);
  await person.tell({ sessionId, text: 'Stop' });
  for (const outcome of await Promise.all(calls)) {
    expect(outcome.messages).toMatchObject([{ text: 'Stop' }]);
  }
});

test('a deletion ends the calls in line too', async () => {
  const { sessionId, person, startCalls } = await openSession();
  const ends = Promise.allSettled(await startCalls(20));
  await person.delete(sessionId);
  for (const end of await ends) expect(end).toMatchObject({ reason: { code: 'not_found' } });
});
