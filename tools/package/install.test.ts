// The package, installed outside the checkout by the README's commands. This needs the npm registry or its cache.
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import {
  AGENT_KEY,
  cleanUp,
  connectAgent,
  createSandbox,
  INBOX_KEY,
  callWith,
  type Sandbox,
  scratchFolder,
  startApi,
  startProgram,
  until,
  untilReady,
  WORKSPACE,
} from '@askfirst/testing';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import Database from 'libsql';
import { expectLinksToResolve } from '../docs/links.fixture';
import {
  checkTypesOf,
  compileStrictly,
  lintTarball,
  MINUTES,
  run,
  snapshot,
  writeExamples,
} from './checkout.fixture';
import { CONSUMER } from './consumer.fixture';
import { type Installation, installBy, newProject, WAYS } from './ways.fixture';

afterEach(cleanUp);

const installations = new Map<string, Installation>();
let tarball: string;

// Each build takes a minute, so the tarball is the one that the first way packs.
beforeAll(async () => {
  const repository = await snapshot();
  for (const way of WAYS) {
    const folder = newProject();
    if (way.endsWith('.tgz')) cpSync(tarball, join(folder, basename(tarball)));
    installations.set(way, await installBy(way, repository, folder));
    tarball ??= join(
      folder,
      readdirSync(folder).find((name) => name.endsWith('.tgz'))!,
    );
  }
}, 2 * MINUTES);

test('the README installs from a git URL and from a tarball, each globally and in a project', () => {
  expect(WAYS.map((way) => [way.includes('git+URL'), way.includes(' -g ')])).toEqual([
    [true, true],
    [true, false],
    [false, true],
    [false, false],
  ]);
});

describe.each(WAYS)('after %s', (way) => {
  const start = (sandbox: Sandbox, ...args: string[]) =>
    startProgram(sandbox, installations.get(way)!.command, args);

  async function askfirst(sandbox: Sandbox, ...args: string[]) {
    const { code, stdout, stderr } = await start(sandbox, ...args).finished;
    if (code !== 0) throw new Error(stderr);
    return stdout;
  }

  const filesIn = (folder: string) =>
    readdirSync(folder)
      .sort()
      .map((name) => JSON.parse(readFileSync(join(folder, name), 'utf8')));

  async function exported(sandbox: Sandbox) {
    const folder = scratchFolder();
    await askfirst(sandbox, 'export', folder);
    return filesIn(folder);
  }

  test('the CLI and the stdio server run', async () => {
    const sandbox = createSandbox();
    expect(await askfirst(sandbox, 'make me a shop', '--yes')).toContain('# Brief');
    const { command } = installations.get(way)!;
    const agent = await connectAgent(
      new StdioClientTransport({ ...sandbox, command, args: ['mcp'] }),
    );
    expect((await agent.json('list_sessions')).totalSessions).toBe(1);
    await askfirst(sandbox, 'cert');
  });

  test('the hook that setup wrote gets a permission through the API', async () => {
    const keys = { MCP_API_KEY: AGENT_KEY, ASKFIRST_INBOX_KEY: INBOX_KEY };
    const sandbox = createSandbox({ PORT: '0', HOST: '127.0.0.1', ...keys });
    const url = await untilReady(start(sandbox, 'http'));
    for (const path of ['/health', '/docs', '/inbox'])
      expect((await fetch(url + path)).status).toBe(200);

    await askfirst(sandbox, 'setup', 'claude-code', '--permissions');
    const settings = readFileSync(join(sandbox.env.HOME!, '.claude/settings.json'), 'utf8');
    const { command } = JSON.parse(settings).hooks.PermissionRequest[0].hooks[0];
    expect(command).toContain(installations.get(way)!.root);
    const hook = startProgram(sandbox, 'sh', ['-c', command]);
    hook.child.stdin.end(
      JSON.stringify({
        session_id: 'chat',
        cwd: sandbox.cwd,
        hook_event_name: 'PermissionRequest',
        tool_name: 'Bash',
        tool_input: { command: 'make deploy' },
      }),
    );
    const person = callWith(url, INBOX_KEY);
    const { sessionId } = await until(
      async () => (await person('/inbox/sessions')).body.sessions[0],
    );
    await person('/inbox/answers', { sessionId, answers: [{ questionId: 'q1', answer: 'yes' }] });
    expect(JSON.parse((await hook.finished).stdout).hookSpecificOutput.decision.behavior).toBe(
      'allow',
    );
  });

  test('the docs are there, and their links work', () => {
    const { root } = installations.get(way)!;
    expect(readdirSync(join(root, 'docs'))).toEqual(readdirSync('docs'));
    expectLinksToResolve(root);
  });

  test('a database of 0.1.0 opens whole', async () => {
    const sandbox = createSandbox();
    mkdirSync(sandbox.home);
    const database = new Database(join(sandbox.home, 'askfirst.db'));
    database.exec(readFileSync('apps/api/fixtures/format-1-mcp.sqlite.sql', 'utf8'));
    const rows = database.prepare('SELECT document FROM whole_sessions ORDER BY id').all();
    database.close();
    const stored = rows.map((row: any) => Object.assign({}, ...JSON.parse(row.document)));
    expect(stored).toHaveLength(7);
    expect(await exported(sandbox)).toMatchObject(
      stored.map(({ sessionId, questions, answers, createdAt }) => ({
        sessionId,
        questions,
        answers,
        createdAt,
      })),
    );
  });

  test('an export of 0.1.0 opens whole', async () => {
    const [sandbox, folder] = [createSandbox(), join(WORKSPACE, 'apps/cli/src/export-of-0.1.0')];
    await askfirst(sandbox, 'import', folder);
    // What the agent has not had is now listed as events.
    const kept = filesIn(folder).map(({ undelivered: _, declineUnreported: __, ...file }) => file);
    expect(await exported(sandbox)).toMatchObject(kept);
  });

  test('a decisions file of 0.1.0 opens whole', async () => {
    const file = readFileSync('tools/package/fixtures/decisions-of-0.1.0.yaml');
    const sandbox = createSandbox({}, { '.askfirst/decisions.yaml': file });
    expect(JSON.parse(await askfirst(sandbox, 'decisions', '--json'))).toEqual({
      decisions: [
        {
          topic: 'database',
          question: 'Which database?',
          answer: 'PostgreSQL',
          note: 'We run one already.\nSee: ops/#12',
          date: '2026-01-05',
        },
        { question: 'Which browsers must work?', answer: ['Chrome', 'Safari'], date: '2026-01-06' },
        {
          topic: 'tracking',
          question: 'アクセス解析を入れますか?',
          answer: 'no',
          date: '2026-01-07',
        },
      ],
      warnings: [],
    });
  });
});

describe('as a library', () => {
  let installed: string;
  const node = (...args: string[]) => run(installed, process.execPath, args);
  beforeAll(() => {
    installed = installations.get('npm install git+URL')!.folder;
  });

  test(
    'is a well-formed package',
    async () => {
      expect(await lintTarball(tarball)).toContain('All good');
      expect(await checkTypesOf(tarball)).toBe('');
    },
    MINUTES,
  );

  test(
    'compiles every example of the manual under `strict`, and runs it',
    async () => {
      const examples = writeExamples('docs/embedding.md', installed);
      expect(examples.length).toBeGreaterThan(8);
      const withNode = ['--types', 'node', '--typeRoots', join(WORKSPACE, 'node_modules/@types')];
      expect(
        await compileStrictly(installed, examples, [
          '--module',
          'nodenext',
          '--skipLibCheck',
          ...withNode,
        ]),
      ).toBe('');

      // On the store that an example opens, so that one person answers them all.
      const api = await startApi(createSandbox({ ASKFIRST_HOME: join(installed, 'inbox') }));
      const env = { ASKFIRST_SERVER: api.url, MCP_API_KEY: AGENT_KEY };
      const answerOne = async () => {
        const { sessionId } = await until(
          async () => (await api.person('/inbox/sessions')).body.sessions[0],
        );
        await api.person('/inbox/answers', {
          sessionId,
          answers: [{ questionId: 'q1', answer: 'Oslo' }],
        });
      };
      for (const file of examples) {
        const asks = readFileSync(join(installed, file), 'utf8').includes('agent.ask(');
        const [output] = await Promise.all([
          run(installed, process.execPath, [file.replace(/ts$/, 'js')], env),
          asks && answerOne(),
        ]);
        expect(output).toMatch(asks ? /Oslo/ : /./);
      }
    },
    MINUTES,
  );

  // Checking the declarations themselves takes most of the time, so only the first does it.
  test.each([
    ['nodenext', ['consumer.mts', 'consumer.cts'], ['--module', 'nodenext']],
    ['bundler', ['consumer.ts'], ['--module', 'preserve', '--skipLibCheck']],
  ])(
    "has types that fit together under %s, and need none of Node's",
    async (resolution, files, flags) => {
      for (const file of files) writeFileSync(join(installed, file), CONSUMER);
      expect(
        await compileStrictly(installed, files, [
          '--noEmit',
          '--moduleResolution',
          resolution,
          ...flags,
        ]),
      ).toBe('');
    },
    MINUTES,
  );

  test.each(['require', 'await import'])('gives CommonJS every part by `%s`', async (load) => {
    const program = `(async () => {
        for (const part of Object.keys(require('askfirst/package.json').exports))
          if (part !== './package.json') ${load}('askfirst' + part.slice(1));
        console.log(Object.keys(${load}('askfirst/sessions')).join());
      })()`;
    expect(await node('--input-type=commonjs', '-e', program)).toBe(
      'AskfirstError,briefOf,createClients,inProject\n',
    );
  });

  test.each(['engine', 'client', 'sessions'])(
    'loads no database or server for `%s`',
    async (part) => {
      const program = `await import('askfirst/${part}');
        const { createRequire } = await import('node:module');
        console.log(Object.keys(createRequire(import.meta.url).cache).filter((file) => /libsql|fastify/.test(file)).length);`;
      expect(await node('--input-type=module', '-e', program)).toBe('0\n');
    },
  );

  test('has clients and a store whose errors are of the class that each part exports', async () => {
    const program = `const [client, sessions, protocol, { createEngine }, { openSqliteStore }] = await Promise.all(
          ['client', 'sessions', 'protocol', 'engine', 'store'].map((part) => import('askfirst/' + part)));
        const store = await openSqliteStore('errors.db');
        const { agent } = sessions.createClients({ store, engine: createEngine() });
        const errors = await Promise.all([
          async () => client.createAgentClient({ url: 'nowhere', key: 'key' }),
          () => agent.wait({ sessionId: 'session_0' }),
          () => store.close().then(() => store.count()),
        ].map((fail) => fail().catch((error) => error)));
        console.log(errors.flatMap((error) => [client, sessions, protocol].map((part) => error instanceof part.AskfirstError)).join());`;
    expect(await node('--input-type=module', '-e', program)).toBe(`${Array(9).fill(true)}\n`);
  });

  test("has an engine whose errors are of the protocol's class, and of none of its subclasses", async () => {
    const program = `import { createEngine } from 'askfirst/engine';
        import { AlreadyAnsweredError, AskfirstError } from 'askfirst/protocol';
        const error = await createEngine().generate({}).catch((error) => error);
        const late = new AlreadyAnsweredError('late', []);
        console.log([error, late, new Error(), null].map((one) => one instanceof AskfirstError).join());
        console.log([error, late].map((one) => one instanceof AlreadyAnsweredError).join());`;
    expect(await node('--input-type=module', '-e', program)).toBe(
      'true,true,false,false\nfalse,true\n',
    );
  });
});
