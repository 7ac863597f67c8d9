// One suite for both databases. `other` is a second store on the same data, as another process has.
import { join } from 'node:path';
import { allPages, type Session } from '@askfirst/protocol';
import {
  findPostgres,
  type Postgres,
  scratchFolder,
  startPostgres,
  until,
} from '@askfirst/testing';
import fc from 'fast-check';
import {
  type ChannelRecord,
  openPostgresStore,
  openSqliteStore,
  type Page,
  type Store,
} from './index';
import { aSession, inHours, retitled } from './session.fixture';

let postgres: Postgres | undefined;
afterAll(() => postgres?.remove());

const databases = {
  async SQLite() {
    const file = join(scratchFolder(), 'askfirst.db');
    return () => openSqliteStore(file);
  },
  ...(findPostgres() && {
    async PostgreSQL() {
      postgres ??= await startPostgres();
      const url = await postgres.createDatabase();
      return () => openPostgresStore(url);
    },
  }),
};

const image = { id: 'a1', mimeType: 'image/png', data: 'iVBORw0KGgo=' } as const;
const idsOf = (sessions: Session[]) => sessions.map(({ sessionId }) => sessionId);

describe.each(Object.entries(databases))('%s', (_name, create) => {
  let open: () => Promise<Store>;
  let store: Store;
  let other: Store;
  beforeEach(async () => {
    open = await create();
    [store, other] = await Promise.all([open(), open()]);
  });
  afterEach(() => Promise.all([store.close(), other.close()]));

  async function insertAll(...all: Partial<Session>[]) {
    const sessions = all.map(aSession);
    for (const session of sessions) await store.insert(session);
    return idsOf(sessions);
  }

  test('gives back any text exactly', async () => {
    const odd = ['a\0b', '\ud800', "'); DROP TABLE sessions; --", '$1 \\u0000', '東京 🙂\r\n'];
    for (const title of [
      ...odd,
      ...fc.sample(fc.string({ unit: 'binary' }), { seed: 1, numRuns: 20 }),
    ]) {
      const session = aSession({ title });
      await store.insert(session);
      expect(await other.get(session.sessionId)).toEqual(session);
    }
  });

  test('keeps the first session of an id, with its images', async () => {
    const first = aSession();
    expect(await store.insert(first, [image])).toBe(true);
    expect(await other.insert({ ...first, title: 'Second' }, [{ ...image, id: 'b' }])).toBe(false);
    expect(await other.get(first.sessionId)).toEqual(first);
    expect(await other.readImages(first.sessionId)).toEqual([image]);
  });

  test('finds nothing under an unknown or impossible id', async () => {
    const [known] = await insertAll({});
    for (const id of ['session_none', '', `${known}\0x`]) {
      expect(await store.get(id)).toBeUndefined();
      expect(await store.update(id, retitled('x'))).toBeUndefined();
      expect(await store.readImages(id)).toEqual([]);
    }
  });

  test('a change that throws writes nothing, and spoils no write beside it', async () => {
    const [refused, accepted] = await insertAll({}, {});
    const refuse = () => {
      throw new Error('Refused');
    };
    const results = await Promise.allSettled([
      store.update(refused!, refuse, [image]),
      store.update(accepted!, retitled('Accepted'), [image]),
    ]);
    expect(results).toMatchObject([{ reason: { message: 'Refused' } }, { status: 'fulfilled' }]);
    expect(await other.readImages(refused!)).toEqual([]);
    expect(await other.readImages(accepted!)).toEqual([image]);
    expect(await other.get(accepted!)).toMatchObject({ title: 'Accepted' });
  });

  test('loses none of the updates that race, on a session or on a shared value', async () => {
    const [id] = await insertAll({ title: '' });
    const racers = Array.from({ length: 60 }, (_, index) => (index % 2 ? store : other));
    expect(await store.readValue('count')).toBeUndefined();
    await Promise.all(
      racers.flatMap((racer) => [
        racer.update(id!, (session) => ({ ...session, title: `${session.title}x` })),
        racer.updateValue('count', (count) => Number(count ?? 0) + 1),
      ]),
    );
    expect((await store.get(id!))?.title).toHaveLength(60);
    expect(await store.readValue('count')).toBe(60);
  });

  test('pages newest first through equal times, undisturbed by new sessions', async () => {
    const [old, now] = [inHours(-1), inHours(0)];
    const ids = await insertAll(...[old, old, old, now, now].map((createdAt) => ({ createdAt })));
    const seen: string[] = [];
    let page: Page | undefined;
    do {
      page = await other.list({ limit: 2, cursor: page?.nextCursor });
      seen.push(...idsOf(page.sessions));
      await insertAll({});
    } while (page.nextCursor);
    expect(seen).toEqual(ids.toReversed());
    await expect(store.list({ limit: 1, cursor: 'x' })).rejects.toMatchObject({
      code: 'invalid_input',
    });
  });

  test('lists each waiting session once, oldest first, in pages bounded by count and by size', async () => {
    const small = { putToPerson: true, createdAt: inHours(0) };
    const large = { ...small, title: 'x'.repeat(1_500_000) };
    const ids = await insertAll(small, small, small, large, large, small, small);
    const first = await store.listWaitingPage({ limit: 2 });
    await store.update(ids[0]!, (session) => ({ ...session, putToPerson: false }));
    const second = await store.listWaitingPage({ limit: 9, cursor: first.nextCursor });
    const third = await store.listWaitingPage({ limit: 9, cursor: second.nextCursor });
    expect([first, second, third].map(({ sessions }) => idsOf(sessions))).toEqual([
      ids.slice(0, 2),
      ids.slice(2, 4),
      ids.slice(4),
    ]);
    expect(third.nextCursor).toBeUndefined();

    const { sessions } = await store.outlineWaiting({ limit: 9 });
    expect(sessions).toMatchObject(ids.slice(1).map((sessionId) => ({ sessionId, openCount: 2 })));
    expect(sessions[0]).not.toHaveProperty('title');
  });

  test('ends a page of large sessions early, and goes on from there', async () => {
    const large = { title: 'x'.repeat(7_000_000) };
    const ids = await insertAll({}, large, large, {}, large, large);
    const first = await store.list({ limit: 10 });
    expect(first.sessions).toHaveLength(1);
    expect(idsOf(await allPages((cursor) => store.list({ limit: 10, cursor })))).toEqual(
      ids.toReversed(),
    );
    expect(first.sessions[0]?.title).toHaveLength(7_000_000);
  });

  test('lists and counts by project', async () => {
    const [none, shop] = await insertAll({}, { projectDir: '/shop' }, { projectDir: '/blog' });
    expect(idsOf((await store.list({ limit: 9, projectDir: '/shop' })).sessions)).toEqual([shop]);
    expect(idsOf((await store.list({ limit: 9, projectDir: '' })).sessions)).toEqual([none]);
    await store.update(none!, (session) => ({ ...session, projectDir: '/shop' }));
    const counts = [undefined, '/shop', '', '/else'].map((project) => other.count(project));
    expect(await Promise.all(counts)).toEqual([3, 2, 0, 0]);
  });

  test("lists and counts by the key's name", async () => {
    const [none, ci, ciShop] = await insertAll(
      {},
      { askedBy: 'ci' },
      { askedBy: 'ci', projectDir: '/shop' },
      { askedBy: 'ci\0\ud800' },
      { askedBy: 'ci', expiresAt: inHours(-1) },
    );
    const listed = async (filter: object) =>
      idsOf((await other.list({ limit: 9, ...filter })).sessions);
    expect(await listed({ askedBy: 'ci' })).toEqual([ciShop, ci]);
    expect(await listed({ askedBy: 'ci', projectDir: '' })).toEqual([ci]);
    expect(await listed({ askedBy: '' })).toEqual([none]);
    await store.update(none!, (session) => ({ ...session, askedBy: 'ci' }));
    const counts = [undefined, 'ci', '', 'else'].map((name) => other.count(undefined, name));
    expect(await Promise.all([...counts, other.count('/shop', 'ci')])).toEqual([4, 3, 0, 0, 1]);
  });

  test('reads one image, and deletes a session with its images', async () => {
    const session = aSession();
    const { sessionId } = session;
    await store.insert(session, [{ ...image, id: 'a0' }, image]);
    expect(await other.readImage(sessionId, 'a1')).toEqual(image);
    expect(await other.readImage(sessionId, 'a1\0')).toBeUndefined();
    expect([await other.delete(sessionId), await store.delete(sessionId)]).toEqual([true, false]);
    expect([await store.get(sessionId), await store.count()]).toEqual([undefined, 0]);
    await store.insert(session);
    expect(await store.readImages(sessionId)).toEqual([]);
  });

  test('a write that fails halfway leaves nothing, and spoils no write beside it', async () => {
    const [broken, whole] = [aSession(), aSession()];
    const unreadable = {
      ...image,
      get data(): string {
        throw new Error('Halfway');
      },
    };
    const results = await Promise.allSettled([
      store.insert(broken, [image, unreadable]),
      store.insert(aSession(), [{ ...image, data: null as never }]),
      store.insert(whole),
    ]);
    expect(results.map(({ status }) => status)).toEqual(['rejected', 'rejected', 'fulfilled']);
    expect(await other.list({ limit: 9 })).toEqual({ sessions: [whole] });
    expect(await other.count()).toBe(1);
  });

  test('moves a session from the inbox to the history', async () => {
    const [newer, older] = await insertAll(
      { putToPerson: true },
      { putToPerson: true, createdAt: inHours(-1) },
      {},
    );
    expect(idsOf((await other.listWaitingPage({ limit: 500 })).sessions)).toEqual([older, newer]);
    expect(await other.countWaitingQuestions()).toBe(4);
    await store.update(older!, (session) => ({
      ...session,
      closed: { status: 'declined', at: inHours(0) },
    }));
    expect(idsOf((await other.listWaitingPage({ limit: 500 })).sessions)).toEqual([newer]);
    expect(await other.countWaitingQuestions()).toBe(2);
    expect(idsOf((await other.listHistory({ limit: 9 })).sessions)).toEqual([older]);
  });

  const ME = { id: 'me' };
  const anEvent = (more = {}) => ({ seq: 0, kind: 'answer', about: 'q1', stage: 'new', ...more });
  const withEvent =
    (more = {}) =>
    (session: any) => ({ ...session, events: [...(session.events ?? []), anEvent(more)] });

  test('finds sessions by repeat key and by conversation', async () => {
    const asked = { putToPerson: true, conversation: ME };
    const corrected = { id: 'gone', process: { machine: 'm', pid: 1 } };
    const [waiting, untold, correction] = await insertAll(
      { ...asked, repeatKey: 'key' },
      { ...asked, events: [anEvent()] },
      { conversation: corrected, projectDir: '/p', events: [anEvent({ isCorrection: true })] },
      { conversation: { ...ME, keyName: 'other' }, events: [anEvent()] },
      { conversation: ME, events: [anEvent({ stage: 'told' })] },
    );
    expect(idsOf(await other.findByRepeatKey('key', { id: 'nobody' }))).toEqual([waiting]);
    expect(idsOf(await other.findUntold(ME))).toEqual([untold]);
    expect(idsOf(await other.findUntold(ME, '/p')).sort()).toEqual([untold, correction].sort());
    expect(idsOf(await other.findActive(ME))).toEqual([waiting, untold]);
  });

  test("of a crowd with one repeat key, finds the newest fifty and the conversation's own", async () => {
    const askedIn = (id: string) => ({ putToPerson: true, repeatKey: 'key', conversation: { id } });
    const ids = await insertAll(askedIn('me'), ...Array(60).fill(askedIn('another')));
    expect(idsOf(await other.findByRepeatKey('key', ME))).toEqual([ids[0], ...ids.slice(-50)]);
  });

  test("numbers a conversation's events once each, across sessions and racing processes", async () => {
    const conversation = { id: 'a chat \0 \ud800' };
    const ids = await insertAll(...Array(60).fill({ conversation }));
    await Promise.all(ids.map((id, index) => (index % 2 ? store : other).update(id, withEvent())));
    const first = await other.readLog(conversation, 0);
    const rest = await other.readLog(conversation, first.upTo);
    const numbers = [...first.sessions, ...rest.sessions].map(({ events }) => events![0]!.seq);
    expect([first.upTo, rest.upTo]).toEqual([50, 60]);
    expect(numbers.sort((one, two) => one - two)).toEqual(ids.map((_, index) => index + 1));

    await store.delete(ids[0]!);
    expect((await store.update(ids[1]!, withEvent()))?.events?.at(-1)?.seq).toBe(61);
  });

  test('gives events new numbers when their session passes to another conversation', async () => {
    const [, id] = await insertAll(...Array(2).fill({ conversation: ME, events: [anEvent()] }));
    const heir = { id: 'heir' };
    await store.update(id!, (session) => ({ ...session, conversation: heir }));
    expect((await other.readLog(heir, 0)).sessions).toMatchObject([{ events: [{ seq: 1 }] }]);
    expect(await other.readLog(ME, 1)).toEqual({ sessions: [], upTo: 2 });
  });

  test("tells a log's watcher of an event, and the watchers of sessions of none", async () => {
    const [id] = await insertAll({ conversation: ME });
    const changed: unknown[] = [];
    let wakings = 0;
    const stops = [
      other.watchLog(() => (wakings += 1), ME),
      other.watch((one) => changed.push(one)),
    ];
    await until(() => wakings > 0);
    const before = wakings;
    await store.update(id!, withEvent());
    await until(() => wakings > before && changed.includes(id));
    stops.forEach((stop) => stop());
    expect(changed.filter(Boolean)).toEqual([id]);
  });

  test('lists the leases that have not expired', async () => {
    await store.renewLease('lapsed', Date.now() - 1);
    await store.renewLease('renewed', Date.now() - 1);
    await store.renewLease('renewed', Date.now() + 60_000);
    expect(await other.readLeases()).toEqual(['renewed']);
  });

  describe("a channel's records", () => {
    const put = (sessionId: string, kind: ChannelRecord['kind'], channel = 'slack') =>
      store
        .recordsOf(channel)
        .update(`${sessionId} ${kind}`, () => ({ sessionId, kind, value: kind }));

    test('come back exactly, to their own channel only, until they are removed', async () => {
      const record = {
        sessionId: aSession().sessionId,
        kind: 'open',
        value: ['a\0b', '\ud800'],
      } as const;
      await store.recordsOf('slack').update('Key', () => record);
      const [slack, telegram] = [other.recordsOf('slack'), other.recordsOf('telegram')];
      expect(await slack.get('Key')).toEqual({ key: 'Key', ...record });
      for (const key of ['key', 'Key\0']) expect(await slack.get(key)).toBeUndefined();
      expect(await telegram.get('Key')).toBeUndefined();
      expect([await telegram.ofSession(record.sessionId), await telegram.openSessionIds()]).toEqual(
        [[], []],
      );

      await telegram.update('Key', () => undefined);
      expect(await slack.ofSession(record.sessionId)).toHaveLength(1);
      await slack.update('Key', () => undefined);
      expect(await slack.ofSession(record.sessionId)).toEqual([]);
    });

    test('lose none of the updates that race', async () => {
      const { sessionId } = aSession();
      const count = (one: Store) =>
        one.recordsOf('slack').update('count', (record) => ({
          sessionId,
          kind: 'aside',
          value: Number(record?.value ?? 0) + 1,
        }));
      await Promise.all(Array.from({ length: 10 }, () => [count(store), count(other)]).flat());
      expect((await store.recordsOf('slack').get('count'))?.value).toBe(20);
    });

    test('of a deleted session stay as open ones, except the asides', async () => {
      const [deleted, kept] = (await insertAll({}, {})) as [string, string];
      for (const sessionId of [deleted, kept])
        for (const kind of ['closed', 'aside'] as const) await put(sessionId, kind);
      const records = other.recordsOf('slack');
      expect(await records.openSessionIds()).toEqual([]);

      await store.delete(deleted);
      expect(await records.openSessionIds()).toEqual([deleted]);
      expect(await records.ofSession(deleted)).toMatchObject([{ kind: 'open', value: 'closed' }]);
      expect(await records.ofSession(kept)).toHaveLength(2);
    });

    test('that are asides go when their session expires', async () => {
      const [expired] = (await insertAll({ expiresAt: inHours(-1) })) as [string];
      await put(expired, 'aside');
      await (await open()).close();
      expect(await other.recordsOf('slack').ofSession(expired)).toEqual([]);
    });
  });

  test('hides an expired session, and sweeps it away with its images', async () => {
    const expired = aSession({ putToPerson: true, repeatKey: 'key', expiresAt: inHours(-1) });
    const { sessionId } = expired;
    await store.insert(expired, [image]);
    expect(await store.get(sessionId)).toBeUndefined();
    expect(await store.update(sessionId, retitled('x'))).toBeUndefined();
    expect(await store.list({ limit: 9 })).toEqual({ sessions: [] });
    expect([
      (await store.listWaitingPage({ limit: 500 })).sessions,
      await store.findByRepeatKey('key', { id: 'nobody' }),
    ]).toEqual([[], []]);
    expect([await store.count(), await store.countWaitingQuestions()]).toEqual([0, 0]);

    expect(await store.readImages(sessionId)).toEqual([]);

    await (await open()).close();
    expect(await store.insert({ ...expired, expiresAt: undefined })).toBe(true);
    expect(await store.readImages(sessionId)).toEqual([]);
    expect(await store.count()).toBe(1);
  });

  test("lets a new session take an expired one's id", async () => {
    const [sessionId] = await insertAll({ expiresAt: inHours(-1) });
    expect(await store.insert(aSession({ sessionId, title: 'New' }))).toBe(true);
    expect(await other.get(sessionId!)).toMatchObject({ title: 'New' });
  });

  test("tells of its own and others' changes, to those who watch them", async () => {
    const [watched, unwatched] = await insertAll({}, {});
    const all: unknown[] = [];
    const one: unknown[] = [];
    const stopAll = store.watch((id) => all.push(id));
    const stopOne = store.watch((id) => one.push(id), watched);
    await until(() => all.length > 0);
    await store.update(unwatched!, retitled('x'));
    await other.update(watched!, retitled('x'));
    await until(() => all.length === 3);
    expect(all).toEqual([undefined, unwatched, watched]);

    stopOne();
    await other.update(watched!, retitled('y'));
    await until(() => all.length === 4);
    expect(one).toEqual([undefined, watched]);
    stopAll();

    const again: unknown[] = [];
    const stopAgain = store.watch((id) => again.push(id));
    await until(() => again.length > 0);
    expect(again).toEqual([undefined]);
    stopAgain();
  });

  test('finishes its writes when it closes, and then refuses more', async () => {
    const writes = Array.from({ length: 30 }, () => store.insert(aSession()));
    await store.close();
    expect(await Promise.all(writes)).not.toContain(false);
    await expect(store.check()).rejects.toMatchObject({ code: 'store_unavailable' });
    store = await open();
    expect(await store.count()).toBe(30);
  });
});
