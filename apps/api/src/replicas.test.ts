import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  AGENT_KEY,
  type Api,
  callWith,
  cleanUp,
  connectStdio,
  createSandbox,
  DATABASE_PASSWORD,
  findPostgres,
  INBOX_KEY,
  type Postgres,
  runAskfirst,
  scratchFolder,
  startApi,
  startPostgres,
  startRelay,
  startWebhookListener,
  until,
} from '@askfirst/testing';

const QUESTION = { questions: [{ text: 'Which port?' }] };
const UNAVAILABLE = { status: 503, body: { code: 'store_unavailable' } };
const answer = (sessionId: string, text: string, more = {}) => ({
  sessionId,
  answers: [{ questionId: 'q1', answer: text, ...more }],
});
const ask = async (api: Api): Promise<string> =>
  (await api.agent('/api/ask', QUESTION)).body.sessionId;
const untilWaitedOn = (api: Api, sessionId: string) =>
  until(async () => (await api.person(`/inbox/sessions/${sessionId}`)).body.waiting);

(findPostgres() ? describe : describe.skip)('on PostgreSQL', () => {
  let postgres: Postgres;
  let url: string;
  beforeAll(async () => void (postgres = await startPostgres()));
  beforeEach(async () => {
    await postgres.start();
    url = await postgres.createDatabase();
  });
  afterEach(cleanUp);
  afterAll(() => postgres.remove());

  const sandbox = (env = {}) => createSandbox({ ASKFIRST_DATABASE_URL: url, ...env });
  const replica = (env = {}) => startApi(sandbox(env));

  test('a question is asked on one replica, answered on a second and awaited on a third', async () => {
    const keys = { MCP_API_KEY: `ci:${AGENT_KEY}`, ASKFIRST_INBOX_KEY: `on-call:${INBOX_KEY}` };
    const [first, second, third] = await Promise.all([replica(keys), replica(keys), replica(keys)]);
    const sessionId = await ask(first);
    await first.stop('SIGKILL');
    const waiting = third.agent('/api/wait', { sessionId });
    await untilWaitedOn(second, sessionId);
    await second.person('/inbox/answers', answer(sessionId, '8080'));
    expect((await waiting).body.answers).toMatchObject([{ answer: '8080', answeredBy: 'on-call' }]);
    expect((await third.agent(`/api/context/${sessionId}`)).body.askedBy).toBe('ci');
  });

  test('of two people who answer at once on two replicas one wins and the other is told, 200 times', async () => {
    const keys = { ASKFIRST_INBOX_KEY: 'on-call:long-key-of-on-call,design:long-key-of-design' };
    const [one, other] = await Promise.all([replica(keys), replica(keys)]);
    for (let round = 0; round < 200; round += 1) {
      const sessionId = await ask(one);
      const replies = await Promise.all([
        callWith(one.url, 'long-key-of-on-call')('/inbox/answers', answer(sessionId, 'on-call')),
        callWith(other.url, 'long-key-of-design')('/inbox/answers', answer(sessionId, 'design')),
      ]);
      expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
      const winner = replies[0].status === 200 ? 'on-call' : 'design';
      for (const { body } of [...replies, await other.agent(`/api/context/${sessionId}`)]) {
        expect(body.answers).toMatchObject([{ answer: winner, answeredBy: winner }]);
      }
    }
  });

  test('replicas share the rate limit, and one of them sends each webhook message', async () => {
    const webhook = await startWebhookListener();
    const env = { ASKFIRST_RATE_LIMIT: '10', ASKFIRST_WEBHOOK_URL: webhook.url };
    const replicas = await Promise.all([replica(env), replica(env)]);
    const replies = await Promise.all(
      Array.from({ length: 30 }, (_, index) => replicas[index % 2]!.agent('/api/ask', QUESTION)),
    );
    const made = replies.flatMap(({ body }) => body.sessionId ?? []);
    expect(made).toHaveLength(10);
    expect(replies.filter(({ status }) => status === 429)).toHaveLength(20);
    await webhook.untilPosts(10);
    await Promise.all(replicas.map(({ stop }) => stop('SIGTERM')));
    expect(webhook.posts.map(({ body }) => body.sessionId).sort()).toEqual(made.sort());
  });

  test('with the database down a write gets 503, and a waiting call outlasts it', async () => {
    const api = await replica();
    const [patient, hasty] = [await ask(api), await ask(api)];
    const patientWait = api.agent('/api/wait', { sessionId: patient });
    await untilWaitedOn(api, patient);
    const hastyWait = api.agent('/api/wait', { sessionId: hasty, seconds: 3 });
    await untilWaitedOn(api, hasty);

    await postgres.stop('crash');
    expect(await api.person('/inbox/answers', answer(patient, 'lost'))).toMatchObject(UNAVAILABLE);
    expect(await api.agent('/api/ask', QUESTION)).toMatchObject(UNAVAILABLE);
    expect(await api.agent('/health')).toMatchObject(UNAVAILABLE);
    const headers = { authorization: `Bearer ${AGENT_KEY}` };
    expect(await (await fetch(`${api.url}/metrics`, { headers })).text()).toMatch(
      /^askfirst_store_up 0$/m,
    );
    expect((await hastyWait).body).toMatchObject({
      sessionId: hasty,
      status: 'pending',
      open: ['q1'],
      next: expect.stringContaining('store is unavailable'),
    });

    await postgres.start();
    expect((await api.agent('/health')).status).toBe(200);
    expect((await api.person('/inbox/answers', answer(patient, 'kept'))).status).toBe(200);
    expect((await patientWait).body.answers).toMatchObject([{ answer: 'kept' }]);
    expect(JSON.stringify(await api.stop('SIGTERM'))).not.toContain(DATABASE_PASSWORD);
  });

  test('a database that hangs gives 503 too', async () => {
    const relay = await startRelay(url);
    const api = await replica({ ASKFIRST_DATABASE_URL: relay.url });
    await ask(api);
    relay.cut();
    expect(
      await Promise.all([api.agent('/health'), api.agent('/api/ask', QUESTION)]),
    ).toMatchObject([UNAVAILABLE, UNAVAILABLE]);
    relay.mend();
    await until(async () => (await api.agent('/health')).status === 200);
    expect((await api.agent('/api/sessions')).body.totalSessions).toBe(1);
  });

  test('a write that the database refuses is not acknowledged, and its row is not logged', async () => {
    const api = await replica();
    const sessionId = await ask(api);
    const table = 'ALTER TABLE askfirst.session_rows';
    await postgres.sql(url, `${table} ADD CONSTRAINT no_room CHECK (false) NOT VALID`);
    expect(await api.person('/inbox/answers', answer(sessionId, 'x'))).toMatchObject(UNAVAILABLE);
    await postgres.sql(url, `${table} DROP CONSTRAINT no_room`);
    expect((await api.person('/inbox/answers', answer(sessionId, 'y'))).status).toBe(200);
    expect((await api.stop('SIGTERM')).stdout).not.toContain('Failing row');
  });

  test('the API makes up no key, and no error shows a part of the password', async () => {
    const keyless = sandbox({ MCP_API_KEY: AGENT_KEY, PORT: '0' });
    expect(await runAskfirst(keyless, 'http')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('must both be set'),
    });
    expect(readdirSync(keyless.cwd)).toEqual([]);

    for (const password of ['hunter2', 'hunter2/x', `p@127.0.0.1:${postgres.port}/hunter2`]) {
      const env = { ASKFIRST_DATABASE_URL: url.replace(DATABASE_PASSWORD, password) };
      const { code, stdout, stderr } = await runAskfirst(sandbox(env), 'sessions');
      expect([code, stderr]).toEqual([1, expect.stringContaining('ASKFIRST_DATABASE_URL')]);
      expect(stdout + stderr).not.toContain('hunter2');
    }
  });

  test("a stdio server connects at its first call, and shares the API's inbox", async () => {
    const agent = await connectStdio(sandbox({ ASKFIRST_SURFACE: 'inbox' }));
    await agent.listTools();
    expect(await postgres.sql(url, "SELECT to_regnamespace('askfirst')")).toBe('');
    const asking = agent.json('ask_questions', QUESTION);
    const api = await replica();
    const { sessionId } = await until(
      async () => (await api.person('/inbox/sessions')).body.sessions[0],
    );
    await api.person('/inbox/answers', answer(sessionId, '8080'));
    expect((await asking).answers).toMatchObject([{ answer: '8080' }]);
  });

  test('sessions move whole from SQLite by export and import, and on by pg_dump', async () => {
    const local = createSandbox({ ASKFIRST_INBOX_KEY: `on-call:${INBOX_KEY}` });
    const api = await startApi(local);
    const images = [{ mimeType: 'image/png', data: 'iVBORw0KGgoAAAAN' }];
    const [answered, declined] = [await ask(api), await ask(api)];
    await api.person('/inbox/answers', answer(answered, ' 東京\0\n', { note: 'for now', images }));
    await api.person('/inbox/decline', { sessionId: declined, reason: 'Not mine' });
    const assumed = [{ text: 'Which host?', recommended: 'localhost' }];
    await api.agent('/api/ask', { mode: 'assume', questions: assumed });
    const { sessionId } = (await api.agent('/api/generate', { taskDescription: 'a shop' })).body;
    await api.agent('/api/answer', { sessionId, questionId: 'q1', answer: 'Mine' });

    const exportFrom = async (from: typeof local) => {
      const folder = scratchFolder();
      await runAskfirst(from, 'export', folder);
      const read = (name: string) => JSON.parse(readFileSync(join(folder, name), 'utf8'));
      return { folder, files: readdirSync(folder).map(read) };
    };
    const before = await exportFrom(local);
    const sources = before.files.flatMap(({ answers }) => answers.map((one: any) => one.source));
    expect(sources.sort()).toEqual(['agent', 'assumed', 'person']);
    expect(before.files.find((file) => file.sessionId === answered)).toMatchObject({
      answers: [{ answer: ' 東京\0\n', note: 'for now', answeredBy: 'on-call' }],
      images,
    });
    const whole = before.files.map((file) => ({ ...file, imported: true }));

    expect((await runAskfirst(sandbox(), 'import', before.folder)).stdout).toContain('4 sessions');
    expect((await exportFrom(sandbox())).files).toEqual(whole);

    await postgres.run('pg_dump', '--format=custom', '--schema=askfirst', '--file=dump', url);
    url = await postgres.createDatabase();
    await postgres.run('pg_restore', '--no-owner', `--dbname=${url}`, 'dump');
    expect((await exportFrom(sandbox())).files).toEqual(whole);
    expect(await ask(await replica())).toMatch(/^session_/);

    // As under Compose, where the database is not empty.
    const over = ['--clean', '--if-exists', '--single-transaction'];
    await postgres.run('pg_restore', ...over, `--dbname=${url}`, 'dump');
    expect((await exportFrom(sandbox())).files).toEqual(whole);
  });
});
