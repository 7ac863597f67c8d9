import { basename } from 'node:path';
import { allPages } from '@askfirst/protocol';
import {
  AGENT_KEY,
  type Api,
  callWith,
  cleanUp,
  connectHttp,
  connectStdio,
  createSandbox,
  INBOX_KEY,
  runAskfirst,
  startApi,
} from '@askfirst/testing';
import { answer, ask, bothDatabases, withSettings } from './databases.fixture';

afterEach(cleanUp);

const OTHER_KEY = 'another-agents-key-for-tests';
const TOKEN = `ghp_${'a1B2c3'.repeat(6)}`;

const find = async (api: Api, path: string, query: Record<string, string>) =>
  (await api.person(`${path}?${new URLSearchParams(query)}`)).body;
const idsIn = ({ sessions }: any): string[] => sessions.map(({ sessionId }: any) => sessionId);
const passagesIn = ({ sessions }: any): string[] =>
  sessions.map(({ match }: any) => `${match.before}[${match.text}]${match.after}`);

describe.each(bothDatabases(afterAll))('%s', (_name, create) => {
  test('among 300 answered sessions, a word finds the second question of a batch, its answer or its note', async () => {
    const api = await startApi((await create()).sandbox);
    const questions = [{ text: 'Which port?' }, { text: 'Keep src/Auth/login_form.ts?' }];
    const { sessionId } = (await api.agent('/api/ask', { questions, project: 'Shop' })).body;
    await api.person('/inbox/answers', {
      sessionId,
      answers: [
        { questionId: 'q1', answer: '8080' },
        { questionId: 'q2', answer: '二段階認証を使う', note: 'As in MÜNCHEN, 100% "sure"' },
      ],
    });
    const others = await Promise.all(Array.from({ length: 300 }, () => ask(api)));
    await Promise.all(others.map((id) => answer(api, id, 'Any free port')));

    const history = (query: Record<string, string>) => find(api, '/inbox/history', query);
    for (const [q, passage] of Object.entries({
      'auth/LOGIN_': 'Keep src/[Auth/login_]form.ts?',
      認証: '二段階[認証]を使う',
      段: '二[段]階認証を使う',
      ünch: 'As in M[ÜNCH]EN, 100% "sure"',
      '0% "s': 'As in MÜNCHEN, 10[0%] "sure"',
      'keep 808': '[808]0',
    })) {
      const found = await history({ q });
      expect([q, idsIn(found), passagesIn(found)]).toEqual([q, [sessionId], [passage]]);
    }
    for (const q of ['keep okapi', '%%', 'a_y', 'okapi OR port', '*', "'", '\0'])
      expect([q, idsIn(await history({ q }))]).toEqual([q, []]);
    expect(idsIn(await history({ q: 'port', project: 'shop' }))).toEqual([sessionId]);
    expect(idsIn(await history({ project: 'SHOP' }))).toEqual([sessionId]);
    expect(idsIn(await history({ project: 'sho' }))).toEqual([]);
    const all = await allPages((cursor = '') => history({ q: 'free', cursor }));
    expect(idsIn({ sessions: all }).sort()).toEqual(others.sort());
    expect((await api.person('/inbox/history?q=a&cursor=1_1')).status).toBe(400);
    expect((await api.person(`/inbox/history?q=${'a'.repeat(1001)}`)).status).toBe(400);

    const headers = { authorization: `Bearer ${INBOX_KEY}` };
    await fetch(`${api.url}/inbox/sessions/${sessionId}`, { method: 'DELETE', headers });
    expect((await history({ q: '認証' })).sessions).toEqual([]);
  });

  test('a session is found among those that wait, and once answered in the history', async () => {
    const api = await startApi((await create()).sandbox);
    const ids = [await ask(api, 'An okapi?'), await ask(api, 'Two okapis?')];
    const both = async () =>
      Promise.all(
        ['/inbox/sessions', '/inbox/history'].map(async (path) =>
          idsIn(await find(api, path, { q: 'okapi' })),
        ),
      );
    expect(await both()).toEqual([ids, []]);
    await answer(api, ids[0]!, 'One');
    expect(await both()).toEqual([[ids[1]], [ids[0]]]);
  });

  test("an agent finds its own key's sessions, and no credential", async () => {
    const keys = { MCP_API_KEY: `ci:${AGENT_KEY},other:${OTHER_KEY}` };
    const api = await startApi(withSettings((await create()).sandbox, keys));
    const sessionId = await ask(api, 'How do I deploy?');
    await answer(api, sessionId, `Use okapi with ${TOKEN}`);

    const agent = await connectHttp(api.url);
    expect(passagesIn(await agent.json('list_sessions', { search: 'OKAPI' }))).toEqual([
      'Use [okapi] with (a credential)',
    ]);
    expect((await agent.json('list_sessions', { search: 'ghp_a1' })).sessions).toEqual([]);
    expect(idsIn(await find(api, '/inbox/history', { q: 'ghp_a1' }))).toEqual([sessionId]);
    expect(idsIn((await api.agent('/api/sessions?q=okapi')).body)).toEqual([sessionId]);
    expect(idsIn((await callWith(api.url, OTHER_KEY)('/api/sessions?q=okapi')).body)).toEqual([]);
  });
});

test('the CLI searches every project, here or on a server, and a stdio agent only its own', async () => {
  const shop = createSandbox({ ASKFIRST_SURFACE: 'inbox' }, { 'package.json': '{}' });
  const blog = { ...shop, cwd: createSandbox({}, { 'package.json': '{}' }).cwd };
  const [agent, other] = [await connectStdio(shop), await connectStdio(blog)];
  const askLater = (one: typeof agent, text: string) =>
    one.json('ask_questions', { questions: [{ text }], mode: 'later' });
  const { sessionId } = await askLater(agent, 'Which \u001b[2Jokapi?');
  await askLater(other, 'Another okapi?');
  expect(idsIn(await agent.json('list_sessions', { search: 'okapi' }))).toEqual([sessionId]);

  const api = await startApi(shop);
  const remote = createSandbox({ ASKFIRST_SERVER: api.url, ASKFIRST_INBOX_KEY: INBOX_KEY });
  for (const sandbox of [shop, remote]) {
    const search = async (...flags: string[]) =>
      (await runAskfirst(sandbox, 'sessions', '--search', ...flags)).stdout;
    expect(await search('OKAP')).toMatch(
      /Another «okap»i\?\n.*\n {4}Which ⟨U\+001B⟩\[2J«okap»i\?\n$/,
    );
    for (const project of [basename(shop.cwd), shop.cwd])
      expect(idsIn(JSON.parse(await search('okapi', '--project', project, '--json')))).toEqual([
        sessionId,
      ]);
    expect(await search('zebra')).toBe('No session matches.\n');
  }
});
