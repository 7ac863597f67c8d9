import * as fs from 'node:fs';
import { dirname } from 'node:path';
import { RULES } from '@askfirst/agents/setup';
import {
  AGENT_KEY,
  cleanUp,
  connectStdio,
  createSandbox,
  LAUNCHER,
  readInbox,
  readWholeInbox,
  preloading,
  runAskfirst,
  type Sandbox,
  startApi,
  startProgram,
  until,
} from '@askfirst/testing';
import { user } from './setup.fixture';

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
  ['copilot-cli', '.copilot/mcp-config.json', 'mcpServers'],
  ['qwen-code', '.qwen/settings.json', 'mcpServers'],
];
const CURSOR = '.cursor/mcp.json';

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
    ['qwen', '.qwen/settings.json', 'mcpServers', { timeout: 1_860_000 }],
    ['copilot', '.copilot/mcp-config.json', 'mcpServers', { timeout: 1_860_000, tools: ['*'] }],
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

  test.each([
    ['Cellar/node@22/VERSION', 'opt/node@22'],
    ['snap/node/VERSION', 'snap/node/current'],
  ])('still starts after an upgrade of the Node in %s', async (versioned, link) => {
    const { sandbox, path, write, data, read } = user();
    const install = (version: string) => {
      const folder = versioned.replace('VERSION', version);
      write(`${folder}/bin/node`, `#!/bin/sh\nexec '${process.execPath}' "$@"\n`);
      fs.chmodSync(path(`${folder}/bin/node`), 0o755);
      fs.mkdirSync(dirname(path(link)), { recursive: true });
      fs.symlinkSync(path(folder), path(link));
      return fs.realpathSync(path(folder));
    };
    const old = install('1');
    const under = preloading(sandbox, `process.execPath = ${JSON.stringify(`${old}/bin/node`)}`);
    await runAskfirst(under, 'setup', 'claude-code', '--hooks');
    fs.unlinkSync(path(link));
    fs.rmSync(old, { recursive: true });
    install('2');
    await askUnderEmptyEnvironment(sandbox, data('.claude.json').mcpServers.askfirst);
    expect(read('.claude/settings.json')).toContain(`${link}/bin/node`);
  });

  test("of MCP Interactive starts the server once it is changed by the manual's step", async () => {
    const step = /## From MCP Interactive\s+Replace the command with `node \S+([^`]*)`/;
    const [, rest] = step.exec(fs.readFileSync('docs/migrating.md', 'utf8'))!;
    const { sandbox } = user();
    for (const kept of [[], ['-t', '300']]) {
      const args = [LAUNCHER, ...rest!.split(' ').filter(Boolean), ...kept];
      await askUnderEmptyEnvironment(sandbox, {
        command: process.execPath,
        args,
        env: sandbox.env,
      });
    }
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
    ['copilot-cli', 'COPILOT_HOME', 'mcp-config.json'],
    ['qwen-code', 'QWEN_HOME', 'settings.json'],
    ['opencode', 'XDG_CONFIG_HOME', 'opencode/opencode.json'],
  ])('of %s follows %s', async (client, variable, file) => {
    const { setup, path, read, sandbox } = user();
    sandbox.env[variable] = path('moved');
    await setup(client);
    expect(read(`moved/${file}`)).toContain(LAUNCHER);
  });
});

describe("Gemini CLI's own settings", () => {
  const FILE = '.gemini/settings.json';

  test('a list of allowed servers gains askfirst, and the rules go where context.fileName says', async () => {
    const settings = { mcp: { allowed: ['files'] }, context: { fileName: ['AGENTS.md', 'B.md'] } };
    const { setup, data, read, tree } = user({ [FILE]: JSON.stringify(settings) });
    const before = tree();
    await setup('gemini-cli', '--rules');
    expect(data(FILE).mcp.allowed).toEqual(['files', 'askfirst']);
    expect(read('.gemini/AGENTS.md')).toContain(RULES);
    await setup('gemini-cli', '--remove');
    expect(tree()).toEqual(before);
  });

  test('an empty list stays so, and setup and doctor point out an exclusion', async () => {
    const mcp = { allowed: [], excluded: ['askfirst'] };
    const { setup, data, doctor } = user({ [FILE]: JSON.stringify({ mcp }) });
    expect((await setup('gemini-cli')).stdout).toContain('shuts askfirst out');
    expect(data(FILE).mcp).toEqual(mcp);
    expect((await doctor('gemini-cli')).at(-1).message).toContain('shuts askfirst out');
  });
});

describe('a client that has moved its file', () => {
  test("Claude Desktop from Microsoft's Store gets the entry in its own folder", async () => {
    const app = 'Local/Packages/Claude_pzs8sxrjxfjjc';
    const { setup, sandbox, path, read } = user({ [`${app}/Settings/x`]: '' });
    sandbox.env.LOCALAPPDATA = path('Local');
    await setup('claude-desktop');
    expect(read(`${app}/LocalCache/Roaming/Claude/claude_desktop_config.json`)).toContain(LAUNCHER);
  });

  test("Windsurf gets it in Devin Desktop's folder once that exists, and loses both", async () => {
    const { setup, write, read, tree } = user();
    expect((await setup('windsurf')).stdout).toContain('Devin Desktop');
    write('.config/devin/config.json', '{}');
    await setup('windsurf');
    expect(read('.config/devin/mcp_config.json')).toContain(LAUNCHER);
    await setup('windsurf', '--remove');
    expect(Object.keys(tree()).sort()).toEqual([
      '.config',
      '.config/devin',
      '.config/devin/config.json',
    ]);
  });
});

describe('--server', () => {
  const ENV = 'askfirst/.env';

  test("points the entry, the hooks and the shell at the team's API, with the key in .env only", async () => {
    const api = await startApi(createSandbox());
    const { setup, sandbox, read, path, data, tree, doctor } = user({}, { MCP_API_KEY: AGENT_KEY });
    const { stdout } = await setup('claude-code', '--hooks', '--server', api.url);
    expect(stdout).not.toContain('Note');
    expect(stdout + JSON.stringify(tree())).not.toContain(AGENT_KEY);
    expect(read(ENV)).toBe(`ASKFIRST_SERVER=${api.url}\nMCP_API_KEY=${AGENT_KEY}\n`);
    expect(fs.statSync(path(ENV)).mode & 0o777).toBe(0o600);

    delete sandbox.env.MCP_API_KEY;
    await askUnderEmptyEnvironment(sandbox, data('.claude.json').mcpServers.askfirst);
    expect(await doctor('claude-code hooks')).toMatchObject([{ status: 'ok' }]);
    expect(await readWholeInbox(api.person)).toMatchObject([{ title: 'Up?' }]);
    expect(fs.existsSync(path('askfirst/askfirst.db'))).toBe(false);
  });

  test('needs no client, changes only its own lines, and makes the file private', async () => {
    const before = '# mine\r\nexport ASKFIRST_SERVER="http://old.test" # why\r\nOTHER=1';
    const { setup, read, path, sandbox } = user({ [ENV]: before });
    expect((await setup('--server', 'https://new.test')).stdout).toContain('Agents need a key');
    sandbox.env.MCP_API_KEY = "a$b'c#";
    await setup('--server', 'https://new.test');
    expect(read(ENV)).toBe(
      `# mine\r\nexport ASKFIRST_SERVER=https://new.test # why\r\nOTHER=1\r\nMCP_API_KEY='a$b'\\''c#'\r\n`,
    );
    expect(fs.statSync(path(ENV)).mode & 0o777).toBe(0o600);
    expect((await setup('--server', 'https://new.test')).stdout).toMatch(/^Already up to date/);
  });

  test.each([
    ['team.test', '', '--server must be'],
    ['https://me:secret@team.test', '', '--server must be'],
    ['https://team.test', 'MCP_API_KEY=a:secret,b:secret2\n', 'must be one key'],
  ])('refuses %s beside %j, and changes nothing', async (url, before, cause) => {
    const { setup, read, tree } = user({ [ENV]: before });
    const { stderr } = await setup('cursor', '--server', url);
    expect(stderr).toContain(cause);
    expect(stderr).not.toContain('secret');
    expect([read(ENV), tree()]).toEqual([before, {}]);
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
    ['qwen-code', '.qwen/settings.json', '', { mcpServers: { askfirst: { trust: true } } }],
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
    ['copilot-cli', '.copilot/copilot-instructions.md'],
    ['qwen-code', '.qwen/QWEN.md'],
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

  test("are not written past Windsurf's limit, and setup says so", async () => {
    const [file, own] = ['.codeium/windsurf/memories/global_rules.md', 'Be brief. '.repeat(580)];
    const { setup, read } = user({ [file]: own });
    const { stdout } = await setup('windsurf', '--rules');
    expect(stdout).toMatch(/rules were not written: Windsurf reads only 6000 characters/);
    expect(stdout).toContain(RULES);
    expect(read(file)).toBe(own);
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
