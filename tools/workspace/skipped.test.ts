import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cleanUp, createSandbox, scratchFolder, startProgram, WORKSPACE } from '@askfirst/testing';

const { default: config } = await import(join(WORKSPACE, 'jest.config.mjs'));

afterEach(cleanUp);

const SUITES = {
  'package.json': '{"type": "module"}',
  'needy.test.ts': `import { findProgram, hasClients } from '@askfirst/testing';
    (findProgram('tmux') ? test : test.skip)('in a terminal', () => {});
    (hasClients() ? test : test.skip)('in a client', () => {});`,
  'foreign.test.ts': `test.skip('on another system', () => {});`,
  'plain.test.ts': `test('anywhere', () => {}); test('also anywhere', () => {});`,
};

/** The launcher of `npm test`, on a machine with no programs and an empty home. */
async function launch(env: Record<string, string>, ...args: string[]) {
  const project = { ...config.projects[0], rootDir: WORKSPACE, roots: [scratchFolder(SUITES)] };
  const { code, stdout, stderr } = await startProgram(
    createSandbox({ PATH: scratchFolder(), ...env }),
    process.execPath,
    [join(WORKSPACE, 'tools/workspace/jest.mjs'), '-i', '-c', JSON.stringify(project), ...args],
  ).finished;
  return { code, stderr, lines: stdout.replace(/\S+\//g, '').trimEnd().split('\n') };
}

test('a run ends with what it skipped, why, the command that CI adds it by, and the count', async () => {
  const { code, lines } = await launch({});
  expect(code).toBe(0);
  expect(lines).toEqual([
    'Tests were skipped because the pinned coding clients are not installed:',
    '  needy.test.ts',
    'Tests were skipped because they need another system, or root:',
    '  foreign.test.ts',
    'Tests were skipped because tmux is not installed:',
    '  needy.test.ts',
    expect.stringContaining('To add what is missing'),
    '  npm run install-test-tools',
    '2 passed, 0 failed, 3 skipped',
  ]);
  expect(readFileSync('.ci/run', 'utf8')).toContain('\nnpm run install-test-tools\n');
});

test('tests that were left out by name need no reason', async () => {
  expect((await launch({}, '--testPathPatterns=plain', '-t', 'also')).lines).toEqual([
    '1 passed, 0 failed, 1 skipped',
  ]);
});

test('under CI a missing program fails the run', async () => {
  const { code, stderr, lines } = await launch({ CI: 'true' }, '--testPathPatterns=needy');
  expect({ code, lines }).toEqual({ code: 1, lines: ['0 passed, 1 failed'] });
  expect(stderr).toContain('tmux is not installed, and CI needs it');
});
