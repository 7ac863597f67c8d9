// The built CLI and stdio server, pointed at a team's API by ASKFIRST_SERVER.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  AGENT_KEY,
  type Api,
  cleanUp,
  connectStdio,
  createSandbox,
  freePort,
  INBOX_KEY,
  readWholeInbox,
  runAskfirst,
  startApi,
  startAskfirst,
  until,
} from '@askfirst/testing';

afterEach(cleanUp);

const PROJECT = {
  '.git/HEAD': 'ref: refs/heads/trunk\n',
  'package.json': '{"dependencies":{"react":"19"}}',
};
const DATABASE = {
  questions: [{ text: 'Which database?', topic: 'database', options: ['SQLite', 'PostgreSQL'] }],
};

const agentsMachine = (url: string, more = {}) =>
  createSandbox({ ASKFIRST_SERVER: url, MCP_API_KEY: AGENT_KEY, ...more }, PROJECT);
const personsMachine = (url: string) =>
  createSandbox({ ASKFIRST_SERVER: url, ASKFIRST_INBOX_KEY: INBOX_KEY });
const firstWaiting = (api: Api) => until(async () => (await readWholeInbox(api.person))[0]);
const hasStore = ({ home }: { home: string }) => existsSync(join(home, 'askfirst.db'));

test("an agent's question is answered from another machine, and remembered in the agent's repository", async () => {
  const api = await startApi(createSandbox());
  const [laptop, desk] = [
    agentsMachine(api.url, { ASKFIRST_INBOX_KEY: INBOX_KEY }),
    personsMachine(api.url),
  ];
  const forms: unknown[] = [];
  const agent = await connectStdio(laptop, {
    onForm: (form) => (forms.push(form), { action: 'cancel' }),
  });
  const outcome = agent.json('ask_questions', DATABASE);
  const card = await firstWaiting(api);
  expect(card).toMatchObject({
    branch: 'trunk',
    client: 'test-agent',
    rememberable: ['q1'],
    waiting: {},
  });
  expect(JSON.stringify(card)).not.toContain(laptop.cwd);

  expect((await runAskfirst(desk, 'inbox')).stdout).toContain('Which database?');
  expect(await runAskfirst(desk, 'answer', card.sessionId, 'q1', '2', '--remember')).toMatchObject({
    code: 0,
  });
  expect(Object.keys(await outcome)).toEqual(['sessionId', 'status', 'answers', 'open', 'next']);
  expect(readFileSync(join(laptop.cwd, '.askfirst/decisions.yaml'), 'utf8')).toContain(
    'PostgreSQL',
  );
  expect((await agent.json('ask_questions', DATABASE)).answers).toMatchObject([
    { answer: 'PostgreSQL', source: 'remembered' },
  ]);
  const { known, decisions } = await agent.json('generate_questions', {
    taskDescription: 'make me a shop',
  });
  expect([JSON.stringify(known), decisions]).toMatchObject([
    expect.stringContaining('React'),
    [{ topic: 'database' }],
  ]);
  expect([forms, hasStore(laptop), hasStore(desk)]).toEqual([[], false, false]);
});

test('a repeat joins after the server of the first call has closed', async () => {
  const api = await startApi(createSandbox());
  const laptop = agentsMachine(api.url);
  const ask = async () => {
    const agent = await connectStdio(laptop);
    return agent.json('ask_questions', { ...DATABASE, mode: 'later' }).finally(agent.close);
  };
  const { sessionId, next } = await ask();
  // The shell of its agent may lack this server's environment.
  expect(next).not.toContain('askfirst wait');
  expect(next).toContain(`${api.url}/inbox`);
  await api.person('/inbox/answers', {
    sessionId,
    answers: [{ questionId: 'q1', answer: 'SQLite' }],
  });
  expect(await ask()).toMatchObject({ sessionId, status: 'answered' });
});

test('a script waits through a restart of the server, with its settings in a .env as Windows saves it', async () => {
  const server = createSandbox({ PORT: `${await freePort()}` });
  const api = await startApi(server);
  const laptop = createSandbox();
  mkdirSync(laptop.home);
  writeFileSync(
    join(laptop.home, '.env'),
    `\ufeffASKFIRST_SERVER=${api.url}/\r\n\r\nMCP_API_KEY=${AGENT_KEY}\r\n`,
  );
  const asking = startAskfirst(laptop, 'ask', 'Which port?');
  const { sessionId } = await firstWaiting(api);
  await api.stop();
  await until(() => asking.output.stderr.includes('is unreachable'));
  await (
    await startApi(server)
  ).person('/inbox/answers', { sessionId, answers: [{ questionId: 'q1', answer: '8080' }] });
  expect(await asking.finished).toMatchObject({ code: 0, stdout: '8080\n' });
  expect((await runAskfirst(laptop, 'show', sessionId)).stdout).toContain('8080');
});

test('without the server a tool says so, and nothing goes to a local inbox', async () => {
  const laptop = agentsMachine(`http://127.0.0.1:${await freePort()}`);
  const agent = await connectStdio(laptop, { args: ['-t', '1'] });
  expect(await agent.call('ask_questions', DATABASE)).toMatchObject({
    isError: true,
    content: [{ text: expect.stringContaining('is unreachable') }],
  });
  for (const command of ['export', 'import', 'backup']) {
    expect(await runAskfirst(laptop, command, 'copy')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('ASKFIRST_SERVER is set'),
    });
  }
  const { checks } = JSON.parse((await runAskfirst(laptop, 'doctor', '--json')).stdout);
  expect(checks[0]).toMatchObject({
    status: 'fault',
    fix: expect.stringContaining('ASKFIRST_SERVER'),
  });
  expect(hasStore(laptop)).toBe(false);
});

test('each command names the key that it lacks, and a bad setting is refused by name', async () => {
  const { url } = await startApi(createSandbox());
  const cases = [
    [agentsMachine(url), ['decline', 'session_1'], 'ASKFIRST_INBOX_KEY must be set'],
    [personsMachine(url), ['ask', 'Which?'], 'MCP_API_KEY must be set'],
    [agentsMachine(url, { ASKFIRST_INBOX_KEY: AGENT_KEY }), ['inbox'], 'refused the key'],
    [
      agentsMachine(url, { MCP_API_KEY: 'a:one,b:two' }),
      ['sessions'],
      'MCP_API_KEY must be one key',
    ],
    [agentsMachine(`${url}/inbox`), ['sessions'], 'ASKFIRST_SERVER must be'],
  ] as const;
  for (const [machine, args, cause] of cases) {
    expect(await runAskfirst(machine, ...args)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(cause),
    });
  }
  expect(await runAskfirst(personsMachine(url), 'inbox', '--web')).toMatchObject({
    code: 0,
    stdout: `${url}/inbox\n`,
  });
  const { checks } = JSON.parse((await runAskfirst(agentsMachine(url), 'doctor', '--json')).stdout);
  expect(checks[0]).toMatchObject({ subject: "agent's key", status: 'ok' });
});

test('a request cannot make the server read or write a folder of its own', async () => {
  const server = createSandbox({}, PROJECT);
  const api = await startApi(server);
  const caller = { projectDir: server.cwd, mainProjectDir: server.cwd };
  const response = await fetch(`${api.url}/api/client/ask`, {
    method: 'POST',
    headers: { authorization: `Bearer ${AGENT_KEY}`, 'content-type': 'application/json' },
    body: JSON.stringify({ request: { questions: [{ text: 'Which?' }], mode: 'later' }, caller }),
  });
  expect(await response.text()).toContain('event: outcome');
  const card = await firstWaiting(api);
  expect([card.project, card.projectDir, card.rememberable]).toEqual([null, undefined, []]);
});
