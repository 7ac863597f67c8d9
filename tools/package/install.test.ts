// As a new user gets it: a fresh clone, a tarball and a git URL. These need the npm registry or its cache.
import { appendFileSync, existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import {
  AGENT_KEY,
  cleanUp,
  connectAgent,
  createSandbox,
  scratchFolder,
  startApi,
  startProgram,
  until,
  untilReady,
  WORKSPACE,
} from '@askfirst/testing';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import {
  checkTypesOf,
  compileStrictly,
  lintTarball,
  MINUTES,
  run,
  snapshot,
  writeExamples,
} from './checkout.fixture';

afterEach(cleanUp);

const CONSUMER = `import { createAgentClient, createPersonClient } from 'askfirst/client';
  import { createEngine } from 'askfirst/engine';
  import * as projects from 'askfirst/project';
  import type { AgentClient, Outcome } from 'askfirst/protocol';
  import { briefOf, type Clients, createClients, inProject } from 'askfirst/sessions';
  import { openSqliteStore } from 'askfirst/store';
  export async function use(url: string, key: string) {
    const store = await openSqliteStore('own.db');
    const agent: AgentClient = createClients({ store, engine: createEngine(), projects }).agent;
    const outcome: Outcome = await agent.ask({ questions: [{ text: 'Which?' }] });
    const session = await store.get(outcome.sessionId);
    const remote: Clients = {
      agent: inProject(createAgentClient({ url, key }), { projects }),
      person: createPersonClient({ url, key }),
    };
    // @ts-expect-error The store's type is a real one.
    createClients({ store: {}, engine: createEngine() });
    // @ts-expect-error So is the engine's.
    createClients({ store, engine: {} });
    // @ts-expect-error And the project reader's.
    inProject(agent, { projects: {} });
    return [remote, session && briefOf(session)];
  }`;

let repository: string;
beforeAll(async () => {
  repository = await snapshot();
});

async function installAndUse(specifier: string) {
  const sandbox = createSandbox(
    { PORT: '0', HOST: '127.0.0.1' },
    { 'package.json': '{"type": "module"}' },
  );
  const { cwd, env } = sandbox;
  await run(cwd, 'npm', ['install', specifier]);
  const command = join(cwd, 'node_modules/.bin/askfirst');

  expect(
    (await startProgram(sandbox, command, ['make me a shop', '--yes']).finished).stdout,
  ).toContain('# Brief');
  const agent = await connectAgent(new StdioClientTransport({ command, args: ['mcp'], cwd, env }));
  expect((await agent.json('list_sessions')).totalSessions).toBe(1);
  expect(
    (await startProgram({ ...sandbox, cwd: scratchFolder() }, command, ['cert']).finished).code,
  ).toBe(0);
  const url = await untilReady(startProgram(sandbox, command, ['http']));
  for (const path of ['/health', '/docs', '/inbox'])
    expect((await fetch(url + path)).status).toBe(200);

  writeFileSync(
    join(cwd, 'embed.ts'),
    `import { createEngine } from 'askfirst/engine';
     import { readFacts } from 'askfirst/project';
     import type { Question } from 'askfirst/protocol';
     import { openSqliteStore } from 'askfirst/store';
     const { facts } = await readFacts('.');
     export const questions: Question[] = (await createEngine().generate({ taskDescription: 'a shop', facts })).questions;
     export const total: number = await (await openSqliteStore('own.db')).count();
     // @ts-expect-error The types are real ones.
     createEngine().generate({ task: 'a shop' });`,
  );
  expect(await compileStrictly(cwd, ['embed.ts'])).toBe('');
  return cwd;
}

describe('a fresh clone', () => {
  const clone = scratchFolder();
  const start = (...args: string[]) =>
    run(clone, 'npm', ['start', '--silent', '--', ...args], { ASKFIRST_HOME: scratchFolder() });
  let firstOutput: string;
  beforeAll(async () => {
    await run(clone, 'git', ['clone', '-q', repository, '.']);
    firstOutput = await start('make me a website that runs pseudocode', '--json');
  }, MINUTES);

  test('installs and builds itself for `npm start`, with none of that on stdout', () => {
    expect(JSON.parse(firstOutput).questions[0].id).toBe('q1');
  });

  test(
    'never starts a stale dist, and leaves a current one alone',
    async () => {
      const program = join(clone, 'dist/apps/cli/main.js');
      const fileOf = () => statSync(program, { bigint: true }).ctimeNs;
      const untouched = fileOf();
      const version = await start('--version');
      expect(fileOf()).toBe(untouched);

      writeFileSync(program, 'console.log("damaged")');
      expect(await start('--version')).toBe(version);

      appendFileSync(join(clone, 'apps/cli/src/main.ts'), 'console.log("edited");');
      expect(await start('--version')).toContain('edited');
      await run(clone, 'git', ['checkout', '-q', '.']);
      expect(await start('--version')).toBe(version);
    },
    MINUTES,
  );

  describe('packed and installed elsewhere', () => {
    let tarball: string;
    let installed: string;
    const node = (...args: string[]) => run(installed, process.execPath, args);
    beforeAll(async () => {
      tarball = join(clone, (await run(clone, 'npm', ['pack', '--silent'])).trim());
      installed = await installAndUse(tarball);
    }, MINUTES);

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
          await compileStrictly(installed, examples, ['--module', 'nodenext', ...withNode]),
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

    test.each([
      ['nodenext', 'nodenext', ['consumer.mts', 'consumer.cts']],
      ['bundler', 'preserve', ['consumer.ts']],
    ])(
      'has types that fit together under %s',
      async (resolution, module, files) => {
        for (const file of files) writeFileSync(join(installed, file), CONSUMER);
        // Compiling the examples checks the declarations themselves, which takes most of the time.
        const flags = [
          '--noEmit',
          '--skipLibCheck',
          '--module',
          module,
          '--moduleResolution',
          resolution,
        ];
        expect(await compileStrictly(installed, files, flags)).toBe('');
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
});

test(
  'a git URL installs and runs',
  async () => {
    expect(
      existsSync(
        join(
          await installAndUse(`git+${pathToFileURL(repository)}`),
          'node_modules/askfirst/dist/index.js',
        ),
      ),
    ).toBe(true);
  },
  MINUTES,
);

// In one step, npm passes -g on to the install that prepares its clone, and the two collide.
test(
  'a git URL installs globally once it is packed',
  async () => {
    const [sandbox, prefix] = [createSandbox(), scratchFolder()];
    const url = `git+${pathToFileURL(repository)}`;
    const tarball = (await run(sandbox.cwd, 'npm', ['pack', '--silent', url])).trim();
    await run(sandbox.cwd, 'npm', ['install', '-g', `./${tarball}`], { npm_config_prefix: prefix });
    const { finished } = startProgram(sandbox, join(prefix, 'bin/askfirst'), ['a shop', '--yes']);
    expect((await finished).stdout).toContain('# Brief');
  },
  MINUTES,
);

test('the lock file names no registry', () => {
  expect(readFileSync('package-lock.json', 'utf8')).not.toContain('"resolved"');
});
