import * as fs from 'node:fs';
import { cleanUp, LAUNCHER, preloading, readInbox, runAskfirst } from '@askfirst/testing';
import { user } from './setup.fixture';

afterEach(cleanUp);

const CLAUDE = '.claude/settings.json';
const PLUGIN = '.config/opencode/plugins/askfirst.js';
const HOOKED = [
  ['claude-code', CLAUDE, '--permissions'],
  ['codex', '.codex/hooks.json', '--permissions'],
  ['gemini-cli', '.gemini/settings.json', '--hooks'],
  ['opencode', PLUGIN, '--permissions'],
];
const THEIRS = { type: 'command', command: 'notify-send done' };

describe.each(HOOKED)('%s', (client, file, most) => {
  test('doctor reports a moved Node or install, and a plain setup renews the hooks in place', async () => {
    const { setup, read, write, doctor, sandbox, path } = user();
    // The shell must take all of this as one word.
    sandbox.home = sandbox.env.ASKFIRST_HOME = path(`it's "my" home; \`x\``);
    await setup(client, most);
    const written = read(file);
    expect(await doctor(`${client} hooks`)).toMatchObject([{ status: 'ok' }]);
    expect(await readInbox(sandbox)).toEqual([]);

    for (const [now, earlier] of [
      [process.execPath, '/gone/node'],
      [LAUNCHER, '/gone/dist/index.js'],
    ] as const) {
      write(file, written.replaceAll(now, earlier));
      expect(await doctor(`${client} hooks`)).toMatchObject([
        {
          status: 'fault',
          message: expect.stringContaining(earlier),
          fix: expect.stringContaining(`setup ${client}`),
        },
      ]);
      await setup(client);
      expect(read(file)).toBe(written);
    }
    expect((await setup(client, most)).stdout).not.toMatch(/Updated|Created/);
  });

  test('--hooks takes the permissions back, and --print shows what it writes', async () => {
    const { setup, read, data, tree } = user();
    const printed = JSON.parse((await setup(client, '--hooks', '--print', '--json')).stdout);
    expect((await setup(client, '--hooks', '--print')).stdout).toMatch(/hook\W+\S+\W+--home/);
    expect(tree()).toEqual({});
    await setup(client, most);
    await setup(client, '--hooks');
    await setup(client);
    if (file === PLUGIN) expect(read(file)).toBe(printed.plugin);
    else expect(data(file).hooks).toEqual(printed.hooks);
  });
});

test("other people's hooks and comments stay, also inside a group of askfirst's", async () => {
  const before = `{\n  // mine\n  "hooks": { "Stop": [{ "hooks": [${JSON.stringify(THEIRS)}] }] }\n}\n`;
  const { setup, read, write, data } = user({ [CLAUDE]: before });
  await setup('claude-code', '--permissions');
  const group = /("PermissionRequest": ?\[[^]*?"hooks": ?\[)/;
  write(CLAUDE, read(CLAUDE).replace(group, `$1 /* why */ ${JSON.stringify(THEIRS)},`));
  const edited = read(CLAUDE);
  await setup('claude-code');
  expect(read(CLAUDE)).toBe(edited);

  await setup('claude-code', '--hooks');
  const theirGroup = { matcher: '*', hooks: [THEIRS] };
  expect(data(CLAUDE).hooks.PermissionRequest).toEqual([
    theirGroup,
    { matcher: expect.stringContaining('AskUserQuestion'), hooks: [expect.anything()] },
  ]);
  await setup('claude-code', '--remove');
  expect(data(CLAUDE).hooks).toEqual({
    Stop: [{ hooks: [THEIRS] }],
    PermissionRequest: [theirGroup],
  });
  expect(read(CLAUDE)).toMatch(/\/\/ mine[^]*\/\* why \*\//);
});

test("the hooks use the entry's home, and not that of a later shell", async () => {
  const { setup, read, sandbox, path } = user();
  await setup('claude-code');
  sandbox.env.ASKFIRST_HOME = path('other');
  await setup('claude-code', '--hooks');
  expect(read(CLAUDE)).toContain(`--home ${sandbox.home}`);
});

test.each([
  ['gemini-cli', '--permissions', {}, 'cannot grant a permission in Gemini CLI'],
  ['cursor', '--permissions', {}, 'no hooks for Cursor'],
  ['qwen-code', '--hooks', {}, 'no hooks for Qwen Code'],
  ['copilot-cli', '--hooks', {}, 'no hooks for Copilot CLI'],
  ['opencode', '--hooks', { [PLUGIN]: 'export const Mine = 1;' }, 'did not write this plug-in'],
  ['claude-code', '--hooks', { [CLAUDE]: '{"hooks":{"Stop":{}}}' }, 'hooks.Stop should be a list'],
])('%s %s is refused beside %j, with nothing changed', async (client, flag, files, cause) => {
  const { setup, tree, sandbox } = user(files);
  const before = tree();
  const { code, stderr } = await setup(client, flag, '--rules');
  expect([code, stderr]).toEqual([1, expect.stringContaining(cause)]);
  expect(tree()).toEqual(before);
  expect(fs.existsSync(sandbox.home)).toBe(false);
});

test('on Windows, hooks are written only for a shell that can run them', async () => {
  const { sandbox, tree } = user();
  const windows = preloading(
    sandbox,
    "Object.defineProperty(process, 'platform', { value: 'win32' })",
  );
  for (const client of ['codex', 'gemini-cli'])
    expect((await runAskfirst(windows, 'setup', client, '--hooks')).stderr).toContain('on Windows');
  expect(tree()).toEqual({});
  expect((await runAskfirst(windows, 'setup', 'claude-code', '--hooks')).stdout).toContain(
    'Git Bash',
  );
});
