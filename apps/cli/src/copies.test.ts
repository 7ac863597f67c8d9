import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import { join } from 'node:path';
import {
  cleanUp,
  createSandbox,
  DATABASE_PASSWORD,
  findPostgres,
  type Postgres,
  runAskfirst,
  type Sandbox,
  scratchFolder,
  startApi,
  startAskfirst,
  startPostgres,
} from '@askfirst/testing';
import {
  answeredLater,
  ASKED,
  databaseOf,
  folderOf,
  json,
  original,
  released,
  RELEASED_EXPORT,
  runOnFullDisk,
  sandboxWith,
  textsIn,
  withEvents,
} from './copies.fixture';

afterEach(cleanUp);

const failure = (cause: string) => ({ code: 1, stderr: expect.stringContaining(cause) });

function restored(copy: string): Sandbox {
  const sandbox = createSandbox();
  fs.mkdirSync(sandbox.home);
  fs.copyFileSync(copy, databaseOf(sandbox));
  return sandbox;
}

const manySessions = (count: number) =>
  folderOf(
    ...Array.from({ length: count }, (_, index) =>
      JSON.parse(original(`session_${index}`, { responses: { q1: `answer ${index}.` } })),
    ),
  );

describe.each(['export', 'backup'])('%s', (command) => {
  test('names the store, and only the owner reads the copy', async () => {
    const sandbox = await sandboxWith();
    const { code, stdout } = await runAskfirst(sandbox, command, 'new/copy');
    expect([code, stdout]).toEqual([
      0,
      expect.stringContaining(`3 sessions from ${databaseOf(sandbox)} to new/copy`),
    ]);
    const made = fs.readdirSync(sandbox.cwd, { recursive: true, encoding: 'utf8' });
    const shared = made.filter((path) => fs.statSync(join(sandbox.cwd, path)).mode & 0o077);
    expect(shared).toEqual([]);
  });

  test('of a missing or empty store fails, and makes neither a database nor a copy', async () => {
    const sandbox = createSandbox();
    const run = () => runAskfirst(sandbox, command, 'copy');
    expect(await run()).toMatchObject(failure(databaseOf(sandbox)));
    expect(fs.existsSync(sandbox.home)).toBe(false);
    await (await startApi(sandbox)).stop();
    expect(await run()).toMatchObject(failure(`${databaseOf(sandbox)} holds no sessions`));
    expect(fs.readdirSync(sandbox.cwd)).toEqual([]);
  });

  test('refuses the database itself and its journal as the target', async () => {
    const sandbox = await sandboxWith();
    const before = fs.readFileSync(databaseOf(sandbox));
    fs.symlinkSync(sandbox.home, join(sandbox.cwd, 'link'));
    for (const target of [databaseOf(sandbox), 'link/askfirst.db', 'link/askfirst.db-journal']) {
      expect(await runAskfirst(sandbox, command, target)).toMatchObject(failure('database'));
    }
    expect(fs.readFileSync(databaseOf(sandbox)).equals(before)).toBe(true);
    expect(fs.existsSync(`${databaseOf(sandbox)}-journal`)).toBe(false);
  });
});

describe('export over an earlier one', () => {
  async function exported(folder?: string) {
    const sandbox = await sandboxWith(folder);
    const out = join(sandbox.cwd, 'out');
    await runAskfirst(sandbox, 'export', out);
    return { sandbox, out, before: textsIn(out) };
  }

  test('brings it up to date, but leaves it as it was when the disk fills', async () => {
    const { sandbox, out, before } = await exported();
    await runAskfirst(sandbox, 'import', folderOf(answeredLater('Friday')));
    expect(await runOnFullDisk(sandbox, 'export', out)).toMatchObject(failure('EFBIG'));
    expect(textsIn(out)).toEqual(before);
    expect((await runAskfirst(sandbox, 'export', out)).code).toBe(0);
    expect(textsIn(out)[`${ASKED}.json`]).toContain('Friday');
  });

  test('leaves every file whole when it is killed', async () => {
    const { sandbox, out, before } = await exported(manySessions(100));
    const running = startAskfirst(sandbox, 'export', out);
    const watcher = fs.watch(out, () => void running.stop('SIGKILL'));
    await running.finished.finally(() => watcher.close());
    expect(textsIn(out)).toMatchObject(before);
    expect(await json(createSandbox(), 'import', out)).toMatchObject({ imported: 100, failed: [] });
  });

  test.each([
    ['older', released(), 'holds more than the store'],
    ['answered otherwise', answeredLater('Never'), 'differs from the store on q4'],
    ['without an image', answeredLater('Friday', { images: [] }), 'an image'],
  ])('keeps a file where the store is %s', async (_, stored, cause) => {
    const { out, before } = await exported(folderOf(answeredLater('Friday')));
    const other = await sandboxWith(folderOf(stored));
    expect(await runAskfirst(other, 'export', out)).toMatchObject(failure(cause));
    expect(textsIn(out)).toEqual(before);
  });

  test("keeps another program's file that has a session's name", async () => {
    const sandbox = await sandboxWith(folderOf(JSON.parse(original('package'))));
    const out = scratchFolder({ 'package.json': '{}' });
    expect(await runAskfirst(sandbox, 'export', out)).toMatchObject(failure('package.json'));
    expect(textsIn(out)).toEqual({ 'package.json': '{}' });
  });
});

test('export saves what can be read of a damaged database, and counts the rest', async () => {
  const sandbox = await sandboxWith(manySessions(300));
  const bytes = fs.readFileSync(databaseOf(sandbox));
  const size = bytes.readUInt16BE(16);
  const page = Math.floor(bytes.lastIndexOf('answer 150.') / size);
  fs.writeFileSync(databaseOf(sandbox), bytes.fill(0, page * size, (page + 1) * size));

  const { code, stdout, stderr } = await runAskfirst(sandbox, 'export', 'out');
  const saved = fs.readdirSync(join(sandbox.cwd, 'out')).length;
  expect(saved).toBeGreaterThan(270);
  expect([code, stdout]).toEqual([1, expect.stringContaining(`Exported ${saved} sessions`)]);
  expect(stderr).toContain(`${300 - saved} sessions could not be read`);
  expect(await runAskfirst(sandbox, 'backup', 'copy.db')).toMatchObject(failure('export'));
  expect(fs.readdirSync(sandbox.cwd)).toEqual(['out']);
});

test('a session with 40 images of 5 MB moves whole, or with a small heap fails alone', async () => {
  const sandbox = await sandboxWith();
  const api = await startApi(sandbox);
  const questions = Array.from({ length: 8 }, (_, index) => ({ text: `Screen ${index}?` }));
  const { sessionId } = (await api.agent('/api/ask', { questions })).body;
  const image = (fill: number) => ({
    mimeType: 'image/png',
    data: Buffer.alloc(5 * 2 ** 20, fill)
      .fill('89504e47', 0, 4, 'hex')
      .toString('base64'),
  });
  for (const index of questions.keys()) {
    const images = [0, 1, 2, 3, 4].map((one) => image(5 * index + one));
    const answers = [{ questionId: `q${index + 1}`, answer: '東京', images }];
    expect((await api.person('/inbox/answers', { sessionId, answers })).status).toBe(200);
  }
  await api.stop();

  const withHeap = (from: Sandbox, megabytes: number) => ({
    ...from,
    env: { ...from.env, NODE_OPTIONS: `--max-old-space-size=${megabytes}` },
  });
  const [first, second] = [scratchFolder(), scratchFolder()];
  const file = `${sessionId}.json`;
  const failed = [{ file, error: expect.stringContaining('NODE_OPTIONS') }];
  const target = createSandbox();
  expect(await json(withHeap(sandbox, 256), 'export', first)).toMatchObject({
    exported: 3,
    failed,
  });
  expect(await json(withHeap(sandbox, 1700), 'export', first)).toMatchObject({ exported: 4 });
  expect(await json(withHeap(target, 256), 'import', first)).toMatchObject({ imported: 3, failed });
  expect(await json(withHeap(target, 1700), 'import', first)).toMatchObject({ imported: 1 });
  expect(await json(withHeap(target, 1700), 'export', second)).toMatchObject({ exported: 4 });
  const imagesIn = (folder: string) => {
    const bytes = fs.readFileSync(join(folder, file));
    return bytes.subarray(bytes.indexOf('"askfirstFormat"'));
  };
  const images = imagesIn(first);
  expect(images.length).toBeGreaterThan(40 * 5 * 2 ** 20);
  expect(images.equals(imagesIn(second))).toBe(true);
}, 300_000);

describe('backup', () => {
  test('holds every answer that was acknowledged, while the API goes on writing', async () => {
    const sandbox = await sandboxWith();
    const api = await startApi(sandbox);
    const acknowledged: string[] = [];
    let isLoaded = true;
    const write = async () => {
      const { sessionId } = (await api.agent('/api/ask', { questions: [{ text: 'Port?' }] })).body;
      const answers = [{ questionId: 'q1', answer: '8080' }];
      expect((await api.person('/inbox/answers', { sessionId, answers })).status).toBe(200);
      acknowledged.push(sessionId);
    };
    await write();
    const writers = Array.from({ length: 8 }, async () => {
      while (isLoaded) await write();
    });
    const copies = [];
    for (const name of ['1.db', '2.db', '3.db']) {
      const due = [...acknowledged];
      copies.push({ name, due, run: await runAskfirst(sandbox, 'backup', name) });
    }
    isLoaded = false;
    await Promise.all(writers);

    for (const { name, due, run } of copies) {
      expect(run).toMatchObject({ code: 0, stderr: '' });
      const { sessions } = await json(restored(join(sandbox.cwd, name)), 'sessions');
      const answered = sessions.filter(({ status }: any) => status === 'answered');
      expect(answered.map((one: any) => one.sessionId)).toEqual(expect.arrayContaining(due));
    }
  });

  test('replaces no file, and leaves none when the disk fills', async () => {
    const sandbox = await sandboxWith();
    fs.writeFileSync(join(sandbox.cwd, 'old.db'), 'yesterday');
    expect(await runAskfirst(sandbox, 'backup', 'old.db')).toMatchObject(failure('exists'));
    expect(await runOnFullDisk(sandbox, 'backup', 'new.db')).toMatchObject(failure('new.db'));
    expect(textsIn(sandbox.cwd)).toEqual({ 'old.db': 'yesterday' });
  });
});

describe('--out', () => {
  test.each(['task.md', 'other.md'])('refuses %s before it asks anything', async (file) => {
    const files = { 'task.md': 'make me a booking site', 'other.md': 'Mine' };
    const sandbox = createSandbox({}, files);
    const run = await runAskfirst(sandbox, '--file', 'task.md', '--yes', '--out', file);
    expect(run).toMatchObject(failure(`Cannot write ${file}: it exists`));
    expect([textsIn(sandbox.cwd), fs.existsSync(sandbox.home)]).toEqual([files, false]);
  });

  test('keeps a file that is made meanwhile, and says how to get the result', async () => {
    const sandbox = createSandbox();
    execFileSync('mkfifo', ['task'], { cwd: sandbox.cwd });
    const running = startAskfirst(sandbox, '--file', 'task', '--yes', '--out', 'brief.md');
    // A pipe opens only once the command reads it.
    const task = await fs.promises.open(join(sandbox.cwd, 'task'), 'w');
    fs.writeFileSync(join(sandbox.cwd, 'brief.md'), 'Mine');
    await task.writeFile('make me a booking site').finally(() => task.close());
    expect(await running.finished).toMatchObject(failure('Nothing is lost: askfirst show'));
    expect(fs.readFileSync(join(sandbox.cwd, 'brief.md'), 'utf8')).toBe('Mine');
  });

  test('writes to an empty file, as mktemp makes', async () => {
    const sandbox = createSandbox({}, { empty: '' });
    await runAskfirst(sandbox, 'make me a booking site', '--yes', '--out', 'empty');
    expect(textsIn(sandbox.cwd).empty).toContain('## Assumed');
  });
});

test("where ./.env names another home, the CLI stops and names both; another program's is ignored", async () => {
  const sandbox = await sandboxWith();
  const env = { ...sandbox.env, XDG_DATA_HOME: sandbox.env.HOME!, ASKFIRST_HOME: '' };
  const run = (dotEnv: string) =>
    runAskfirst({ ...sandbox, env, cwd: scratchFolder({ '.env': dotEnv }) }, 'export', 'out');
  const api = scratchFolder();
  expect(await run(`ASKFIRST_HOME=${api}\nPORT=nonsense`)).toMatchObject(failure(api));
  const { stderr } = await run('PORT=nonsense\nSECRET=${UNSET}\nDATABASE_URL=postgres://db/shop');
  expect(stderr).not.toContain('.env');
});

(findPostgres() ? describe : describe.skip)("in an API's folder that names PostgreSQL", () => {
  let postgres: Postgres;
  beforeAll(async () => void (postgres = await startPostgres()), 60_000);
  afterAll(() => postgres.remove());

  async function apiFolder() {
    const sandbox = await sandboxWith(manySessions(1));
    const url = await postgres.createDatabase();
    fs.writeFileSync(join(sandbox.cwd, '.env'), `ASKFIRST_DATABASE_URL=${url}\n`);
    const run = async (...args: string[]) => {
      const result = await runAskfirst(sandbox, ...args);
      expect(result.stdout + result.stderr).not.toContain(DATABASE_PASSWORD);
      return result;
    };
    return { sandbox, url, run };
  }

  test.each(['export', 'import', 'backup'])(
    "the CLI's %s does not pass the home's store off as the API's",
    async (command) => {
      const { sandbox, run } = await apiFolder();
      const { code, stderr } = await run(command, 'copy');
      expect(code).toBe(1);
      for (const part of ['PostgreSQL', databaseOf(sandbox), `askfirst http ${command} copy`]) {
        expect(stderr).toContain(part);
      }
      expect(fs.readdirSync(sandbox.cwd)).toEqual(['.env']);
    },
  );

  test("the API's commands use and name it, and only import makes its tables", async () => {
    const { url, run } = await apiFolder();
    const name = `database ${url.split('/').at(-1)} at 127.0.0.1:${postgres.port}`;
    const success = { code: 0, stdout: expect.stringContaining(name) };
    expect(await run('http', 'export', 'out')).toMatchObject(failure(name));
    expect(await run('http', 'backup', 'copy.db')).toMatchObject(failure('pg_dump'));
    expect(await postgres.sql(url, "SELECT to_regnamespace('askfirst')")).toBe('');
    expect(await run('http', 'import', RELEASED_EXPORT)).toMatchObject(success);
    expect(await run('http', 'import', folderOf(answeredLater('Friday')))).toMatchObject(success);
    const out = scratchFolder();
    expect(await run('http', 'export', out)).toMatchObject(success);
    expect(Object.keys(textsIn(out))).toEqual(fs.readdirSync(RELEASED_EXPORT));
    expect(JSON.parse(textsIn(out)[`${ASKED}.json`]!)).toMatchObject(
      withEvents(answeredLater('Friday')),
    );
  });
});

(fs.existsSync('/proc/self') ? test : test.skip)(
  'a folder that can never be made is named as the cause, for a copy and for the home',
  async () => {
    const sandbox = await sandboxWith();
    for (const run of [
      await runAskfirst(sandbox, 'export', '/proc/none/copy'),
      await runAskfirst(sandbox, 'backup', '/proc/none/copy.db'),
      await runAskfirst(createSandbox({ ASKFIRST_HOME: '/proc/none' }), 'sessions'),
    ]) {
      expect(run).toMatchObject({ code: 1, stderr: expect.stringContaining('/proc/none') });
    }
  },
);
