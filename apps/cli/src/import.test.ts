import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import {
  cleanUp,
  connectStdio,
  createSandbox,
  runAskfirst,
  type Sandbox,
  scratchFolder,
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
  sandboxWith,
  textsIn,
  withEvents,
} from './copies.fixture';

afterEach(cleanUp);

const responses = async (sandbox: Sandbox, id = ASKED) =>
  (await json(sandbox, 'show', id)).responses;

test('an export of 0.1.0 arrives whole', async () => {
  const sandbox = await sandboxWith();
  await runAskfirst(sandbox, 'export', 'out');
  const read = (folder: string) => Object.values(textsIn(folder)).map((text) => JSON.parse(text));
  expect(read(join(sandbox.cwd, 'out'))).toEqual(
    read(RELEASED_EXPORT).map((file) => ({ ...withEvents(file), imported: true })),
  );
});

test("export gives back the original server's shape", async () => {
  const sandbox = await sandboxWith(scratchFolder({ 'a.json': original('session_1') }));
  await runAskfirst(sandbox, 'export', 'out');
  const { questions, ...fields } = JSON.parse(original('session_1'));
  expect(JSON.parse(textsIn(join(sandbox.cwd, 'out'))['session_1.json']!)).toMatchObject({
    ...fields,
    questions: [questions[0], { id: 'q2' }],
  });
});

test('each bad file is named with its cause, and the rest do not expire on arrival', async () => {
  const bad: Record<string, [string | Buffer, string]> = {
    'cut.json': [original('session_3').slice(0, 50), 'not JSON'],
    'list.json': ['[]', 'object'],
    'path.json': [original('../escape'), 'sessionId'],
    'date.json': [original('session_4', { createdAt: 'yesterday' }), 'no date'],
    'stray.json': [original('session_5', { responses: { q9: 'Lost' } }), 'no question'],
    'newer.json': [original('session_6', { askfirstFormat: 99 }), 'newer askfirst'],
    'latin.json': [
      Buffer.from(original('session_7', { responses: { q1: 'é' } }), 'latin1'),
      'UTF-8',
    ],
  };
  const folder = scratchFolder({
    ...Object.fromEntries(Object.entries(bad).map(([name, [content]]) => [name, content])),
    'clean.json': original('session_1'),
    '._clean.json': Buffer.from([0, 5, 22, 7]),
    'notes.txt': 'no session',
  });
  const sandbox = createSandbox({ SESSION_TIMEOUT_MS: '1' });
  const { code, stdout, stderr } = await runAskfirst(sandbox, 'import', folder);
  expect([code, stdout]).toEqual([
    1,
    `Imported 1 session from ${folder} into ${databaseOf(sandbox)}; 7 not imported.\n`,
  ]);
  for (const [name, [, cause]] of Object.entries(bad)) {
    expect(stderr).toMatch(new RegExp(`${name} was not imported: .*${cause}`));
  }
  expect(await json(sandbox, 'show', 'session_1')).toMatchObject({
    responses: { q1: 'React' },
    questions: [{ kind: 'single' }, { kind: 'text', category: 'other', options: [] }],
    createdAt: '2024-01-05T10:00:00.000Z',
  });
});

test('CRLF, a BOM, UTF-16 and .JSON give the same session as the clean file', async () => {
  const text = (sessionId: string) => JSON.stringify({ ...released(), sessionId }, null, 2);
  const sandbox = await sandboxWith(
    scratchFolder({
      'clean.json': text('clean'),
      'WINDOWS.JSON': `\ufeff${text('windows').replaceAll('\n', '\r\n')}`,
      'little.json': Buffer.from(`\ufeff${text('little')}`, 'utf16le'),
      'big.json': Buffer.from(`\ufeff${text('big')}`, 'utf16le').swap16(),
    }),
  );
  for (const id of ['clean', 'windows', 'little', 'big']) {
    expect((await json(sandbox, 'show', id)).answers).toEqual(released().answers);
  }
});

describe('the path', () => {
  const files = {
    'server/package.json': '{}',
    'server/sessions/session_1.json': original('session_1'),
    'copies/monday/session_1.json': original('session_1'),
  };

  test.each(['server', 'server/sessions/', 'server/sessions/session_1.json'])(
    'may be %s',
    async (path) => {
      const sandbox = createSandbox({}, files);
      expect(await json(sandbox, 'import', path)).toMatchObject({ imported: 1, failed: [] });
    },
  );

  test.each([
    ['missing', 'no such file or folder'],
    ['copies', join('copies', 'monday')],
  ])('%s fails with the cause, and makes no database', async (path, cause) => {
    const sandbox = createSandbox({}, files);
    expect(await runAskfirst(sandbox, 'import', path)).toEqual({
      code: 1,
      stdout: '',
      stderr: expect.stringContaining(cause),
    });
    expect(existsSync(sandbox.home)).toBe(false);
  });

  test('of a backup is told from a session file', async () => {
    const sandbox = await sandboxWith();
    await runAskfirst(sandbox, 'backup', 'copy.db');
    expect(await runAskfirst(sandbox, 'import', 'copy.db')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('a SQLite database'),
    });
  });
});

describe('a session that is there', () => {
  test('gains the answers of a newer export, and loses none to an older one', async () => {
    const sandbox = await sandboxWith();
    const newer = folderOf(answeredLater('Friday'));
    expect(await json(sandbox, 'import', newer)).toMatchObject({ updated: 1, conflicts: [] });
    for (const folder of [newer, RELEASED_EXPORT]) {
      expect(await json(sandbox, 'import', folder)).toMatchObject({ updated: 0, conflicts: [] });
    }
    expect(await responses(sandbox)).toEqual({ ...released().responses, q4: 'Friday' });
    expect((await json(sandbox, 'inbox')).sessions).toEqual([]);
  });

  test("keeps a person's answer against a different one, and gains the others", async () => {
    const sandbox = await sandboxWith();
    const file = answeredLater('Friday');
    Object.assign(file.answers[1], { answer: 'yes', answeredAt: file.lastUpdated });
    expect(await runAskfirst(sandbox, 'import', folderOf(file))).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('1 brought up to date; 1 in conflict'),
      stderr: expect.stringContaining(`${ASKED}.json differs from the store on q2.`),
    });
    expect(await responses(sandbox)).toMatchObject({ q2: 'no', q4: 'Friday' });
  });

  test("follows the original server's newer file, but no file that is only different", async () => {
    const folder = (more: object) => scratchFolder({ 'a.json': original('session_1', more) });
    const sandbox = await sandboxWith(folder({}));
    const changed = { responses: { q1: 'Vue', q2: 'No' } };
    expect((await json(sandbox, 'import', folder(changed))).conflicts).toEqual([
      { file: 'a.json', on: ['q1'] },
    ]);
    const newer = folder({ ...changed, lastUpdated: '2024-01-06T10:00:00.000Z' });
    expect((await runAskfirst(sandbox, 'import', newer)).code).toBe(0);
    expect(await responses(sandbox, 'session_1')).toEqual(changed.responses);
  });
});

test('import says why list_sessions leaves sessions out, and --project brings them in', async () => {
  const elsewhere = scratchFolder();
  const folder = folderOf(
    JSON.parse(original('session_1')),
    { ...released(), sessionId: 'moved', askedBy: undefined, projectDir: '/no/longer/here' },
    { ...released(), sessionId: 'other', askedBy: undefined, projectDir: elsewhere },
  );
  const sandbox = createSandbox();
  const { code, stderr } = await runAskfirst(sandbox, 'import', folder);
  expect(code).toBe(0);
  expect(stderr).toContain(`shows 1 session in ${elsewhere}`);
  expect(stderr).toContain('leaves out 2 sessions with no project');
  expect(stderr).toContain(`askfirst import ${folder} --project DIR`);

  expect(await json(sandbox, 'import', folder, '--project', '.')).toMatchObject({ updated: 2 });
  const listed = await (await connectStdio(sandbox)).json('list_sessions', {});
  expect(listed.totalSessions).toBe(2);
  expect(listed.sessions.map((one: any) => one.sessionId)).toEqual(['moved', 'session_1']);
  expect(readdirSync(sandbox.cwd)).toEqual([]);
});
