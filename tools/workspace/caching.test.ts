// What Nx's cache relies on. A missing input gives an old result without a word.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { scratchFolder } from '@askfirst/testing';
import { SOURCES } from './prepare-checkout.mjs';

const env = {
  ...process.env,
  NX_ISOLATE_PLUGINS: 'false',
  NX_WORKSPACE_DATA_DIRECTORY: scratchFolder(),
};
const nx = (...args: string[]) =>
  JSON.parse(execFileSync('node_modules/.bin/nx', args, { encoding: 'utf8', env }));
const inputsOf = (task: string) => nx('show', 'target', 'inputs', task, '--json');
const isWithin = (path: string, folder: string) => `${path}/`.startsWith(`${folder}/`);
const filesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));

const projects = Object.values<any>(nx('graph', '--print').graph.nodes).map(({ data }) => data);

test('every project has the four targets, each with a cache', () => {
  const uncached = projects.flatMap(({ name, targets }) =>
    ['build', 'lint', 'typecheck', 'test']
      .filter((target) => !targets[target]?.cache)
      .map((target) => `${name}:${target}`),
  );
  expect(uncached).toEqual([]);
});

test('each file in dist is the output of exactly one target', () => {
  const outputs = projects.flatMap(({ root, targets }) =>
    Object.values<any>(targets)
      .flatMap((target) => target.outputs ?? [])
      .map((path) => path.replace('{workspaceRoot}/', '').replace('{projectRoot}', root)),
  );
  const writersOf = (file: string) => outputs.filter((output) => isWithin(file, output));
  const built = [...filesIn('dist/apps'), ...filesIn('dist/libs'), 'dist/index.js'];
  expect([...built, ...outputs].filter((file) => writersOf(file).length !== 1)).toEqual([]);
});

test("an app's build reads all of the engine's folder and the bundler, but no test", () => {
  const { files } = inputsOf('cli:build');
  const expected = [...filesIn('libs/engine'), ...filesIn('tools/bundle')];
  const isTest = (file: string) => /\.(test|fixture)\.ts$/.test(file);
  expect(expected.filter((file) => !isTest(file) && !files.includes(file))).toEqual([]);
  expect(files.filter(isTest)).toEqual([]);
});

test.each(['api:build', 'engine:build'])(
  '`npm start` notices a change to any input of %s',
  (task) => {
    const unnoticed = inputsOf(task).files.filter(
      (file: string) => !SOURCES.some((source) => isWithin(file, source)),
    );
    // The first changes no bundle, and a change to the second is noticed as an install.
    expect(unnoticed.sort()).toEqual(['.gitignore', 'package-lock.json']);
  },
);

test('tests run again when the built programs, the docs, the machine or CI change', () => {
  expect(inputsOf('engine:test')).toMatchObject({
    files: expect.arrayContaining(['docs/questions.md', 'README.md', 'jest.config.mjs']),
    depOutputs: expect.arrayContaining([
      'dist/index.js',
      'dist/apps/cli/main.js',
      'dist/libs/store/index.js',
    ]),
    environment: expect.arrayContaining(['CI']),
    runtime: expect.arrayContaining(['node tools/workspace/installed-programs.mjs']),
  });
});

test('a project whose tests wait for less than all of dist uses no more of it', () => {
  const startsProgram =
    /LAUNCHER|Askfirst\(|startApi|(?<!list|outline)Inbox\(|untilWaiting|connectStdio|openTerminal|dist\/(?!OWN)/;
  const overreaching = projects
    .filter(({ targets }) => !targets.test.dependsOn.includes('tools:build'))
    .flatMap(({ root, targets }) => {
      const own = targets.test.dependsOn.includes('build') ? `${root}/` : '$';
      const pattern = new RegExp(startsProgram.source.replace('OWN', own));
      return filesIn(`${root}/src`).filter((file) => pattern.test(readFileSync(file, 'utf8')));
    });
  expect(overreaching).toEqual([]);
});

test("the machine's digest changes when a program is installed or replaced, and not otherwise", () => {
  const folder = scratchFolder();
  const digest = (...before: string[]) =>
    execFileSync(process.execPath, ['tools/workspace/installed-programs.mjs'], {
      encoding: 'utf8',
      env: { PATH: [...before, folder].join(delimiter) },
    });
  const without = digest();
  expect(digest('node_modules/.bin')).toBe(without);
  writeFileSync(join(folder, 'tmux'), 'old');
  const withOld = digest();
  writeFileSync(join(folder, 'tmux'), 'newer');
  expect(new Set([without, withOld, digest()]).size).toBe(3);
});

test('CI takes nothing from a cache', () => {
  expect(readFileSync('.ci/run', 'utf8')).toMatch(/^export .*NX_SKIP_NX_CACHE=true/m);
});
