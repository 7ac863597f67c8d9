import { execFileSync } from 'node:child_process';
import {
  chmodSync,
  copyFileSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import {
  type Api,
  cleanUp,
  connectStdio,
  createSandbox,
  findProgram,
  runAskfirst,
  type Sandbox,
  startApi,
  startAskfirst,
  startProgram,
  until,
  untilWaiting,
  WORKSPACE,
} from '@askfirst/testing';
import { answer, ask, bothDatabases, fileOf, withSettings } from './databases.fixture';

afterEach(cleanUp);

const prlimit = findProgram('prlimit');
const health = async (api: Api) => (await api.agent('/health')).status;
const untilWaitedOn = (api: Api, sessionId: string) =>
  until(async () => (await api.person(`/inbox/sessions/${sessionId}`)).body.waiting);

async function storeFinding(sandbox: Sandbox) {
  const { stdout } = await runAskfirst(sandbox, 'doctor', '--json');
  return JSON.parse(stdout).checks.find(({ subject }: any) => subject === 'store');
}

async function stopWithLock(sandbox: Sandbox) {
  const script = `
    globalThis.held = new (require('libsql'))(process.argv[1], { timeout: 20000 });
    held.exec('BEGIN EXCLUSIVE');
    require('fs').writeSync(1, 'locked');
    process.kill(process.pid, 'SIGSTOP');`;
  const holder = startProgram({ ...sandbox, cwd: WORKSPACE }, process.execPath, [
    '--eval',
    script,
    fileOf(sandbox),
  ]);
  await until(() => holder.output.stdout);
  return holder;
}

(prlimit ? test : test.skip)(
  'health fails while the file cannot grow, and mends by itself',
  async () => {
    const sandbox = createSandbox();
    const api = await startApi(sandbox);
    const sessionId = await ask(api);
    const limitFiles = (bytes: number | string) =>
      execFileSync(prlimit!, [`--pid=${api.child.pid}`, `--fsize=${bytes}:`]);
    expect(await health(api)).toBe(200);
    const { mtimeMs, size } = statSync(fileOf(sandbox));
    expect([await health(api), statSync(fileOf(sandbox)).mtimeMs]).toEqual([200, mtimeMs]);

    limitFiles(size);
    expect((await answer(api, sessionId, 'x'.repeat(50_000))).status).toBe(503);
    expect([await health(api), await health(api)]).toEqual([503, 503]);
    limitFiles('unlimited');
    expect(await health(api)).toBe(200);
  },
);

const [, postgres] = bothDatabases(afterAll);
(postgres ? test : test.skip)('health fails while PostgreSQL takes no writes', async () => {
  const { sandbox, sql } = await postgres![1]();
  const api = await startApi(sandbox);
  expect(await health(api)).toBe(200);
  const tables = ['session_rows', 'named_values'];
  for (const table of tables)
    await sql(`ALTER TABLE ${table} ADD CONSTRAINT no_room CHECK (false) NOT VALID`);
  expect([await ask(api), await health(api)]).toEqual([undefined, 503]);
  for (const table of tables) await sql(`ALTER TABLE ${table} DROP CONSTRAINT no_room`);
  expect(await health(api)).toBe(200);
});

test('calls end while a stopped process holds the lock, and doctor names it', async () => {
  const sandbox = createSandbox();
  const asking = startAskfirst(sandbox, 'ask', 'Which port?', '--timeout', '12', '--json');
  const { sessionId } = (await untilWaiting(sandbox))[0]!;
  const holder = await stopWithLock(sandbox);
  const [late, finding] = await Promise.all([
    runAskfirst(sandbox, 'ask', 'Which host?', '--timeout', '1'),
    storeFinding(sandbox),
  ]);
  // The message of the call's own limit, and not of the store's longer patience.
  expect(late).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('did not answer in time'),
  });
  expect(JSON.parse((await asking.finished).stdout)).toMatchObject({
    sessionId,
    status: 'pending',
  });
  expect(finding).toMatchObject({
    status: 'fault',
    message: expect.stringContaining('another process holds its lock'),
    fix: expect.not.stringMatching(/move|rename/i),
  });
  await holder.stop();
  expect(await untilWaiting(sandbox)).toMatchObject([{ sessionId }]);
});

test('a server follows its file when it is replaced or removed, and so do waiting calls', async () => {
  const sandbox = createSandbox();
  const file = fileOf(sandbox);
  const api = await startApi(sandbox);
  const sessionId = await ask(api);
  const waiting = api.agent('/api/wait', { sessionId });
  await untilWaitedOn(api, sessionId);
  copyFileSync(file, `${file}.copy`);
  for (const text of ['Lost?', 'Lost too?']) await ask(api, text);
  renameSync(`${file}.copy`, file);

  await answer(await startApi(sandbox), sessionId, 'In the copy');
  expect((await waiting).body.answers).toMatchObject([{ answer: 'In the copy' }]);
  expect((await api.agent('/api/sessions')).body.totalSessions).toBe(1);

  rmSync(sandbox.home, { recursive: true });
  const afterwards = await ask(api);
  expect(await untilWaiting(sandbox)).toMatchObject([{ sessionId: afterwards }]);
  expect(statSync(file).mode & 0o777).toBe(0o600);
});

test('a call with no time limit ends when a newer release migrates the file', async () => {
  const sandbox = createSandbox();
  const agent = await connectStdio(sandbox);
  const asking = startAskfirst(sandbox, 'ask', 'Which port?');
  await untilWaiting(sandbox);
  await agent.call('list_sessions');
  const script =
    "new (require('libsql'))(process.argv[1], { timeout: 20000 }).exec('PRAGMA user_version = 99')";
  execFileSync(process.execPath, ['--eval', script, fileOf(sandbox)]);
  expect(await asking.finished).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('newer askfirst'),
  });
  expect(await agent.text('list_sessions')).toContain('newer askfirst');
});

test('doctor finds a zeroed page, says what to do and changes nothing, and a server lives on', async () => {
  const sandbox = createSandbox();
  const api = await startApi(sandbox);
  const sessionIds = [await ask(api), await ask(api)];
  // One byte apart, so that a page begins inside a character of at least one.
  await answer(api, sessionIds[0]!, `${'東'.repeat(7000)}the end`);
  await answer(api, sessionIds[1]!, `x${'東'.repeat(7000)}the end`);
  await api.stop('SIGTERM');
  const bytes = readFileSync(fileOf(sandbox));
  for (const at of [bytes.indexOf('the end'), bytes.lastIndexOf('the end')]) {
    bytes.fill(0, at - (at % 4096), at - (at % 4096) + 4096);
  }
  writeFileSync(fileOf(sandbox), bytes);
  expect(await storeFinding(sandbox)).toMatchObject({
    status: 'fault',
    message: expect.stringContaining('askfirst.db is damaged'),
    fix: expect.stringContaining('askfirst export'),
  });
  expect(readFileSync(fileOf(sandbox)).equals(bytes)).toBe(true);

  const restarted = await startApi(sandbox);
  for (const sessionId of sessionIds) {
    expect((await restarted.agent(`/api/context/${sessionId}`)).status).toBe(503);
  }
});

test('a machine for which libsql has no binary is told so', async () => {
  const hideBinary = `
    import Module from 'node:module';
    const { require } = Module.prototype;
    Module.prototype.require = function (name) {
      return require.call(this, name.startsWith('@libsql/') ? '@libsql/win32-arm64-msvc' : name);
    };`;
  const sandbox = withSettings(createSandbox(), {
    NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(hideBinary)}`,
  });
  expect((await runAskfirst(sandbox, 'sessions')).stderr).toMatch(
    /libsql, cannot be loaded.*win32-arm64/,
  );
  expect((await storeFinding(sandbox)).fix).toContain('libsql has no binary');
});

test('`askfirst wait` gets its answer from a file that it can only read', async () => {
  const sandbox = createSandbox();
  const api = await startApi(withSettings(sandbox, { SESSION_TIMEOUT_MS: '1' }));
  const sessionId = await ask(api);
  // A draft that is due to be swept.
  await api.agent('/api/generate', { taskDescription: 'a shop' });
  // The API has the file open already. Root must give up its right to write anywhere.
  chmodSync(fileOf(sandbox), 0o400);
  const enter =
    process.getuid?.() === 0 ? ['setpriv', '--bounding-set=-dac_override', '--inh-caps=-all'] : [];
  const reader = { ...withSettings(sandbox, { ASKFIRST_KEEP_DAYS: '1' }), enter };
  const waiting = startAskfirst(reader, 'wait', sessionId);
  await until(() => waiting.output.stderr);
  chmodSync(fileOf(sandbox), 0o600);
  expect((await api.person(`/inbox/sessions/${sessionId}`)).body.waiting).toBeFalsy();
  await answer(api, sessionId, '8080');
  expect(JSON.parse((await waiting.finished).stdout).answers).toMatchObject([{ answer: '8080' }]);
});
