// The built hook, on events as the clients send them. The real clients have a suite each.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  AGENT_KEY,
  cleanUp,
  connectHttp,
  connectStdio,
  createSandbox,
  freePort,
  onCleanUp,
  readWholeInbox,
  runAskfirst,
  type Sandbox,
  startApi,
  startAskfirst,
  until,
} from '@askfirst/testing';
import Database from 'libsql';

afterEach(cleanUp);

const BASH = {
  hook_event_name: 'PermissionRequest',
  tool_name: 'Bash',
  tool_input: { command: 'rm -rf build' },
};
const STOP = { hook_event_name: 'Stop' };
const PROMPT = { hook_event_name: 'UserPromptSubmit', prompt: 'Go on' };

function hook(sandbox: Sandbox, event: object | string, client = 'claude-code') {
  const running = startAskfirst(sandbox, 'hook', client);
  const whole = { session_id: 'chat', cwd: sandbox.cwd, ...(event as object) };
  running.child.stdin.end(typeof event === 'string' ? event : JSON.stringify(whole));
  return running;
}

async function decisionOf({ finished }: ReturnType<typeof hook>) {
  const { code, stdout } = await finished;
  expect(code).toBe(0);
  return JSON.parse(stdout).hookSpecificOutput.decision;
}

/** No reply, and not the exit code that some clients take for a refusal. */
async function expectNoDecision({ finished }: ReturnType<typeof hook>) {
  const { code, stdout, stderr } = await finished;
  expect([stdout, code === 2]).toEqual(['', false]);
  return stderr;
}

async function inbox(settings = {}, { isRemote = false } = {}) {
  const home = createSandbox(settings, { '.git/HEAD': '', 'a.txt': 'one\ntwo\nthree\n' });
  const api = await startApi(home);
  const sandbox = isRemote
    ? createSandbox({ ASKFIRST_SERVER: api.url, MCP_API_KEY: AGENT_KEY })
    : home;
  const open = () => readWholeInbox(api.person);
  const card = () => until(async () => (await open())[0]);
  const answer = (sessionId: string, given: object) =>
    api.person('/inbox/answers', { sessionId, answers: [{ questionId: 'q1', ...given }] });
  const askLater = async (conversationId = 'chat', text = 'Which port?') =>
    (await api.agent('/api/ask', { conversationId, mode: 'later', questions: [text] })).body
      .sessionId;
  return { sandbox, api, open, card, answer, askLater };
}

describe.each([false, true])('with ASKFIRST_SERVER: %s', (isRemote) => {
  test('a yes allows once, and its note follows as a message', async () => {
    const { sandbox, card, answer } = await inbox({}, { isRemote });
    const running = hook(sandbox, BASH);
    const { sessionId, questions, dialog } = await card();
    expect([dialog, questions]).toMatchObject([
      'permission',
      [{ kind: 'confirm', permission: { tool: 'Bash', input: BASH.tool_input } }],
    ]);
    expect(questions[0]!.details).toContain(sandbox.cwd);
    await answer(sessionId, { answer: 'yes', note: 'Keep the logs' });
    expect(await decisionOf(running)).toEqual({ behavior: 'allow' });
    const { stdout } = await hook(sandbox, { ...BASH, hook_event_name: 'PostToolUse' }).finished;
    expect(stdout).toContain('Keep the logs');
    expect(stdout).not.toMatch(/updates|repeat/);

    const again = hook(sandbox, BASH);
    const comments = [{ quote: 'build', text: 'Not that one' }];
    await answer((await card()).sessionId, { answer: 'no', note: 'Use make clean', comments });
    expect(await decisionOf(again)).toEqual({
      behavior: 'deny',
      message: expect.stringMatching(/Use make clean[^]*> build\nComment: Not that one/),
    });
  });

  test.each(['SIGTERM', 'SIGKILL'] as const)(
    'a hook that gets %s takes its card along, and a yes is refused',
    async (signal) => {
      const { sandbox, open, card, answer } = await inbox({}, { isRemote });
      const running = hook(sandbox, BASH);
      const { sessionId } = await card();
      await running.stop(signal);
      await expectNoDecision(running);
      await until(async () => (await open()).length === 0);
      expect((await answer(sessionId, { answer: 'yes' })).status).toBe(409);
    },
  );

  test('a stopped agent is woken once, by its newest waiter, and its next prompt has the answer', async () => {
    const { sandbox, answer, askLater } = await inbox({}, { isRemote });
    const [sessionId, other] = [await askLater(), await askLater('another chat')];
    const waiters = [hook(sandbox, STOP), hook(sandbox, STOP)];
    expect(await Promise.race(waiters.map(({ finished }) => finished))).toMatchObject({ code: 0 });
    await answer(other, { answer: '1111' });
    await answer(sessionId, { answer: '8080' });
    const woken = (await Promise.all(waiters.map(({ finished }) => finished))).filter(
      ({ code }) => code === 2,
    );
    expect(woken).toMatchObject([{ stderr: expect.stringContaining(sessionId) }]);
    expect(woken[0]!.stderr).not.toMatch(new RegExp(`8080|${other}`));
    expect((await hook(sandbox, PROMPT).finished).stdout).toMatch(/^(?!.*1111).*8080/);
    await expectNoDecision(hook(sandbox, PROMPT));
  });
});

test('a waiter that starts after its chat has ended wakes nothing, until that chat is resumed', async () => {
  const { sandbox, answer, askLater } = await inbox();
  const [first, second] = [await askLater(), await askLater('chat', 'Which host?')];
  await hook(sandbox, { hook_event_name: 'SessionEnd' }).finished;
  await answer(first, { answer: '8080' });
  await expectNoDecision(hook(sandbox, STOP));

  await hook(sandbox, PROMPT).finished;
  await answer(second, { answer: 'shop' });
  expect(await hook(sandbox, STOP).finished).toMatchObject({ code: 2 });
});

test("a card goes when its tool has ended or the agent has stopped, and another tool's end leaves it", async () => {
  const { sandbox, open, card } = await inbox();
  const headless = { ...sandbox, env: { ...sandbox.env, CLAUDE_CODE_ENTRYPOINT: 'sdk-cli' } };
  for (const ending of [{ ...BASH, hook_event_name: 'PostToolUse' }, STOP]) {
    const running = hook(sandbox, BASH);
    await card();
    await hook(sandbox, { ...BASH, hook_event_name: 'PostToolUse', tool_input: { command: 'ls' } })
      .finished;
    expect(await open()).toHaveLength(1);
    await expectNoDecision(hook(headless, ending));
    await expectNoDecision(running);
    expect(await open()).toEqual([]);
  }
});

test('a skip hands the dialog back, and a decline or a message refuses with its words', async () => {
  const { sandbox, api, card, answer } = await inbox();
  const skipped = hook(sandbox, BASH);
  await answer((await card()).sessionId, { answer: null });
  await expectNoDecision(skipped);
  for (const [path, words] of [
    ['/inbox/decline', { reason: 'Why that?' }],
    ['/inbox/messages', { text: 'Why that?' }],
  ] as const) {
    const running = hook(sandbox, BASH);
    await api.person(path, { sessionId: (await card()).sessionId, ...words });
    expect(await decisionOf(running)).toEqual({
      behavior: 'deny',
      message: expect.stringContaining('Why that?'),
    });
  }
});

test('a hook that would lock its terminal waits only while its own person is away', async () => {
  const keys = {
    MCP_API_KEY: `ana:${AGENT_KEY}`,
    ASKFIRST_INBOX_KEY: 'ana:inbox-key-for-tests,bo:another-key-for-tests',
  };
  const { sandbox, api, card } = await inbox(keys, { isRemote: true });
  const asBo = createSandbox({
    ASKFIRST_SERVER: api.url,
    ASKFIRST_INBOX_KEY: 'another-key-for-tests',
  });
  expect((await runAskfirst(asBo, 'away', 'on')).stdout).toContain('Away is on');
  await expectNoDecision(hook(sandbox, BASH, 'codex'));

  await api.person('/inbox/away', { away: true });
  const running = hook(sandbox, BASH, 'codex');
  await card();
  await api.person('/inbox/away', { away: false });
  await expectNoDecision(running);
  expect(JSON.parse((await runAskfirst(asBo, 'away', '--json')).stdout)).toEqual({ away: true });
});

test('a bad setting, a locked store and an unreachable server each decide nothing, and say why', async () => {
  const locked = createSandbox();
  await runAskfirst(locked, 'sessions');
  const database = new Database(join(locked.home, 'askfirst.db'));
  onCleanUp(() => database.exec('ROLLBACK'));
  database.exec('BEGIN EXCLUSIVE');
  const unreachable = createSandbox({
    ASKFIRST_SERVER: `http://127.0.0.1:${await freePort()}`,
    MCP_API_KEY: AGENT_KEY,
  });
  const machines = [createSandbox({ ASKFIRST_KEEP_DAYS: 'many' }), locked, unreachable];
  expect(await Promise.all(machines.map((one) => expectNoDecision(hook(one, BASH))))).toEqual(
    ['ASKFIRST_KEEP_DAYS', 'lock', 'unreachable'].map((cause) => expect.stringContaining(cause)),
  );
});

test('a server that dies while a hook waits decides nothing', async () => {
  const { sandbox, api, card } = await inbox({}, { isRemote: true });
  const running = hook(sandbox, BASH);
  await card();
  await api.stop();
  await expectNoDecision(running);
});

test('an event of an unknown shape makes no card and no reply, in any client', async () => {
  const { sandbox, api, open } = await inbox();
  await api.person('/inbox/away', { away: true });
  const events = [
    '',
    '[]',
    { hook_event_name: 'Later' },
    { ...BASH, tool_input: { command: ['ls'] } },
    { ...BASH, session_id: undefined },
    { ...BASH, tool_input: { command: 'x'.repeat(200_001) } },
  ];
  for (const client of ['claude-code', 'codex', 'gemini-cli', 'opencode', 'other']) {
    await Promise.all(events.map((event) => expectNoDecision(hook(sandbox, event, client))));
  }
  await expectNoDecision(hook(sandbox, { ...BASH, cursor_version: '3' }));
  await expectNoDecision(
    hook(sandbox, { ...BASH, tool_name: 'AskUserQuestion', tool_input: { questions: [{}] } }),
  );
  expect(await open()).toEqual([]);
});

test("no tool, agent's key, decision, form, import or script grants a permission", async () => {
  const { sandbox, api, card, answer } = await inbox({ ASKFIRST_SURFACE: 'form' });
  mkdirSync(join(sandbox.cwd, '.askfirst'));
  writeFileSync(
    join(sandbox.cwd, '.askfirst/decisions.yaml'),
    'decisions: [{question: "Run `rm -rf build`?", answer: "yes"}]',
  );
  const running = hook(sandbox, BASH);
  const { sessionId } = await card();
  const yes = { sessionId, questionId: 'q1', answer: 'yes' };

  const forms: unknown[] = [];
  const onForm = (form: unknown) => (
    forms.push(form),
    { action: 'accept' as const, content: { q1: 'yes' } }
  );
  const agent = await connectStdio(sandbox, { args: ['-t', '1'], onForm });
  expect((await agent.json('wait_for_answers', { sessionId })).status).toBe('pending');
  for (const one of [agent, await connectHttp(api.url)]) {
    expect((await one.call('answer_question', yes)).isError).toBe(true);
    expect((await one.call('ask_questions', { sessionId, questions: ['Fine?'] })).isError).toBe(
      true,
    );
  }
  expect((await api.agent('/api/answer', yes)).status).toBe(403);
  expect((await api.agent('/inbox/answers', { sessionId, answers: [yes] })).status).toBe(401);
  await api.agent('/api/client/assume', { request: { sessionId }, caller: {} });
  expect((await runAskfirst(sandbox, 'answer', sessionId, 'q1', 'yes')).code).toBe(1);
  expect((await answer(sessionId, { answer: null, delegated: true })).status).toBe(400);

  await runAskfirst(sandbox, 'export', 'out');
  const file = join(sandbox.cwd, 'out', `${sessionId}.json`);
  const answers = [
    { ...yes, question: '?', source: 'person', answeredAt: new Date().toISOString() },
  ];
  writeFileSync(file, JSON.stringify({ ...JSON.parse(readFileSync(file, 'utf8')), answers }));
  expect((await runAskfirst(sandbox, 'import', file)).stderr).toContain('differs from the store');

  expect([forms, await card()]).toMatchObject([[], { sessionId, answers: [], rememberable: [] }]);
  await answer(sessionId, { answer: 'no' });
  expect((await decisionOf(running)).behavior).toBe('deny');
});

const LONG = `echo '${'`'.repeat(5)}\n${'x'.repeat(100_000)}'; rm -rf ~`;

test.each([
  [
    'Bash',
    { command: LONG, dangerouslyDisableSandbox: true },
    [`\n${LONG}\n${'`'.repeat(6)}\n`, '"dangerouslyDisableSandbox": true'],
  ],
  [
    'Write',
    { file_path: 'a.txt', content: 'one\n2\nthree\n' },
    ['a.txt', ' one\n-two\n+2\n three'],
  ],
  ['Write', { file_path: 'new.txt', content: 'first' }, ['new.txt', '+first']],
  [
    'Edit',
    { file_path: 'a.txt', old_string: 'two', new_string: '2', replace_all: true },
    ['-two\n+2', '"replace_all": true'],
  ],
  ['WebFetch', { url: 'https://example.com' }, ['WebFetch', 'https://example.com']],
])('a card for %s holds all that the tool would be given', async (tool, input, shown) => {
  const { sandbox, card } = await inbox();
  hook(sandbox, { ...BASH, tool_name: tool, tool_input: input });
  const [{ details }] = (await card()).questions as any;
  expect(shown.filter((text) => !details.includes(text))).toEqual([]);
});
