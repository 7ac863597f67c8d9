import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import {
  cleanUp,
  createSandbox,
  scratchFolder,
  startProgram,
  until,
  WORKSPACE,
} from '@askfirst/testing';
import Database from 'libsql';
import { openSqliteStore } from '../index';
import { aSession } from '../session.fixture';

afterEach(cleanUp);

const newFile = () => join(scratchFolder(), 'askfirst.db');
const startScript = (script: string) =>
  startProgram({ ...createSandbox(), cwd: WORKSPACE }, process.execPath, [
    '--input-type=module',
    '--eval',
    script,
  ]);

/** Sixteen writers that each add a session and count up a shared one, and print what is acknowledged. */
const startWriters = (file: string) =>
  startScript(`
    import { writeSync } from 'node:fs';
    import { openSqliteStore } from '${pathToFileURL(join(WORKSPACE, 'dist/libs/store/index.js'))}';
    const store = await openSqliteStore(${JSON.stringify(file)});
    const template = ${JSON.stringify(aSession({ title: '0' }))};
    await store.insert({ ...template, sessionId: 'shared' });
    for (let writer = 0; writer < 16; writer += 1) void (async () => {
      for (;;) {
        const sessionId = crypto.randomUUID();
        await store.insert({ ...template, sessionId });
        const { title } = await store.update('shared', (s) => ({ ...s, title: String(+s.title + 1) }));
        writeSync(1, sessionId + ' ' + title + '\\n');
        await new Promise((resolve) => setTimeout(resolve, 10));
      }
    })();`);

async function expectAllKept(file: string, output: string) {
  const acknowledged = output
    .trim()
    .split('\n')
    .map((line) => line.split(' '));
  const counts = acknowledged.map(([, count]) => Number(count));
  const store = await openSqliteStore(file);
  const found = await Promise.all(acknowledged.map(([id]) => store.get(id!)));
  expect(found).not.toContain(undefined);
  // A lost update would have given one number twice.
  expect(new Set(counts).size).toBe(counts.length);
  expect(Number((await store.get('shared'))?.title)).toBeGreaterThanOrEqual(Math.max(...counts));
  await store.close();
  expect(new Database(file).prepare('PRAGMA integrity_check').all()).toEqual([
    { integrity_check: 'ok' },
  ]);
}

test('four processes on one file, killed ten times over, lose nothing acknowledged', async () => {
  const file = newFile();
  let output = '';
  for (let round = 0; round < 10; round += 1) {
    const processes = Array.from({ length: 4 }, () => startWriters(file));
    await until(() => processes.every(({ output }) => output.stdout || output.stderr));
    for (const { stop } of processes) {
      await sleep(3 * round);
      const { stdout, stderr } = await stop('SIGKILL');
      expect(stderr).toBe('');
      output += stdout;
    }
  }
  await expectAllKept(file, output);
}, 120_000);

test.each(['BEGIN EXCLUSIVE', 'BEGIN; SELECT count(*) FROM session_rows'])(
  'writes that met a busy database (%s) are committed, and lock no one out',
  async (lock) => {
    const file = newFile();
    const { output, stop } = startWriters(file);
    await until(() => output.stdout);
    const holder = new Database(file, { timeout: 20_000 });
    for (let round = 0; round < 3; round += 1) {
      holder.exec(lock);
      await sleep(200);
      const before = output.stdout.length;
      holder.exec('COMMIT');
      await until(() => output.stdout.length > before);
    }
    const { stdout, stderr } = await stop('SIGKILL');
    expect(stderr).toBe('');
    await expectAllKept(file, stdout);
  },
);

test.each([
  ['from a newer askfirst', (file: string) => new Database(file).exec('PRAGMA user_version = 99')],
  ['not a database', (file: string) => writeFileSync(file, 'My notes\n'.repeat(500))],
  ['malformed', (file: string) => writeFileSync(file, readFileSync(file).fill(7, 100, 4096))],
])('a file that is %s is refused and left as it was', async (cause, spoil) => {
  const file = newFile();
  const store = await openSqliteStore(file);
  await store.insert(aSession());
  await store.close();
  spoil(file);
  const before = readFileSync(file);
  await expect(openSqliteStore(file)).rejects.toMatchObject({
    code: 'store_unavailable',
    message: expect.stringMatching(`${file}.*${cause}`),
  });
  expect(readFileSync(file).equals(before)).toBe(true);
});

test('only the owner can read a new database', async () => {
  const folder = join(scratchFolder(), 'home');
  await (await openSqliteStore(join(folder, 'askfirst.db'))).close();
  expect(statSync(folder).mode & 0o777).toBe(0o700);
  expect(statSync(join(folder, 'askfirst.db')).mode & 0o777).toBe(0o600);
});

test('a watcher that fell behind the log of changes is told to catch up', async () => {
  const file = newFile();
  const store = await openSqliteStore(file);
  await store.insert(aSession());
  const told: unknown[] = [];
  const stop = store.watch((id) => told.push(id), 'another');
  await until(() => told.length === 1);
  const writer = new Database(file);
  writer.exec(`BEGIN; ${'UPDATE session_rows SET state = state;'.repeat(2500)} COMMIT`);
  writer.close();
  await until(() => told.length === 2);
  expect(told).toEqual([undefined, undefined]);
  stop();
  await store.close();
});
