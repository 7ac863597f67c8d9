import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  cleanUp,
  connectStdio,
  createSandbox,
  runAskfirst,
  scratchFolder,
} from '@askfirst/testing';

afterEach(cleanUp);

describe("a home as a client's entry passes it", () => {
  test.each(['${HOME}/inbox', '$HOME/inbox', '~/inbox'])('%s is expanded', async (home) => {
    const sandbox = createSandbox({ ASKFIRST_HOME: home });
    await (await connectStdio(sandbox)).json('list_sessions', {});
    expect(existsSync(join(sandbox.env.HOME!, 'inbox/askfirst.db'))).toBe(true);
    expect(readdirSync(sandbox.cwd)).toEqual([]);
  });

  test.each([
    ['%LOCALAPPDATA%\\askfirst', 'nothing expanded'],
    ['${env:HOME}/inbox', 'nothing expanded'],
    ['${workspaceFolder}/inbox', 'nothing expanded'],
    ['.askfirst', 'absolute path'],
  ])('%s is refused by name', async (home, cause) => {
    const sandbox = createSandbox({ ASKFIRST_HOME: home });
    for (const command of ['mcp', 'sessions']) {
      expect(await runAskfirst(sandbox, command)).toMatchObject({
        code: 1,
        stderr: expect.stringMatching(`^askfirst: ASKFIRST_HOME .*${cause}`),
      });
    }
    expect(readdirSync(sandbox.cwd)).toEqual([]);
  });
});

test.each(['WARNING', 'verbose'])(
  "other programs' variables, with LOG_LEVEL=%s, stop neither the CLI nor the stdio server",
  async (LOG_LEVEL) => {
    const sandbox = createSandbox({
      LOG_LEVEL,
      PORT: 'tcp://db:5432',
      HOST: '${HOSTNAME}',
      SESSION_TIMEOUT_MS: '30m',
      SERVER_URL: 'db:5432',
      USE_HTTPS: 'auto',
      MCP_API_KEY: 'short',
      ASKFIRST_WEBHOOK_URL: 'http://127.0.0.1:1/never-posted-to',
    });
    for (const command of ['sessions', 'cert']) {
      expect((await runAskfirst(sandbox, command)).code).toBe(0);
    }
    expect(await (await connectStdio(sandbox)).json('list_sessions', {})).toBeDefined();
  },
);

(process.platform === 'linux' ? test : test.skip)(
  'the default home must be absolute, and its own .env cannot move it',
  async () => {
    const data = scratchFolder({ 'askfirst/.env': 'ASKFIRST_HOME=/elsewhere' });
    for (const [XDG_DATA_HOME, cause] of [
      ['${HOME}/data', 'XDG_DATA_HOME'],
      [data, "home's own .env"],
    ]) {
      const sandbox = createSandbox({ ASKFIRST_HOME: '', XDG_DATA_HOME });
      expect((await runAskfirst(sandbox, 'sessions')).stderr).toContain(cause);
    }
  },
);

test("a bad value in the home's .env is named with its line", async () => {
  const sandbox = createSandbox();
  mkdirSync(sandbox.home);
  writeFileSync(join(sandbox.home, '.env'), '\nLOG_LEVEL=verbose');
  expect((await runAskfirst(sandbox, 'sessions')).stderr).toMatch(/LOG_LEVEL must .*line 2 of /);
});

test.each([
  [['setpu', 'claude-code'], 'setup'],
  [['Setup', 'codex'], 'setup'],
  [['exprt', 'backup'], 'export'],
  [['inport', './backup'], 'import'],
  [['aks', 'Which port?'], 'ask'],
  [['decision', 'forget', 'database'], 'decisions'],
  [['shwo', 'session_1'], 'show'],
])('%j gives a hint, and no session', async (args, meant) => {
  const sandbox = createSandbox();
  expect(await runAskfirst(sandbox, ...args)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(`Did you mean askfirst ${meant}?`),
  });
  expect(existsSync(sandbox.home)).toBe(false);
});

test.each([
  'shop website',
  'task list',
  'expert system',
  'decision log',
  'fix cursor',
  'Export CSV',
])('%s is a task', async (task) => {
  const { stdout } = await runAskfirst(createSandbox(), ...task.split(' '), '--json');
  expect(JSON.parse(stdout).sessionId).toMatch(/^session_/);
});
