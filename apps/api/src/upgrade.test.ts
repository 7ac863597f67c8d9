// The fixtures are database dumps and exports that the release with format 1 wrote, through REST or MCP.
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import {
  AGENT_KEY,
  type Api,
  cleanUp,
  connectHttp,
  createSandbox,
  preloading,
  runAskfirst,
  startApi,
  until,
  WORKSPACE,
} from '@askfirst/testing';
import {
  answer,
  ask,
  bothDatabases,
  bytesIn,
  createSqlite,
  fileOf,
  withSettings,
} from './databases.fixture';

afterEach(cleanUp);

const FIXTURES = join(WORKSPACE, 'apps/api/fixtures');
const format1 = (name: string, dump = 'format-1') =>
  readFileSync(join(FIXTURES, `${dump}.${name}.sql`), 'utf8');
const AS_CI = { MCP_API_KEY: `ci:${AGENT_KEY}` };

const idsByTitle = async (api: Api): Promise<Record<string, string>> =>
  Object.fromEntries(
    (await api.agent('/api/sessions')).body.sessions.map((one: any) => [
      one.taskDescription,
      one.sessionId,
    ]),
  );

async function expectUncollectedToReachWaits(api: Api) {
  const ids = await idsByTitle(api);
  const wait = async (title: string) =>
    (await api.agent('/api/wait', { sessionId: ids[title], seconds: 0 })).body;
  const uncollected = async (title: string) =>
    (await api.person(`/inbox/sessions/${ids[title]}`)).body.uncollected;
  const titles = ['Answered?', 'Corrected?', 'Declined?', 'Spent?'];
  expect(await Promise.all(titles.map(uncollected))).toEqual([1, 1, 1, 0]);

  const [answered, corrected, declined, spent] = await Promise.all(titles.map(wait));
  expect(answered.answers).toMatchObject([{ answer: 'Like this', answeredBy: 'ann' }]);
  expect(answered.answers[0].repeat).toBeUndefined();
  const image = await fetch(
    `${api.url}/api/context/${answered.sessionId}/images/${answered.answers[0].images[0].id}`,
    { headers: { authorization: `Bearer ${AGENT_KEY}` } },
  );
  expect(await image.text()).toContain('PNG');
  expect(corrected.answers).toMatchObject([{ answer: '8080', was: '80' }]);
  expect(declined).toMatchObject({ status: 'declined', reason: 'Ask ops', declinedBy: 'ann' });
  expect(spent.answers).toMatchObject([{ answer: 'yes', repeat: true }]);
  expect((await answer(api, spent.sessionId, 'no', { replace: true })).status).toBe(409);
  expect(await Promise.all(titles.map(uncollected))).toEqual([0, 0, 0, 0]);
}

describe.each(bothDatabases(afterAll))('%s', (name, create) => {
  async function ofFormat1() {
    const database = await create();
    await database.sql(format1(name));
    await database.sql('UPDATE sessions SET expires_at = 1');
    return database;
  }

  test('all but an untouched draft outlive their old expiry, with names and images', async () => {
    const { sandbox } = await ofFormat1();
    const api = await startApi(withSettings(sandbox, AS_CI));
    const { totalSessions, sessions } = (await api.agent('/api/sessions')).body;
    expect([totalSessions, sessions.length]).toEqual([4, 4]);
    const [open, declined, byPerson, byAgent] = await Promise.all(
      sessions.map(
        async ({ sessionId }: any) => (await api.agent(`/api/context/${sessionId}`)).body,
      ),
    );
    expect(byAgent.answers).toMatchObject([
      { answer: 'nul \0 and half \ud800 a pair', source: 'agent' },
    ]);
    expect(declined.status).toBe('declined');
    const image = await fetch(
      `${api.url}/api/context/${byPerson.sessionId}/images/${byPerson.answers[0].images[0].id}`,
      { headers: { authorization: `Bearer ${AGENT_KEY}` } },
    );
    expect(await image.text()).toContain('PNG');
    expect((await answer(api, open.sessionId, 'Yes')).status).toBe(200);
  });

  describe('what an MCP client had asked', () => {
    const dump = format1(name, 'format-1-mcp');
    async function asked() {
      const database = await create();
      await database.sql(dump);
      return { ...database, sandbox: withSettings(database.sandbox, AS_CI) };
    }

    test('reaches a repeat, unless it is an approval', async () => {
      // A repeat gets an answer only for an hour.
      const then = Date.parse(/"answeredAt":"(.+?)"/.exec(dump)![1]!) + 60_000;
      const clock = `const { now } = Date, by = ${then} - now(); Date.now = () => now() + by;`;
      const api = await startApi(preloading((await asked()).sandbox, clock));
      const ids = await idsByTitle(api);
      const agent = await connectHttp(api.url);
      const repeat = (text: string, more = {}, mode = 'later') =>
        agent.json('ask_questions', { mode, questions: [{ text, ...more }] });
      const choice = { options: ['80', '8080'], recommended: '80' };
      for (const [text, expected, more, mode] of [
        ['Open?', { open: ['q1'] }],
        ['Answered?', { answers: [{ answer: 'Like this' }] }],
        ['Declined?', { status: 'declined', reason: 'Ask ops' }],
        ['Assumed?', { open: ['q1'], answers: [{ source: 'assumed' }] }, choice, 'assume'],
        ['Corrected?', { answers: [{ answer: '8080', was: '80' }] }, choice, 'assume'],
      ] as const) {
        expect(await repeat(text, more, mode)).toMatchObject({ sessionId: ids[text], ...expected });
      }
      for (const text of ['Approved?', 'Spent?']) {
        expect((await repeat(text, { kind: 'confirm' })).answers).toEqual([]);
      }
    });

    test("reaches its conversation's log, which goes on from there", async () => {
      const api = await startApi((await asked()).sandbox);
      const path = `/api/conversations/${/"asker":\{"id":"(.+?)"/.exec(dump)![1]}/events`;
      await answer(api, (await idsByTitle(api))['Open?']!, 'Now');
      expect((await api.agent(path)).body.events).toMatchObject([
        { seq: 1, answer: 'Like this' },
        { seq: 2, answer: '8080', was: '80' },
        { seq: 3, declined: true, reason: 'Ask ops' },
        { seq: 4, answer: 'yes' },
        { seq: 5, answer: 'Now' },
      ]);
    });

    test('reaches a wait, even after a kill -9 in the middle of the migration', async () => {
      const { sandbox, sql } = await asked();
      // The last session is read when the tables are renamed and all others are converted.
      const dying = `const { parse } = JSON;
        JSON.parse = (text, ...rest) =>
          String(text).includes('"Approved?"') ? process.kill(process.pid, 'SIGKILL') : parse(text, ...rest);`;
      expect((await runAskfirst(preloading(sandbox, dying), 'sessions')).code).toBeNull();
      await sql('SELECT asker_id FROM whole_sessions');
      const api = await startApi(sandbox);
      expect((await api.agent('/api/sessions')).body.totalSessions).toBe(7);
      await expectUncollectedToReachWaits(api);
    });
  });

  test("each statement of format 1's server then fails, with advice", async () => {
    const { sandbox, sql } = await ofFormat1();
    expect((await runAskfirst(sandbox, 'sessions')).code).toBe(0);
    for (const statement of [
      "SELECT document FROM whole_sessions WHERE id = 'none'",
      'SELECT seq FROM sessions LIMIT 1',
      'DELETE FROM sessions WHERE expires_at <= 0',
      "UPDATE sessions SET state = '' WHERE id = 'none'",
      `INSERT INTO sessions (id, state, created_at, expires_at, project_dir, waiting_questions, undelivered)
       VALUES ('new', '{}', 0, 0, '', 0, 0) ON CONFLICT (id) DO NOTHING`,
      "INSERT INTO shared_values (name, document) VALUES ('new', 'null') ON CONFLICT DO NOTHING",
      "UPDATE shared_values SET document = '1' WHERE name = 'new'",
    ]) {
      await expect(sql(statement)).rejects.toThrow('askfirst was upgraded; restart this server');
    }
  });

  test('a running server writes nothing once a newer release has migrated', async () => {
    const { sandbox, setFormat } = await create();
    const api = await startApi(sandbox);
    const sessionId = await ask(api);
    await setFormat(99);
    expect((await answer(api, sessionId, 'Lost')).status).toBe(503);
    expect((await api.agent('/api/ask', { questions: [{ text: 'More?' }] })).status).toBe(503);
    expect((await api.agent('/health')).status).toBe(503);
    await until(() => api.output.stdout.includes('from a newer askfirst'));
    await setFormat(2);
    expect((await api.agent('/api/sessions')).body.totalSessions).toBe(1);
    expect((await api.agent(`/api/context/${sessionId}`)).body.answers).toEqual([]);
  });
});

test('the upgrade drops the text that format 1 left in free pages', async () => {
  const { sandbox, sql } = await createSqlite();
  await sql(format1('sqlite'));
  await sql(`INSERT INTO shared_values VALUES ('old', '${'left behind '.repeat(100_000)}')`);
  await sql('DELETE FROM shared_values');
  expect(bytesIn(sandbox).includes('left behind')).toBe(true);
  expect((await runAskfirst(sandbox, 'sessions')).stdout).toContain('Answered by an agent');
  expect(bytesIn(sandbox).includes('left behind')).toBe(false);
  expect(statSync(fileOf(sandbox)).size).toBeLessThan(200_000);
});

test("the answers and declines that the release's export left uncollected reach a wait", async () => {
  const sandbox = createSandbox(AS_CI);
  expect((await runAskfirst(sandbox, 'import', join(FIXTURES, 'export-1'))).code).toBe(0);
  await expectUncollectedToReachWaits(await startApi(sandbox));
});
