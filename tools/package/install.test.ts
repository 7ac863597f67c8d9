// As a new user gets it: a fresh clone, a tarball and a git URL. These need the npm registry or its cache.
import { execFile, execFileSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import {
  cleanUp,
  connectAgent,
  createSandbox,
  scratchFolder,
  startProgram,
  untilReady,
  WORKSPACE,
} from '@askfirst/testing';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';

const MINUTES = 600_000;

afterEach(cleanUp);

async function run(cwd: string, command: string, args: string[], more = {}) {
  // What `npm test` passes down would point the inner npm at this checkout.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^npm_(package|lifecycle|config_local_prefix)/.test(name),
  );
  const env = {
    ...Object.fromEntries(inherited),
    npm_config_prefer_offline: 'true',
    npm_config_audit: 'false',
    ...more,
  };
  return (await promisify(execFile)(command, args, { cwd, env })).stdout;
}

/** A repository of the working tree, uncommitted changes included. */
const repository = scratchFolder();
beforeAll(async () => {
  const files = execFileSync(
    'git',
    ['ls-files', '-z', '--cached', '--others', '--exclude-standard'],
    { encoding: 'utf8' },
  );
  for (const file of files.split('\0').filter((name) => name && existsSync(name)))
    cpSync(file, join(repository, file));
  const identity = ['-c', 'user.name=test', '-c', 'user.email=test@example.invalid'];
  for (const args of [
    ['init', '-q'],
    ['add', '-A'],
    [...identity, 'commit', '-qm', 'A snapshot'],
  ])
    await run(repository, 'git', args);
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
  const tsc = join(WORKSPACE, 'node_modules/typescript/bin/tsc');
  expect(
    await run(cwd, process.execPath, [
      tsc,
      '--noEmit',
      '--strict',
      '--module',
      'nodenext',
      '--target',
      'es2022',
      'embed.ts',
    ]),
  ).toBe('');
  return cwd;
}

test(
  '`npm start` works in a fresh clone, whose tarball installs and runs elsewhere',
  async () => {
    const clone = scratchFolder();
    await run(clone, 'git', ['clone', '-q', repository, '.']);
    const { env } = createSandbox();
    const task = 'make me a website that runs pseudocode';
    expect(await run(clone, 'npm', ['start', task], { ASKFIRST_HOME: env.ASKFIRST_HOME })).toMatch(
      /^q1\. /m,
    );

    const tarball = join(clone, (await run(clone, 'npm', ['pack', '--silent'])).trim());
    expect(
      await run(WORKSPACE, join(WORKSPACE, 'node_modules/.bin/publint'), [
        'run',
        tarball,
        '--strict',
      ]),
    ).toContain('All good');
    const installed = await installAndUse(tarball);

    const examples = [...readFileSync('docs/embedding.md', 'utf8').matchAll(/```js\n(.*?)```/gs)];
    expect(examples.length).toBeGreaterThan(5);
    for (const [, code] of examples)
      expect(await run(installed, process.execPath, ['--input-type=module', '-e', code!])).not.toBe(
        '',
      );

    const loadedByEngine = `await import('askfirst/engine');
    const { createRequire } = await import('node:module');
    console.log(Object.keys(createRequire(import.meta.url).cache).filter((file) => /libsql|fastify/.test(file)).length);`;
    expect(
      await run(installed, process.execPath, ['--input-type=module', '-e', loadedByEngine]),
    ).toBe('0\n');
  },
  MINUTES,
);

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
