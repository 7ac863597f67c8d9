// A fresh clone, as a new user gets it. This needs the npm registry or its cache.
import { appendFileSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '@askfirst/testing';
import { MINUTES, run, snapshot } from './checkout.fixture';

const clone = scratchFolder();
const start = (...args: string[]) =>
  run(clone, 'npm', ['start', '--silent', '--', ...args], { ASKFIRST_HOME: scratchFolder() });
let firstOutput: string;
beforeAll(async () => {
  await run(clone, 'git', ['clone', '-q', await snapshot(), '.']);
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

test('the lock file names no registry', () => {
  expect(readFileSync('package-lock.json', 'utf8')).not.toContain('"resolved"');
});
