import { chmodSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import {
  cleanUp,
  createSandbox,
  DATABASE_PASSWORD,
  findPostgres,
  LAUNCHER,
  onCleanUp,
  runAskfirst,
  type Sandbox,
  scratchFolder,
  startModelStandIn,
  startPostgres,
} from '@askfirst/testing';

afterEach(cleanUp);

function write({ env }: Sandbox, name: string, content: string) {
  const path = join(env.HOME!, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}

async function examine(sandbox: Sandbox) {
  const { code, stdout } = await runAskfirst(sandbox, 'doctor', '--json');
  const { ok, checks } = JSON.parse(stdout);
  expect(code).toBe(ok ? 0 : 1);
  const about = (subject: string) => checks.filter((check: any) => check.subject === subject);
  return { ok, about, stdout };
}

const finding = (status: string, message: string, fix?: string) => ({
  status,
  message: expect.stringContaining(message),
  ...(fix && { fix: expect.stringContaining(fix) }),
});

function withEntry(change: object, file = '.cursor/mcp.json', others = {}) {
  const sandbox = createSandbox();
  const env = { ASKFIRST_HOME: sandbox.home, ...(change as any).env };
  const askfirst = { command: process.execPath, args: [LAUNCHER, 'mcp'], ...change, env };
  write(sandbox, file, JSON.stringify({ mcpServers: { askfirst, ...others } }));
  return sandbox;
}

test('a new machine has no fault, and is told to run setup', async () => {
  const { code, stdout } = await runAskfirst(createSandbox(), 'doctor');
  expect(code).toBe(0);
  expect(stdout).toMatch(/^ok +store .*\nok +engine +The offline planner/);
  expect(stdout).toMatch(/warning +clients .*\n +Fix: Run `askfirst setup CLIENT`/);
});

test('a bad setting is named', async () => {
  const { about } = await examine(createSandbox({ ASKFIRST_SURFACE: 'loud' }));
  expect(about('settings')).toMatchObject([finding('fault', 'ASKFIRST_SURFACE must be')]);
});

test("a damaged store is a fault, here and for a client's server", async () => {
  const sandbox = withEntry({});
  write(sandbox, 'askfirst/askfirst.db', 'This is no database. '.repeat(100));
  const { about } = await examine(sandbox);
  expect(about('store')).toMatchObject([finding('fault', 'askfirst.db', 'askfirst export')]);
  expect(about('cursor')).toMatchObject([finding('fault', 'askfirst.db')]);
});

(findPostgres() ? test : test.skip)(
  'PostgreSQL is checked, and its password not shown',
  async () => {
    const postgres = await startPostgres();
    onCleanUp(postgres.remove);
    const sandbox = createSandbox({ ASKFIRST_DATABASE_URL: await postgres.createDatabase() });
    const up = await examine(sandbox);
    await postgres.stop();
    const down = await examine(sandbox);
    expect(up.about('store')).toMatchObject([finding('ok', 'PostgreSQL')]);
    expect(down.about('store')).toMatchObject([finding('fault', '', 'Start PostgreSQL')]);
    expect(up.stdout + down.stdout).not.toContain(DATABASE_PASSWORD);
  },
);

(process.platform === 'linux' ? describe : describe.skip)('the browser', () => {
  test.each([
    [{}, finding('warning', 'no display', 'askfirst inbox')],
    [{ ASKFIRST_SURFACE: 'inbox' }, finding('ok', 'none opens')],
    [{ DISPLAY: ':7' }, finding('ok', '/chromium')],
    [{ DISPLAY: ':7', PATH: '/nowhere' }, finding('warning', 'opens a tab', 'ASKFIRST_BROWSER')],
    [{ ASKFIRST_BROWSER: 'chromium' }, finding('ok', '/chromium')],
    [{ ASKFIRST_BROWSER: 'chromeum' }, finding('fault', 'chromeum', 'ASKFIRST_BROWSER')],
  ])('with %j', async (env, expected) => {
    const programs = scratchFolder({ chromium: '' });
    chmodSync(join(programs, 'chromium'), 0o755);
    const { about } = await examine(createSandbox({ PATH: programs, ...(env as object) }));
    expect(about('browser')).toMatchObject([expected]);
  });
});

describe('the engine', () => {
  const works = { questions: ['Which colour should it have?'] };
  test.each([
    ['a good key', [works], finding('ok', 'wrote a question')],
    ['a bad key', [{ status: 401 }], finding('fault', 'rejected the key', 'GROQ_API_KEY')],
    [
      'a retired model',
      [{ status: 400, code: 'model_decommissioned' }, works],
      finding('warning', 'retired', 'GROQ_MODEL'),
    ],
  ])('with %s', async (_name, replies, expected) => {
    const model = await startModelStandIn();
    onCleanUp(model.close);
    model.script(...replies);
    const env = { GROQ_API_KEY: 'gsk_secret', GROQ_BASE_URL: model.url };
    const { about, stdout } = await examine(createSandbox(env));
    expect(about('engine')).toMatchObject([expected]);
    expect(stdout).not.toContain('gsk_secret');
  });
});

describe("a client's entry", () => {
  test('passes as setup wrote it, in each format', async () => {
    const sandbox = createSandbox();
    const clients = ['claude-code', 'codex', 'opencode'];
    for (const client of clients) await runAskfirst(sandbox, 'setup', client);
    const { ok, about } = await examine(sandbox);
    expect(ok).toBe(true);
    for (const client of clients) expect(about(client)).toMatchObject([finding('ok', '9 tools')]);
  });

  test.each([
    [{ command: '/gone/node' }, '/gone/node was not found'],
    [{ args: ['/gone/index.js', 'mcp'] }, "Cannot find module '/gone/index.js'"],
  ])('that is out of date, %j, is a fault which setup mends', async (change, cause) => {
    const sandbox = withEntry(change);
    expect((await examine(sandbox)).about('cursor')).toMatchObject([
      finding('fault', cause, 'askfirst setup cursor'),
    ]);
    await runAskfirst(sandbox, 'setup', 'cursor');
    expect((await examine(sandbox)).ok).toBe(true);
  });

  test.each([
    [{ args: [LAUNCHER, 'mcp', '-t', 'soon'] }, 'fault', '--timeout must be'],
    [{ env: { ASKFIRST_SURFACE: 'loud' } }, 'fault', 'ASKFIRST_SURFACE must be'],
    [{ env: { ASKFIRST_SURFACE: '${UNSET:-loud}' } }, 'fault', 'ASKFIRST_SURFACE must be'],
    [{ command: undefined, args: undefined }, 'fault', 'has no command'],
    [{ command: 'node' }, 'warning', "client's PATH"],
    [{ disabled: true }, 'warning', 'switched off'],
    [{ env: { XAUTHORITY: '/gone' } }, 'warning', 'XAUTHORITY'],
    [{ env: { ASKFIRST_HOME: '${userHome}/other' } }, 'warning', "/other, and this shell's"],
    [{ args: [LAUNCHER, '-t', '900'], timeout: 60_000 }, 'warning', '-t is 900'],
  ])('with %j gives a %s', async (change, status, message) => {
    const { about } = await examine(withEntry(change, '.gemini/settings.json'));
    expect(about('gemini-cli').at(-1)).toMatchObject(finding(status, message));
  });

  test('a broken file, a missing entry and a replaced tool are each reported', async () => {
    const sandbox = withEntry({}, '.cursor/mcp.json', { 'mcp-clarify': { command: 'python' } });
    write(sandbox, '.codex/config.toml', '\n[oops');
    write(sandbox, '.claude.json', '{}');
    const { about } = await examine(sandbox);
    expect(about('codex')).toMatchObject([finding('fault', 'config.toml: line 2')]);
    expect(about('claude-code')).toMatchObject([finding('warning', 'no askfirst entry', 'setup')]);
    expect(about('cursor')[1]).toMatchObject(finding('warning', '"mcp-clarify"', 'Remove'));
  });
});
