// As a new user gets it: a fresh clone, a tarball and a git URL. These need the npm registry or its cache.
import { appendFileSync, existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import {
  cleanUp,
  connectAgent,
  createSandbox,
  scratchFolder,
  startProgram,
  untilReady,
} from '@askfirst/testing';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import {
  compileStrictly,
  lintTarball,
  MINUTES,
  run,
  snapshot,
  writeExamples,
} from './checkout.fixture';

afterEach(cleanUp);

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

    test('is a well-formed package', async () => {
      expect(await lintTarball(tarball)).toContain('All good');
    });

    test(
      'compiles every example of the manual under `strict`, and runs it',
      async () => {
        const examples = writeExamples('docs/embedding.md', installed);
        expect(examples.length).toBeGreaterThan(5);
        expect(await compileStrictly(installed, examples)).toBe('');
        for (const file of examples) expect(await node(file.replace(/ts$/, 'js'))).not.toBe('');
      },
      MINUTES,
    );

    test('has an engine that loads no database or server', async () => {
      const program = `await import('askfirst/engine');
        const { createRequire } = await import('node:module');
        console.log(Object.keys(createRequire(import.meta.url).cache).filter((file) => /libsql|fastify/.test(file)).length);`;
      expect(await node('--input-type=module', '-e', program)).toBe('0\n');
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

test('the lock file names no registry', () => {
  expect(readFileSync('package-lock.json', 'utf8')).not.toContain('"resolved"');
});
