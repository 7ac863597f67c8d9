import { inspect } from 'node:util';
import {
  cleanUp,
  DATABASE_PASSWORD,
  findPostgres,
  onCleanUp,
  type Postgres,
  startPostgres,
  startRelay,
  until,
} from '@askfirst/testing';
import { openPostgresStore } from '../index';
import { aSession, retitled } from '../session.fixture';

const UNAVAILABLE = { code: 'store_unavailable' };

(findPostgres() ? describe : describe.skip)('PostgreSQL', () => {
  let postgres: Postgres;
  let url: string;
  beforeAll(async () => void (postgres = await startPostgres()));
  beforeEach(async () => void (url = await postgres.createDatabase()));
  afterEach(cleanUp);
  afterAll(() => postgres.remove());

  async function open(at = url) {
    const store = await openPostgresStore(at);
    onCleanUp(store.close);
    return store;
  }

  test('stores that start together migrate once, beside tables of the same names', async () => {
    await postgres.sql(url, "CREATE TABLE sessions AS SELECT 'theirs' AS owner");
    const stores = await Promise.all(Array.from({ length: 8 }, () => open()));
    await Promise.all(stores.map((store) => store.insert(aSession())));
    expect(await stores[0]!.count()).toBe(8);
    expect(await postgres.sql(url, 'SELECT * FROM askfirst.format')).toBe('2');
    expect(await postgres.sql(url, 'SELECT * FROM public.sessions')).toBe('theirs');
  });

  test('needs no right but a schema of its own', async () => {
    await postgres.sql(
      url,
      "CREATE USER app PASSWORD 'p'; CREATE SCHEMA askfirst AUTHORIZATION app",
    );
    const store = await open(url.replace(/\/\/.*@/, '//app:p@'));
    expect(await store.insert(aSession())).toBe(true);
  });

  test('refuses a newer database and leaves it as it was', async () => {
    await open();
    await postgres.sql(url, 'UPDATE askfirst.format SET version = 99');
    await expect(open()).rejects.toThrow('from a newer askfirst');
    expect(await postgres.sql(url, 'SELECT * FROM askfirst.format')).toBe('99');
  });

  test('refuses an encoding that cannot hold every answer', async () => {
    const latin = await postgres.createDatabase("ENCODING 'LATIN1' TEMPLATE template0");
    await expect(open(latin)).rejects.toThrow('encoding is LATIN1');
  });

  test('says why it cannot open a database, without the password', async () => {
    for (const [wrong, cause] of [
      [url.replace('@', 'x@'), 'password authentication failed'],
      [`${url}_none`, 'does not exist'],
    ]) {
      const error = await open(wrong).catch((error) => error);
      expect(error).toMatchObject({ ...UNAVAILABLE, message: expect.stringContaining(cause!) });
      expect(inspect(error, { depth: null })).not.toContain(DATABASE_PASSWORD);
    }
  });

  test('fails while the server is down, and then catches up by itself', async () => {
    const store = await open();
    const session = aSession();
    await store.insert(session);
    const told: unknown[] = [];
    store.watch((id) => told.push(id));
    await until(() => told.length === 1);

    await postgres.stop('crash');
    await expect(store.insert(aSession())).rejects.toMatchObject(UNAVAILABLE);
    await postgres.start();
    await until(() => told.length === 2);
    await store.update(session.sessionId, retitled('After'));
    await until(() => told.length === 3);
    expect(told).toEqual([undefined, undefined, session.sessionId]);
    expect(await store.count()).toBe(1);
  });

  test('refuses a whole queue when the network goes silent, and listens anew', async () => {
    const relay = await startRelay(url);
    const store = await open(relay.url);
    const told: unknown[] = [];
    store.watch((id) => told.push(id));
    await until(() => told.length === 1);
    await store.check();

    relay.cut();
    // Ten at a time, each until its own time-out, these would outlast the test.
    const writes = Array.from({ length: 500 }, () => store.insert(aSession()).catch((e) => e.code));
    expect(new Set(await Promise.all(writes))).toEqual(new Set(['store_unavailable']));
    relay.mend();
    await until(() => told.length === 2);
    expect(await store.count()).toBe(0);
  });
});
