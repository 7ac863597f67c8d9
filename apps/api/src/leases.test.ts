// Waiting calls whose process, session or clock gives way.
import {
  type Api,
  cleanUp,
  connectHttp,
  findPostgres,
  preloading,
  startApi,
  until,
} from '@askfirst/testing';
import Database from 'libsql';
import {
  answer,
  ask,
  bothDatabases,
  createSqlite,
  fileOf,
  withSettings,
} from './databases.fixture';

afterEach(cleanUp);

const DAY_MS = 86_400_000;
const databases = new Map(bothDatabases(afterAll));

/** SIGUSR2 moves the wall clock, and the program says so. */
const jumping = (milliseconds: number) => `
  const now = Date.now;
  process.on('SIGUSR2', () => {
    Date.now = () => now() + ${milliseconds};
    console.error('jumped');
  });`;

/** Every interval is 200 times shorter, and the program says when one of a minute has passed. */
const HURRIED = `
  const every = setInterval;
  globalThis.setInterval = (step, ms, ...rest) => every(step, ms / 200, ...rest);
  setInterval(() => console.error('minute'), 60_000).unref();`;

async function jump({ child, output }: Api) {
  child.kill('SIGUSR2');
  await until(() => output.stderr.includes('jumped'), 'the jump');
}

const callOn = async (api: Api, sessionId: string) =>
  (await api.person(`/inbox/sessions/${sessionId}`)).body.waiting;

async function startWaiting(api: Api, seconds: number) {
  const sessionId = await ask(api);
  const reply = api.agent('/api/wait', { sessionId, seconds });
  // A test may end the server first.
  reply.catch(() => undefined);
  await until(() => callOn(api, sessionId), 'the call');
  return { sessionId, reply };
}

(findPostgres() ? test : test.skip)(
  "a frozen or killed replica's paused call stops counting, and a live one's does not",
  async () => {
    const { sandbox } = await databases.get('postgres')!();
    // On a machine of its own, so that only its lease can tell of it.
    const elsewhere = (name: string) =>
      startApi(
        preloading(
          withSettings(sandbox, { ASKFIRST_HOME: `${sandbox.home}-${name}` }),
          `require('node:os').hostname = () => '${name}'; require('node:module').syncBuiltinESMExports();`,
        ),
      );
    const reader = await startApi(sandbox);
    const replicas = await Promise.all(['live', 'frozen', 'killed'].map(elsewhere));
    const ids: string[] = [];
    for (const replica of replicas) {
      const { sessionId } = await startWaiting(replica, 300);
      await reader.person('/inbox/pause', { sessionId, paused: true });
      ids.push(sessionId);
    }
    const counted = () => Promise.all(ids.map(async (id) => !!(await callOn(reader, id))));
    const [, frozen, killed] = replicas;
    frozen!.child.kill('SIGSTOP');
    await killed!.stop();
    expect(await counted()).toEqual([true, true, true]);

    await until(async () => !(await counted()).slice(1).includes(true), 'the leases to end');
    expect(await counted()).toEqual([true, false, false]);
    frozen!.child.kill('SIGCONT');
    await until(() => callOn(reader, ids[1]!), 'the thawed replica to renew its lease');
  },
);

test.each([...databases])('a wait ends when its session is swept, on %s', async (_name, create) => {
  const { sandbox, sql } = await create();
  const keeping = withSettings(sandbox, { ASKFIRST_KEEP_DAYS: '1' });
  const { reply } = await startWaiting(await startApi(preloading(keeping, HURRIED)), 300);
  await sql(`UPDATE session_rows SET written_at = written_at - ${2 * DAY_MS}`);
  expect(await reply).toMatchObject({
    status: 404,
    body: { error: expect.stringContaining('not consent') },
  });
});

test.each([
  ['forward', DAY_MS, 300],
  ['back', -DAY_MS, 3],
])('a wait ends when the clock jumps %s, and the question stays', async (_way, by, seconds) => {
  const api = await startApi(preloading((await createSqlite()).sandbox, jumping(by)));
  const { sessionId, reply } = await startWaiting(api, seconds);
  await jump(api);
  expect((await reply).body).toMatchObject({ status: 'pending', open: ['q1'] });
  await answer(api, sessionId, '8080');
  expect((await api.agent('/api/wait', { sessionId })).body.answers).toMatchObject([
    { answer: '8080' },
  ]);
});

test('a server writes while a call waits, and nothing once it is idle', async () => {
  const { sandbox } = await createSqlite();
  const api = await startApi(preloading(sandbox, HURRIED));
  const database = new Database(fileOf(sandbox), { timeout: 20_000 });
  const read = (query: string) => JSON.stringify(database.prepare(query).raw().all());
  const minutes = async (count: number) => {
    const passed = () => api.output.stderr.split('minute').length;
    const end = passed() + count;
    await until(() => passed() >= end, `${count} minutes`);
  };
  await connectHttp(api.url);
  await ask(api, 'Still open?');
  const { sessionId, reply } = await startWaiting(api, 300);
  await until(() => read('SELECT holder FROM leases') !== '[]', 'the lease');
  await answer(api, sessionId, '8080');
  await reply;
  await minutes(1);

  const before = read('PRAGMA data_version');
  await minutes(4);
  expect(read('PRAGMA data_version')).toBe(before);
  database.close();
});
