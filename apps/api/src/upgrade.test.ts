// The fixtures are dumps of databases that the release with format 1 wrote through its API.
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { AGENT_KEY, cleanUp, runAskfirst, startApi, until, WORKSPACE } from '@askfirst/testing';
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

const format1 = (name: string) =>
  readFileSync(join(WORKSPACE, `apps/api/fixtures/format-1.${name}.sql`), 'utf8');

describe.each(bothDatabases(afterAll))('%s', (name, create) => {
  async function ofFormat1() {
    const database = await create();
    await database.sql(format1(name));
    await database.sql('UPDATE sessions SET expires_at = 1');
    return database;
  }

  test('all but an untouched draft outlive their old expiry, with names and images', async () => {
    const { sandbox } = await ofFormat1();
    const api = await startApi(withSettings(sandbox, { MCP_API_KEY: `ci:${AGENT_KEY}` }));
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
