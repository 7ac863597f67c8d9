import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { RULES } from '@askfirst/agents/setup';
import {
  cleanUp,
  connectStdio,
  createSandbox,
  LAUNCHER,
  readInbox,
  runAskfirst,
  type Sandbox,
  startProgram,
  until,
} from '@askfirst/testing';
import { parse as parseJson } from 'jsonc-parser';
import { parse as parseToml } from 'smol-toml';

afterEach(cleanUp);

const APPLICATIONS = process.platform === 'darwin' ? 'Library/Application Support' : '.config';
const CLIENTS = [
  ['claude-code', '.claude.json', 'mcpServers'],
  ['claude-desktop', `${APPLICATIONS}/Claude/claude_desktop_config.json`, 'mcpServers'],
  ['cursor', '.cursor/mcp.json', 'mcpServers'],
  ['vscode', `${APPLICATIONS}/Code/User/mcp.json`, 'servers'],
  ['codex', '.codex/config.toml', 'mcp_servers'],
  ['gemini-cli', '.gemini/settings.json', 'mcpServers'],
  ['windsurf', '.codeium/windsurf/mcp_config.json', 'mcpServers'],
  ['opencode', '.config/opencode/opencode.json', 'mcp'],
];
const CURSOR = '.cursor/mcp.json';

function user(files: Record<string, string | Buffer> = {}, env: Record<string, string> = {}) {
  const sandbox = createSandbox({ SSH_CONNECTION: '', ...env });
  const path = (name: string) => join(sandbox.env.HOME!, name);
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(dirname(path(name)), { recursive: true });
    fs.writeFileSync(path(name), content);
  }
  const read = (name: string) => fs.readFileSync(path(name), 'utf8');
  return {
    sandbox,
    path,
    read,
    data: (name: string): any => (name.endsWith('.toml') ? parseToml : parseJson)(read(name)),
    setup: (...args: string[]) => runAskfirst(sandbox, 'setup', ...args),
  };
}

const servers = (entries: object) => JSON.stringify({ mcpServers: entries }, null, 2);

/** Spoken by hand, because an SDK's client would add PATH and HOME. */
async function askUnderEmptyEnvironment({ cwd, home }: Sandbox, entry: any) {
  // The flag keeps a pop-up off the screen of whoever runs the tests.
  const [command, ...args] = [entry.command, entry.args ?? [], '--surface=inbox'].flat();
  const server = startProgram({ cwd, home, env: entry.env ?? entry.environment }, command, args);
  const clientInfo = { name: 'bare', version: '1' };
  const hello = { protocolVersion: '2025-06-18', capabilities: {}, clientInfo };
  const ask = { name: 'ask_questions', arguments: { mode: 'later', questions: [{ text: 'Up?' }] } };
  for (const message of [
    { id: 1, method: 'initialize', params: hello },
    { method: 'notifications/initialized' },
    { id: 2, method: 'tools/call', params: ask },
  ])
    server.child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
  const reply = await until(() => /^.*"id":2\b.*\n/m.exec(server.output.stdout)?.[0]);
  expect(JSON.parse(reply).result.structuredContent).toMatchObject({ status: 'pending' });
}

describe.each(CLIENTS)('%s', (client, file, key) => {
  const isToml = file.endsWith('.toml');

  test('a missing file is made, and its entry works under an empty environment', async () => {
    const { sandbox, setup, data, read } = user({}, { GROQ_API_KEY: 'gsk_secret' });
    const { code, stdout } = await setup(client);
    expect(code).toBe(0);
    expect(stdout).toContain('may not pass on GROQ_API_KEY');
    expect(read(file) + stdout).not.toContain('gsk_secret');
    await askUnderEmptyEnvironment(sandbox, data(file)[key].askfirst);
    expect(await readInbox(sandbox)).toMatchObject([{ title: 'Up?', client: 'bare' }]);
  });

  test('an empty file is filled', async () => {
    const { setup, data } = user({ [file]: '' });
    await setup(client);
    expect(JSON.stringify(data(file)[key].askfirst)).toContain(LAUNCHER);
  });

  test('comments, other servers, CRLF and a BOM stay, and a second run changes nothing', async () => {
    const lines = isToml
      ? ['# mine', `[${key}.other]`, 'command = "x" # keep', '']
      : ['// mine', '{', `  "${key}": {`, '    "other": {"command":"x"}, // keep', '  }', '}', ''];
    const before = `\uFEFF${lines.join('\r\n')}`;
    const { setup, read, path } = user({ [file]: before });
    await setup(client, '--allow', '--rules');
    const after = read(file);
    expect(after.startsWith(`\uFEFF${lines[0]}\r\n`)).toBe(true);
    expect(after).toContain(`${lines.find((line) => line.endsWith('keep'))}\r\n`);
    expect(after).toContain(LAUNCHER);
    expect(after).not.toMatch(/[^\r]\n/);
    expect(read(`${file}.askfirst-backup`)).toBe(before);

    const again = JSON.parse((await setup(client, '--allow', '--rules', '--json')).stdout);
    expect(new Set(again.files.map(({ change }: any) => change))).toEqual(new Set(['unchanged']));
    expect(read(file)).toBe(after);
    expect(fs.existsSync(path(`${file}.askfirst-backup-2`))).toBe(false);
  });

  test('a broken file is refused, with its line', async () => {
    const broken = isToml ? 'a = 1\n\n[oops\n' : '{\n  "a": 1\n  "b": 2\n}';
    const { setup, read, path } = user({ [file]: broken });
    const { code, stderr } = await setup(client);
    expect(code).toBe(1);
    expect(stderr).toContain(`${path(file)}: line 3: `);
    expect(read(file)).toBe(broken);
    expect(fs.readdirSync(dirname(path(file)))).toHaveLength(1);
  });
});

describe('the entry', () => {
  test.each([
    ['claude-code', '.claude.json', 'mcpServers', { timeout: 1_860_000, type: 'stdio' }],
    ['gemini', '.gemini/settings.json', 'mcpServers', { timeout: 1_860_000 }],
    ['Codex', '.codex/config.toml', 'mcp_servers', { tool_timeout_sec: 1860 }],
  ])("raises %s's time-out and -t together", async (client, file, key, limit) => {
    const { setup, data } = user();
    await setup(client);
    const args = [LAUNCHER, 'mcp', '-t', '1800'];
    expect(data(file)[key].askfirst).toMatchObject({ command: process.execPath, args, ...limit });
  });

  test('leaves -t alone where the client has no setting, and says so', async () => {
    const { setup, data } = user();
    expect((await setup('cursor')).stdout).toContain("No setting for a tool's time-out");
    expect(data(CURSOR).mcpServers.askfirst.args).toEqual([LAUNCHER, 'mcp']);
  });

  test("renews the paths and the display, and keeps the user's additions", async () => {
    const flags = ['--timeout=4000', '--surface', 'form'];
    const env = { GROQ_BASE_URL: '${env:MY_URL}', MINE: '1', DISPLAY: ':1' };
    const askfirst = { command: 'node', args: ['--no-warnings', '/old.js', ...flags], env, x: 1 };
    const session = { DISPLAY: ':7', XAUTHORITY: '/run/user/1/gdm/Xauthority' };
    const { setup, data, sandbox } = user({ '.claude.json': servers({ askfirst }) }, session);
    expect((await setup('claude-code')).stdout).not.toContain('Note');
    expect(data('.claude.json').mcpServers.askfirst).toEqual({
      type: 'stdio',
      command: process.execPath,
      args: ['--no-warnings', LAUNCHER, 'mcp', ...flags],
      timeout: 4_060_000,
      x: 1,
      env: {
        ...env,
        ...session,
        ASKFIRST_HOME: sandbox.home,
        HOME: sandbox.env.HOME,
        PATH: expect.not.stringContaining('node_modules'),
      },
    });
  });

  test.each([
    { XAUTHORITY: '/run/user/1/.mutter-Xwaylandauth.AB12CD' },
    { SSH_CONNECTION: '192.0.2.1 50000 192.0.2.2 22' },
  ] as Record<string, string>[])('holds no display that ends with the login: %j', async (login) => {
    const { setup, read } = user({}, { DISPLAY: ':7', ...login });
    await setup('cursor');
    expect(read(CURSOR)).not.toMatch(/DISPLAY|XAUTHORITY/);
  });

  test('one that names a URL is left alone', async () => {
    const before = servers({ askfirst: { url: 'http://localhost:3000/mcp' } });
    const { setup, read } = user({ [CURSOR]: before });
    expect((await setup('cursor')).stderr).toContain('names a URL');
    expect(read(CURSOR)).toBe(before);
  });

  test('goes under mcp.servers where opencode has the layout of version 2', async () => {
    const file = '.config/opencode/opencode.jsonc';
    const { setup, data } = user({ [file]: '{ "mcp": { "servers": {} } }' });
    await setup('opencode');
    expect(data(file).mcp.servers.askfirst.command).toEqual([process.execPath, LAUNCHER, 'mcp']);
  });

  test('the tools that askfirst replaces are pointed out, and kept', async () => {
    const others = {
      ask: { command: 'npx', args: ['mcp-interactive'] },
      hitl: { command: 'python', args: ['/x/hitl_server.py'] },
      'clarifying-questions': { command: 'node' },
      files: { command: 'files' },
    };
    const { setup, data } = user({ [CURSOR]: servers(others) });
    const { stdout } = await setup('cursor');
    expect(stdout.match(/(?<=The entry ")[\w-]+/g)).toEqual(Object.keys(others).slice(0, 3));
    expect(data(CURSOR).mcpServers).toMatchObject(others);
  });
});

describe('the file', () => {
  test('keeps its mode and its link, and each change its own backup', async () => {
    const { setup, path, read } = user({ 'dotfiles/gemini.json': '{}', '.gemini/other': '' });
    const link = '.gemini/settings.json';
    fs.chmodSync(path('dotfiles/gemini.json'), 0o640);
    fs.symlinkSync('../dotfiles/gemini.json', path(link));
    await setup('gemini-cli');
    const between = read(link);
    await setup('gemini-cli', '--allow');
    expect(fs.lstatSync(path(link)).isSymbolicLink()).toBe(true);
    expect(fs.statSync(path(link)).mode & 0o777).toBe(0o640);
    expect(read('dotfiles/gemini.json')).toContain('"trust": true');
    expect(fs.readdirSync(path('dotfiles'))).toEqual(['gemini.json']);
    expect(read(`${link}.askfirst-backup`)).toBe('{}');
    expect(read(`${link}.askfirst-backup-2`)).toBe(between);
  });

  test('is made behind a link that leads nowhere yet', async () => {
    const { setup, path, read } = user();
    fs.symlinkSync('dotfiles/claude.json', path('.claude.json'));
    await setup('claude-code');
    expect(read('dotfiles/claude.json')).toContain(LAUNCHER);
  });

  test('stays in UTF-16, with a note that the client may not read that', async () => {
    const { setup, path } = user({ [CURSOR]: Buffer.from('\uFEFF{\r\n}\r\n', 'utf16le') });
    expect((await setup('cursor')).stdout).toContain('is in UTF-16, which Cursor may not read');
    expect(fs.readFileSync(path(CURSOR), 'utf16le')).toMatch(/^\uFEFF{\r\n[^]*"askfirst"/);
  });

  test('is refused in an encoding that cannot be told', async () => {
    const { setup } = user({ [CURSOR]: Buffer.from('{"café": 1}', 'latin1') });
    expect((await setup('cursor')).stderr).toContain('save it as UTF-8');
  });

  test('is not written if another file of the same run is broken', async () => {
    const { setup, path } = user({ '.claude/settings.json': '{' });
    expect((await setup('claude-code', '--allow')).stderr).toContain('settings.json: line 1');
    expect(fs.existsSync(path('.claude.json'))).toBe(false);
  });

  test.each([
    ['claude-code', 'CLAUDE_CONFIG_DIR', '.claude.json'],
    ['codex', 'CODEX_HOME', 'config.toml'],
    ['gemini-cli', 'GEMINI_CLI_HOME', '.gemini/settings.json'],
    ['opencode', 'XDG_CONFIG_HOME', 'opencode/opencode.json'],
  ])('of %s follows %s', async (client, variable, file) => {
    const { setup, path, read, sandbox } = user();
    sandbox.env[variable] = path('moved');
    await setup(client);
    expect(read(`moved/${file}`)).toContain(LAUNCHER);
  });
});

describe('--allow', () => {
  const approved = { mcp_servers: { askfirst: { default_tools_approval_mode: 'approve' } } };
  test.each([
    [
      'claude-code',
      '.claude/settings.json',
      '{"permissions": {"allow": ["Read"]}}',
      { permissions: { allow: ['Read', 'mcp__askfirst'] } },
    ],
    ['cursor', '.cursor/permissions.json', '', { mcpAllowlist: ['askfirst:*'] }],
    ['codex', '.codex/config.toml', '', approved],
    ['gemini-cli', '.gemini/settings.json', '', { mcpServers: { askfirst: { trust: true } } }],
    ['opencode', '.config/opencode/opencode.json', '', { permission: { 'askfirst_*': 'allow' } }],
  ])('approves the tools in %s, and only when asked', async (client, file, before, after) => {
    const { setup, data } = user({ [file]: before });
    await setup(client);
    expect(data(file) ?? {}).not.toMatchObject(after);
    await setup(client, '--allow');
    expect(data(file)).toMatchObject(after);
  });

  test('says so where the client has no setting', async () => {
    expect((await user().setup('vscode', '--allow')).stdout).toContain('VS Code has no setting');
  });
});

describe('--rules', () => {
  test.each([
    ['claude-code', '.claude/CLAUDE.md'],
    ['vscode', '.copilot/instructions/askfirst.instructions.md'],
    ['codex', '.codex/AGENTS.md'],
    ['codex', '.codex/AGENTS.override.md'],
    ['gemini-cli', '.gemini/GEMINI.md'],
    ['windsurf', '.codeium/windsurf/memories/global_rules.md'],
    ['opencode', '.config/opencode/AGENTS.md'],
  ])("of %s follow the user's own in %s", async (client, file) => {
    const { setup, read } = user({ [file]: 'Be brief.' });
    await setup(client, '--rules');
    expect(read(file)).toBe(
      `Be brief.\n\n<!-- askfirst:start -->\n\n${RULES}\n\n<!-- askfirst:end -->\n`,
    );
  });

  test('replace an older version in place', async () => {
    const around = (rules: string) =>
      `Above\n<!-- askfirst:start -->\n\n${rules}\n\n<!-- askfirst:end -->\nBelow\n`;
    const { setup, read } = user({ '.codex/AGENTS.md': around('Old') });
    await setup('codex', '--rules');
    expect(read('.codex/AGENTS.md')).toBe(around(RULES));
  });

  test('apply to every file in VS Code', async () => {
    const { setup, read } = user();
    await setup('VS Code', '--rules');
    expect(read('.copilot/instructions/askfirst.instructions.md')).toMatch(
      /^---\napplyTo: '\*\*'\n---\n\n<!--/,
    );
  });

  test.each(['cursor', 'claude-desktop', 'opencode'])(
    'are printed for %s, where no file can take them',
    async (client) => {
      const { setup } = user({ '.claude/CLAUDE.md': 'Mine' });
      expect((await setup(client, '--rules')).stdout).toContain(RULES);
    },
  );

  test('name only tools that the server has', async () => {
    const tools = await (await connectStdio(createSandbox())).listTools();
    const named = RULES.match(/(?<=`)[a-z]+_\w+(?=`)/g)!;
    expect(tools.map(({ name }) => name)).toEqual(expect.arrayContaining(named));
  });

  test('are those of the manual', () => {
    expect(fs.readFileSync('docs/setup.md', 'utf8')).toContain(`\`\`\`markdown\n${RULES}\n\`\`\``);
  });
});

describe('--print', () => {
  test.each([[[]], [['trae']]])(
    'gives a working snippet for %j, and writes nothing',
    async (args) => {
      const { setup, sandbox, path } = user();
      const { mcpServers } = JSON.parse((await setup(...args, '--print')).stdout);
      expect(fs.readdirSync(path('.'))).toEqual([]);
      await askUnderEmptyEnvironment(sandbox, mcpServers.askfirst);
    },
  );

  test("uses a known client's own format", async () => {
    expect((await user().setup('codex', '--print')).stdout).toMatch(/^\[mcp_servers.askfirst]/);
  });

  test('is offered for an unknown client', async () => {
    const { code, stderr } = await user().setup('trae');
    expect(code).toBe(2);
    expect(stderr).toMatch(/"trae".*claude-code.*--print/);
  });
});
