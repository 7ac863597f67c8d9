import * as fs from 'node:fs';
import { cleanUp } from '@askfirst/testing';
import { user } from './setup.fixture';

afterEach(cleanUp);

const CLAUDE = '.claude/settings.json';
const ALL = ['--rules', '--allow', '--permissions'];

test.each([
  ['claude-code', ALL],
  ['codex', ALL],
  ['opencode', ALL],
  ['gemini-cli', ['--rules', '--allow', '--hooks']],
  ['cursor', ['--allow']],
  ['vscode', ['--rules']],
  ['copilot-cli', ['--rules']],
  ['qwen-code', ['--rules', '--allow']],
])('of %s, every file, folder and backup that setup made is gone', async (client, flags) => {
  const { setup, tree, path } = user();
  await setup(client);
  await setup(client, ...flags);
  expect((await setup(client, '--remove')).stdout).toContain('Deleted');
  expect(tree()).toEqual({});
  expect(fs.readdirSync(path('askfirst'))).toEqual([]);
  expect((await setup(client, '--remove')).stdout).toBe('Nothing to remove.\n');
});

test.each([
  ['claude-code', { '.claude.json': '{}', [CLAUDE]: '', '.claude/CLAUDE.md': '\uFEFFBe brief.' }],
  [
    'claude-code',
    {
      '.claude.json': Buffer.from('\uFEFF{ "mcpServers": { } }\r\n', 'utf16le'),
      [CLAUDE]: '\uFEFF// mine\r\n{"permissions":{"allow":["mcp__askfirst"]},"hooks":{"Stop":[]}}',
    },
  ],
  ['codex', { '.codex/config.toml': "[mcp_servers.askfirst] # mine\r\ncommand = 'askfirst'" }],
])('files of %s that nobody has edited are as they were: %j', async (client, files) => {
  const { setup, tree } = user(files);
  const before = tree();
  await setup(client, '--hooks');
  await setup(client, ...ALL);
  for (let run = 0; run < 2; run++) {
    await setup(client, '--remove');
    expect(tree()).toEqual(before);
  }
});

test("later edits stay, as do the user's approval and empty list", async () => {
  const settings =
    '{\n  "permissions": { "allow": ["mcp__askfirst"] },\n  "hooks": { "Stop": [] }\n}\n';
  const { setup, read, write } = user({ [CLAUDE]: settings, '.claude/CLAUDE.md': 'First\n' });
  await setup('claude-code', ...ALL);
  const addModel = (text: string) => text.replace('{\n', '{\n  "model": "x", // later\n');
  write(CLAUDE, addModel(read(CLAUDE)));
  write('.claude.json', read('.claude.json').replace('{\n', '{\n  "numStartups": 3,\n'));
  write('.claude/CLAUDE.md', `${read('.claude/CLAUDE.md')}\nLater\n`);
  const { stdout } = await setup('claude-code', '--remove');
  expect(stdout).toMatch(/Backup: [^]*The askfirst approval in \S+ stays/);
  expect(read(CLAUDE)).toBe(addModel(settings));
  expect(read('.claude.json')).toBe('{\n  "numStartups": 3\n}\n');
  expect(read('.claude/CLAUDE.md')).toBe('First\n\nLater\n');
});

test("an entry of the user's own gets its command back, and keeps what they added since", async () => {
  const file = '.codex/config.toml';
  const { setup, read, write, data } = user({
    [file]: '[mcp_servers.askfirst]\ncommand = "mine"\n',
  });
  await setup('codex', '--allow');
  write(file, `${read(file)}LATER = "1"\n`);
  await setup('codex', '--remove');
  expect(data(file).mcp_servers.askfirst).toEqual({ command: 'mine', env: { LATER: '1' } });
});

test("without a record, what bears setup's marks goes, and the approval is pointed out", async () => {
  const { setup, read, data, path } = user({ '.claude.json': '{\n  "a": 1\n}' });
  await setup('claude-code', ...ALL);
  fs.rmSync(path('askfirst'), { recursive: true });
  expect((await setup('claude-code', '--remove')).stdout).toContain('approval in');
  expect(read('.claude.json')).toBe('{\n  "a": 1\n}');
  expect(data(CLAUDE)).toEqual({ permissions: { allow: ['mcp__askfirst'] } });
  expect(fs.existsSync(path('.claude/CLAUDE.md'))).toBe(false);
});

test("another profile's files are left alone", async () => {
  const { setup, tree, sandbox, path } = user();
  await setup('codex', ...ALL);
  const before = tree();
  sandbox.env.CODEX_HOME = path('work');
  await setup('codex', ...ALL);
  await setup('codex', '--remove');
  expect(tree()).toEqual(before);
});

test('nothing is removed if a file is broken, or with a flag that adds', async () => {
  const { setup, write, tree } = user();
  await setup('claude-code', ...ALL);
  write(CLAUDE, '{');
  const before = tree();
  expect((await setup('claude-code', '--remove')).stderr).toContain('settings.json: line 1');
  expect((await setup('claude-code', '--remove', '--hooks')).code).toBe(2);
  expect(tree()).toEqual(before);
});
