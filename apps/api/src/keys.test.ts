import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import {
  AGENT_KEY,
  callWith,
  cleanUp,
  createSandbox,
  runAskfirst,
  type Sandbox,
  scratchFolder,
  startAskfirst,
  untilReady,
} from '@askfirst/testing';

afterEach(cleanUp);

const LOOPBACK = { PORT: '0', HOST: '127.0.0.1' };
const LONG = 'hunter2-hunter2-hunter2';
const start = (sandbox: Sandbox) => untilReady(startAskfirst(sandbox, 'http'));
const opens = async (url: string, key: string) =>
  (await callWith(url, key)('/inbox/sessions')).status === 200;
const inboxKeyIn = (text: string) => /ASKFIRST_INBOX_KEY=(\w{64})/.exec(text)![1]!;
const envIn = (folder: string) => readFileSync(join(folder, '.env'), 'utf8');

function repository(files: Record<string, string>, ...tracked: string[]) {
  const sandbox = createSandbox(LOOPBACK, files);
  execFileSync('git', ['init', '-q'], sandbox);
  for (const file of tracked) execFileSync('git', ['add', '-f', file], sandbox);
  return sandbox;
}

describe('a key', () => {
  test.each([
    ['${SECRET}', LONG, '${SECRET}'],
    [`${LONG}#tail`, `${LONG}#tail`, LONG],
    [`'${LONG}$SECRET' # why`, `${LONG}$SECRET`, LONG + LONG],
  ])('written as %s is read whole', async (written, right, wrong) => {
    const files = { '.env': `ASKFIRST_INBOX_KEY=${written}` };
    const url = await start(createSandbox({ ...LOOPBACK, SECRET: LONG }, files));
    expect([await opens(url, right), await opens(url, wrong)]).toEqual([true, false]);
  });

  test('in the environment keeps its $, # and %', async () => {
    const key = `$ecret$$HOME#%41%${LONG}$`;
    const url = await start(createSandbox({ ...LOOPBACK, ASKFIRST_INBOX_KEY: key }));
    expect(await opens(url, key)).toBe(true);
  });

  test.each([
    ['${SECRET_THAT_IS_NOT_SET}', 'not set'],
    [`ab$hunter2${'x'.repeat(16)}`, 'not set'],
    [`"${LONG}`, 'not closed'],
    [`${LONG}:x9`, 'fewer than 16 characters after its colon'],
    ['hunter2', 'fewer than 16'],
    [`ann:${LONG},bob:${LONG}`, 'two names'],
    [`ann:${LONG},${LONG}`, 'two names'],
    [`ann:${AGENT_KEY}`, 'must differ'],
  ])('written as %s stops start-up, and is not shown', async (written, cause) => {
    const files = { '.env': `MCP_API_KEY=${AGENT_KEY}\nASKFIRST_INBOX_KEY=${written}\n` };
    const { code, stdout, stderr } = await runAskfirst(createSandbox(LOOPBACK, files), 'http');
    expect(code).toBe(1);
    expect(stderr).toMatch(new RegExp(`^askfirst: .*ASKFIRST_INBOX_KEY.*${cause}.*\n$`));
    expect(stdout + stderr).not.toMatch(new RegExp(`hunter2|${AGENT_KEY}`));
  });
});

describe('made keys', () => {
  test.each([
    ['is tracked', () => repository({ '.env': 'A=1\n' }, '.env')],
    ['is tracked though ignored', () => repository({ '.env': '', '.gitignore': '.env' }, '.env')],
    ['is new, and not ignored', () => repository({})],
    [
      'links to a tracked file',
      () => {
        const sandbox = repository({ shared: 'A=1\n', '.gitignore': '.env' }, 'shared');
        symlinkSync('shared', join(sandbox.cwd, '.env'));
        return sandbox;
      },
    ],
  ])("go to the home's .env when ./.env %s", async (_what, make) => {
    const sandbox = make();
    const status = () => execFileSync('git', ['status', '--porcelain'], sandbox).toString();
    const before = status();
    const first = startAskfirst(sandbox, 'http');
    await untilReady(first);
    expect((await first.stop('SIGTERM')).stdout).toContain(`to ${join(sandbox.home, '.env')}`);
    expect(status()).toBe(before);
    expect(statSync(join(sandbox.home, '.env')).mode & 0o777).toBe(0o600);
    expect(await opens(await start(sandbox), inboxKeyIn(envIn(sandbox.home)))).toBe(true);
  });

  test('go to a ./.env that git ignores, unless git is not there to say so', async () => {
    const [sandbox, gitless] = [0, 1].map(() => repository({ '.gitignore': '.env' }));
    gitless.env.PATH = scratchFolder();
    expect(await opens(await start(sandbox), inboxKeyIn(envIn(sandbox.cwd)))).toBe(true);
    expect(await opens(await start(gitless), inboxKeyIn(envIn(gitless.home)))).toBe(true);
  });

  test("are refused when git would track the home's .env too", async () => {
    const sandbox = repository({});
    sandbox.env.ASKFIRST_HOME = 'data';
    expect(await runAskfirst(sandbox, 'http')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('git would track'),
    });
    expect(['.env', 'data/.env'].filter((file) => existsSync(join(sandbox.cwd, file)))).toEqual([]);
  });

  test('are made once when several start together', async () => {
    const { cwd } = createSandbox();
    const urls = await Promise.all(
      [0, 1, 2, 3].map(() => start({ ...createSandbox(LOOPBACK), cwd })),
    );
    expect(envIn(cwd).match(/=/g)).toHaveLength(2);
    for (const url of urls) expect(await opens(url, inboxKeyIn(envIn(cwd)))).toBe(true);
  });

  test("keep the file's UTF-16", async () => {
    const before = '\ufeffOTHER=é\r\n';
    const sandbox = createSandbox(LOOPBACK, { '.env': Buffer.from(before, 'utf16le') });
    await start(sandbox);
    const saved = readFileSync(join(sandbox.cwd, '.env'), 'utf16le');
    expect(saved.startsWith(`${before}MCP_API_KEY=`)).toBe(true);
    expect(await opens(await start(sandbox), inboxKeyIn(saved))).toBe(true);
  });

  test("of version 0.1 still open, among other programs' lines in a tracked file", async () => {
    const [agentKey, inboxKey] = ['a1'.repeat(32), 'b2'.repeat(32)];
    const text = `MCP_API_KEY=your_secure_api_key_here\nSHOP=Bob's (new) shop\nDIR=C:\\data\\\nMCP_API_KEY=${agentKey}\nASKFIRST_INBOX_KEY=${inboxKey}\n`;
    const sandbox = repository({ '.env': text }, '.env');
    const url = await start(sandbox);
    expect((await callWith(url, agentKey)('/api/sessions')).status).toBe(200);
    expect(await opens(url, inboxKey)).toBe(true);
    expect(envIn(sandbox.cwd)).toBe(text);
  });
});
