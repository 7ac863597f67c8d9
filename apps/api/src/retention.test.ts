import { statSync } from 'node:fs';
import { type Api, cleanUp, runAskfirst, startApi, until } from '@askfirst/testing';
import {
  answer,
  ask,
  bothDatabases,
  bytesIn,
  createSqlite,
  fileOf,
  type TestDatabase,
  withSettings,
} from './databases.fixture';

afterEach(cleanUp);

const total = async (api: Api) => (await api.agent('/api/sessions')).body.totalSessions;
const passDays = ({ sql }: TestDatabase, days: number) =>
  sql(`UPDATE session_rows SET written_at = written_at - ${days * 86_400_000}`);
const keeping = ({ sandbox }: TestDatabase, days?: number) =>
  withSettings(sandbox, days ? { ASKFIRST_KEEP_DAYS: `${days}` } : {});
const listedByCli = async (database: TestDatabase, days?: number) =>
  JSON.parse((await runAskfirst(keeping(database, days), 'sessions', '--json')).stdout)
    .totalSessions;

describe.each(bothDatabases(afterAll))('%s', (_name, create) => {
  test('by default only an untouched draft goes', async () => {
    const database = await create();
    const api = await startApi(withSettings(database.sandbox, { SESSION_TIMEOUT_MS: '5000' }));
    const generate = async () =>
      (await api.agent('/api/generate', { taskDescription: 'a shop' })).body.sessionId;
    await api.agent('/api/answer', {
      sessionId: await generate(),
      questionId: 'q1',
      answer: 'Mine',
    });
    await answer(api, await ask(api), 'Uncollected');
    await api.person('/inbox/decline', { sessionId: await ask(api) });
    await ask(api);
    const draft = await generate();
    await until(async () => (await api.agent(`/api/context/${draft}`)).status === 404);
    await passDays(database, 4000);
    // A shorter setting elsewhere changes nothing either.
    expect([await listedByCli(database), await listedByCli(database, 1)]).toEqual([4, 4]);
  });

  test("the API's days hold against the CLI's, and a new value applies to what is there", async () => {
    const database = await create();
    const api = await startApi(keeping(database, 365));
    await answer(api, await ask(api), 'Old');
    await passDays(database, 100);
    await answer(api, await ask(api), 'Newer');
    await passDays(database, 40);
    await api.stop('SIGTERM');
    expect([await listedByCli(database), await listedByCli(database, 1)]).toEqual([2, 2]);
    expect((await runAskfirst(keeping(database, 1), 'doctor')).stdout).toContain('for 365 days');

    const restarted = await startApi(keeping(database, 90));
    await until(async () => (await total(restarted)) < 2);
    expect(await listedByCli(database, 1)).toBe(1);
  });

  test("with no API, the CLI's own days count", async () => {
    const database = await create();
    await runAskfirst(database.sandbox, 'ask', 'Which port?', '--timeout', '1');
    await passDays(database, 40);
    expect([await listedByCli(database), await listedByCli(database, 41)]).toEqual([1, 1]);
    await listedByCli(database, 39);
    expect(await listedByCli(database)).toBe(0);
  });
});

test('a sweep leaves no word or image in the file, which shrinks', async () => {
  const database = await createSqlite();
  const { sandbox } = database;
  const api = await startApi(withSettings(sandbox, { ASKFIRST_RATE_LIMIT: '0' }));
  const png = (index: number) =>
    Buffer.concat([Buffer.from('89504e470d0a1a0a', 'hex'), Buffer.alloc(100_000, index)]);
  await Promise.all(
    Array.from({ length: 100 }, async (_, index) => {
      const images = [{ mimeType: 'image/png', data: png(index).toString('base64') }];
      await answer(api, await ask(api, 'Private words?'), 'Private words. '.repeat(index + 1), {
        images,
      });
    }),
  );
  await passDays(database, 2);
  await answer(api, await ask(api), 'Stays');
  await api.stop('SIGTERM');
  expect(statSync(fileOf(sandbox)).size).toBeGreaterThan(10_000_000);

  await startApi(keeping(database, 1));
  await until(() => !/Private words|iVBORw0KGg/.test(bytesIn(sandbox)));
  expect(await listedByCli(database)).toBe(1);
  expect(statSync(fileOf(sandbox)).size).toBeLessThan(200_000);
});
