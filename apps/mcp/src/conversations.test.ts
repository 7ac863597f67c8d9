// Which chat gets what a person sends, and how often.
import { join } from 'node:path';
import {
  cleanUp,
  connectStdio,
  createSandbox,
  LAUNCHER,
  preloading,
  runAskfirst,
  startApi,
  startProgram,
} from '@askfirst/testing';
import Database from 'libsql';
import { assuming, DEPLOY, later, personAt, PORT, startChat } from './chats.fixture';

afterEach(cleanUp);

const thread = (threadId: string) => ({ meta: { threadId } });

test.each(['2025', '2026'] as const)(
  'two chats on one server ask the same, and each gets its own answer, in %s',
  async (revision) => {
    const { agent, person } = await startChat({ revision });
    const one = await agent.json('ask_questions', later(DEPLOY), thread('one'));
    const other = await agent.json('ask_questions', later(DEPLOY), thread('other'));
    expect(other.sessionId).not.toBe(one.sessionId);

    await person.answer(one.sessionId, 'yes');
    expect(await agent.json('ask_questions', later(DEPLOY), thread('other'))).toEqual(other);
    await person.answer(other.sessionId, 'no');
    expect((await agent.json('list_sessions')).updates).toBeUndefined();
    expect((await agent.json('list_sessions', {}, thread('other'))).updates).toMatchObject([
      { sessionId: other.sessionId, answer: 'no', seq: 1 },
    ]);
    // A hook's argument comes before the client's name for the chat.
    const named = await agent.json('list_sessions', { conversationId: 'one' }, thread('other'));
    expect(named.updates).toMatchObject([{ sessionId: one.sessionId, answer: 'yes', seq: 1 }]);
    expect((await agent.json('list_sessions', {}, thread('one'))).updates).toBeUndefined();
  },
);

test("another caller's read spends an answer, and the asker still gets it, once", async () => {
  const { agent, api, person } = await startChat();
  const { sessionId } = await agent.json('ask_questions', later(DEPLOY));
  await person.answer(sessionId, 'yes');
  const [first] = (await api.agent('/api/wait', { sessionId })).body.answers;
  expect([first.answer, first.repeat]).toEqual(['yes', undefined]);

  const again = await agent.json('ask_questions', later(DEPLOY));
  expect(again).toMatchObject({
    status: 'pending',
    answers: [],
    updates: [{ sessionId, answer: 'yes', repeat: true }],
    aboutNews: expect.stringContaining('do not act on it twice'),
  });
  expect((await agent.json('list_sessions')).updates).toBeUndefined();
});

test('when one of several writes fails, each answer still arrives, once', async () => {
  const { sandbox, agent, person } = await startChat();
  const ids: string[] = [];
  for (const text of ['One?', 'Two?', 'Three?']) {
    ids.push((await agent.json('ask_questions', later({ text }))).sessionId);
  }
  for (const [index, sessionId] of ids.entries()) await person.answer(sessionId, `${index}`);
  const database = new Database(join(sandbox.home, 'askfirst.db'), { timeout: 20_000 });
  const news = async () =>
    (await agent.json('list_sessions')).updates?.map(({ answer, repeat }: any) => [answer, repeat]);

  database.exec(`CREATE TRIGGER refuse BEFORE UPDATE ON session_rows WHEN OLD.id = '${ids[1]}'
    BEGIN SELECT RAISE(ABORT, 'refused'); END`);
  expect(await news()).toEqual([
    ['0', undefined],
    ['2', undefined],
  ]);
  database.exec('DROP TRIGGER refuse');
  database.close();
  expect(await news()).toEqual([['1', undefined]]);
  expect(await news()).toBeUndefined();
});

test('a declined assumption comes as an update, with one instruction', async () => {
  const { agent, person } = await startChat();
  const { sessionId } = await agent.json('ask_questions', assuming(PORT));
  await person.decline(sessionId, 'Ask ops');
  expect(await agent.json('list_sessions')).toMatchObject({
    updates: [{ sessionId, answer: null, declined: true, reason: 'Ask ops', was: '80' }],
    aboutNews: expect.stringContaining('stop working from any assumption'),
  });
  const { next } = await agent.json('wait_for_answers', { sessionId });
  expect(next).toContain('Stop working from the assumption for q1');
  expect(next).not.toMatch(/may go on|Go on/);
});

describe('ask_user', () => {
  const REPORT = { projectName: 'shop', message: 'Ship it?' };
  const textsOf = ({ content }: any): string[] => content.map(({ text }: any) => text);

  test('brings updates, messages and who answered, in a further block', async () => {
    const keys = { ASKFIRST_INBOX_KEY: 'ann:inbox-key-for-tests' };
    const { agent, person } = await startChat({}, keys);
    const { sessionId } = await agent.json('ask_questions', later(PORT));
    await person.answer(sessionId, '8080');
    const reply = agent.call('ask_user', REPORT);
    await person.answer(await person.untilAwaited(REPORT.message), 'Ship');
    const [text, block = ''] = textsOf(await reply);
    expect(text).toBe('User replied: Ship');
    expect(JSON.parse(block)).toMatchObject({
      answeredBy: 'ann',
      updates: [{ sessionId, answer: '8080' }],
    });

    const second = agent.call('ask_user', REPORT);
    await person.tell(await person.untilAwaited(REPORT.message), 'Which version?');
    const texts = textsOf(await second);
    expect(texts[0]).toContain('They sent a message, and the question stays open');
    expect(JSON.parse(texts.at(-1)!).messages).toMatchObject([
      { text: 'Which version?', from: 'ann' },
    ]);
  });

  test('says so if someone else was handed its reply first', async () => {
    const { sandbox, agent, api, person } = await startChat();
    const reply = agent.call('ask_user', REPORT);
    const sessionId = await person.untilAwaited(REPORT.message);
    // Under the write lock, so that the server cannot freeze while it holds that.
    const database = new Database(join(sandbox.home, 'askfirst.db'), { timeout: 20_000 });
    database.exec('BEGIN IMMEDIATE');
    process.kill(agent.pid!, 'SIGSTOP');
    database.exec('ROLLBACK');
    database.close();
    try {
      await person.answer(sessionId, 'Yes');
      await api.agent('/api/wait', { sessionId });
    } finally {
      process.kill(agent.pid!, 'SIGCONT');
    }
    expect(textsOf(await reply)).toEqual([
      'User replied: Yes',
      expect.stringContaining('do not act on it twice'),
    ]);
  });
});

describe('after a restart', () => {
  test('a correction reaches the next process of that client in that project, and no other', async () => {
    const { sandbox, agent, person } = await startChat();
    const { sessionId } = await agent.json('ask_questions', assuming(PORT));
    const [next, otherClient, otherProject] = await Promise.all([
      connectStdio(sandbox),
      connectStdio(sandbox, { name: 'another-agent' }),
      connectStdio({ ...sandbox, cwd: createSandbox().cwd }),
    ]);
    await person.answer(sessionId, '8080');
    expect((await next.json('list_sessions')).updates).toBeUndefined();

    await agent.kill();
    expect((await otherClient.json('list_sessions')).updates).toBeUndefined();
    expect((await otherProject.json('list_sessions')).updates).toBeUndefined();
    expect((await next.json('list_sessions', {}, thread('named'))).updates).toBeUndefined();
    expect((await next.json('list_sessions')).updates).toMatchObject([
      { sessionId, answer: '8080', was: '80' },
    ]);
    expect((await next.json('list_sessions')).updates).toBeUndefined();
  });

  test('a correction does not take an open approval along to a process that never asked it', async () => {
    const { sandbox, agent, person } = await startChat();
    const { sessionId } = await agent.json('ask_questions', assuming(PORT, DEPLOY));
    await agent.kill();
    await person.answer(sessionId, '8080');
    const next = await connectStdio(sandbox);
    await next.json('list_sessions');
    await person.answer(sessionId, 'yes', { questionId: 'q2' });
    expect((await next.json('list_sessions')).updates).toBeUndefined();
  });

  /** Dies with a result that holds updates on its way out, so before the acknowledgement. */
  const DIE_ON_UPDATES = `
    const write = process.stdout.write.bind(process.stdout);
    process.stdout.write = (text, ...rest) =>
      String(text).includes('"updates":') ? process.kill(process.pid, 'SIGKILL') : write(text, ...rest);`;

  test.each([
    ['under its number in a named chat', thread('one'), 2],
    ["as the first of a new process's", {}, 1],
  ])('a correction lost to kill -9 comes again, %s', async (_how, options, seq) => {
    const sandbox = createSandbox();
    const person = personAt(await startApi(sandbox));
    const dying = await connectStdio(preloading(sandbox, DIE_ON_UPDATES));
    const { sessionId } = await dying.json('ask_questions', assuming(PORT), options);
    await person.answer(sessionId, '8000');
    await person.change(sessionId, '8080');
    await expect(dying.call('list_sessions', {}, options)).rejects.toThrow('closed');

    const next = await connectStdio(sandbox);
    expect((await next.json('list_sessions', {}, options)).updates).toMatchObject([
      { sessionId, seq, answer: '8080', was: '80', repeat: true },
    ]);
    expect((await next.json('list_sessions', {}, options)).updates).toBeUndefined();
  });

  test('under another host name, Remember works and a repeat gets the answer', async () => {
    const sandbox = createSandbox();
    const named = (name: string) =>
      preloading(
        sandbox,
        `require('node:os').hostname = () => '${name}'; require('node:module').syncBuiltinESMExports();`,
      );
    const agent = await connectStdio(named('at-home'));
    const { sessionId } = await agent.json('ask_questions', later(PORT));
    await agent.kill();

    const moved = named('at-work');
    const person = personAt(await startApi(moved));
    expect((await person.answer(sessionId, '8080', { remember: true })).body).toMatchObject({
      projectHost: 'at-home',
      warnings: [],
    });
    expect((await runAskfirst(moved, 'decisions')).stdout).toContain('8080');
    expect(await (await connectStdio(moved)).json('ask_questions', later(PORT))).toMatchObject({
      sessionId,
      answers: [{ answer: '8080', source: 'person' }],
    });
  });
});

test('advice on waiting names only what the caller has, and its command finds the session', async () => {
  const { sandbox, agent, api, person } = await startChat();
  const rest = async (body: object) => (await api.agent('/api/ask', body)).body.next;
  expect(await rest(assuming(PORT))).toContain('POST this sessionId to /api/wait');
  expect(await rest({ ...assuming(PORT), conversationId: 'job' })).toContain('comes in `updates`.');
  expect(await rest(later(PORT))).not.toMatch(/wait_for_answers|askfirst wait/);

  const { sessionId, next } = await agent.json('ask_questions', later(PORT));
  const [, command] = /run `(.+?)`/.exec(next)!;
  await person.answer(sessionId, '8080');
  const { ASKFIRST_HOME, ...shellEnv } = sandbox.env;
  const script = `askfirst() { '${process.execPath}' '${LAUNCHER}' "$@"; }; ${command}`;
  const { stdout } = await startProgram({ ...sandbox, env: shellEnv }, 'bash', ['-c', script])
    .finished;
  expect(JSON.parse(stdout).answers).toMatchObject([{ answer: '8080' }]);
});

describe('a client that drops results without a word', () => {
  const GEMINI = { name: 'gemini-cli-mcp-client' };

  test('gets an answer once more, marked as a repeat', async () => {
    const { agent, person } = await startChat(GEMINI);
    const dropped = agent.json('ask_questions', { questions: [DEPLOY] });
    await person.answer(await person.untilAwaited(DEPLOY.text), 'yes');
    await dropped;
    expect((await agent.json('list_sessions')).updates).toMatchObject([
      { seq: 1, answer: 'yes', repeat: true },
    ]);
    expect((await agent.json('list_sessions')).updates).toBeUndefined();
  });

  test('loses nothing to several calls that it has left', async () => {
    const { agent, person } = await startChat(GEMINI);
    const texts = ['One?', 'Two?', 'Three?'];
    const dropped = texts.map((text) => agent.json('ask_questions', { questions: [{ text }] }));
    const ids = await Promise.all(texts.map(person.untilAwaited));
    for (const [index, sessionId] of ids.entries()) {
      await person.answer(sessionId, `${index}`);
      await dropped[index];
    }
    const { updates } = await agent.json('list_sessions');
    expect(updates.map(({ answer }: any) => answer)).toEqual(['0', '1', '2']);
  });
});
