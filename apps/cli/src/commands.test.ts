import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  cleanUp,
  createSandbox,
  runAskfirst,
  startAskfirst,
  untilWaiting,
} from '@askfirst/testing';

afterEach(cleanUp);

const TASK = 'make me a booking site';
const json = async (sandbox: any, ...args: string[]) =>
  JSON.parse((await runAskfirst(sandbox, ...args, '--json')).stdout);

describe('clarify, with no terminal', () => {
  test('prints the questions, or with --json what /api/generate does', async () => {
    const sandbox = createSandbox();
    const result = await json(sandbox, 'clarify', TASK, '--max-questions', '2');
    expect(result).toMatchObject({
      taskDescription: TASK,
      engine: 'offline',
      questions: [{ id: 'q1' }, { id: 'q2' }],
    });
    expect(await runAskfirst(sandbox, TASK)).toMatchObject({
      code: 0,
      stdout: expect.stringContaining(`q1. ${result.questions[0].text}`),
      stderr: expect.stringContaining('--resume session_'),
    });
  });

  test('--yes writes a brief of assumptions, never of answers', async () => {
    const sandbox = createSandbox();
    expect((await runAskfirst(sandbox, TASK, '--yes', '--out', 'brief.md')).stdout).toBe('');
    const brief = readFileSync(join(sandbox.cwd, 'brief.md'), 'utf8');
    expect(brief).toContain('## Assumed');
    expect(brief).not.toContain('## Decided');
    const [{ sessionId }] = (await json(sandbox, 'sessions')).sessions;
    expect((await runAskfirst(sandbox, 'show', sessionId)).stdout).toBe(brief);
  });

  test('a task from stdin, or from a file with a BOM and CRLF, is the same task', async () => {
    const sandbox = createSandbox({}, { 'task.md': '\ufeff\r\na shop\r\nfor shoes\r\n\r\n' });
    const piped = startAskfirst(sandbox, '-', '--json');
    piped.child.stdin.end('a shop\nfor shoes\n');
    expect(JSON.parse((await piped.finished).stdout).taskDescription).toBe('a shop\nfor shoes');
    expect((await json(sandbox, '--file', 'task.md')).taskDescription).toBe('a shop\nfor shoes');
  });

  test("reads the project's facts, but none of its settings", async () => {
    const sandbox = createSandbox(
      {},
      { '.env': 'LOG_LEVEL=nonsense', 'package.json': '{"dependencies":{"pg":"8"}}' },
    );
    expect((await json(sandbox, 'add a REST API for orders')).known).toContainEqual({
      topic: 'database',
      value: 'PostgreSQL',
      evidence: 'package.json: pg',
    });
  });
});

test.each([
  [['sesions'], 2, 'unknown command "sesions"'],
  [['shwo', 'session_1'], 2, 'unknown command "shwo"'],
  [['clarify'], 2, 'the task is empty'],
  [[TASK, '--max-questions', '21'], 2, 'from 1 to 20'],
  [[TASK, '--colour'], 2, '--colour'],
  [[TASK, '--project', 'missing'], 2, '--project'],
  [['show'], 2, 'session'],
  [['decisions', 'forget'], 2, 'forget TOPIC'],
  [['show', 'session_x'], 1, 'Session not found'],
  [['--resume', 'session_x'], 1, 'Session not found'],
  [['--file', 'missing'], 1, 'Cannot read missing'],
  [['--file', 'latin1'], 1, 'UTF-8'],
  [['--file', '/dev/zero'], 1, 'limit of 200,000 characters'],
  [[TASK, '--out', 'missing/brief.md'], 1, 'Cannot write missing/brief.md'],
])('%j exits with %i and one line', async (args, code, cause) => {
  const result = await runAskfirst(
    createSandbox({}, { latin1: Buffer.from('a café shop', 'latin1') }),
    ...args,
  );
  expect(result).toEqual({ code, stdout: '', stderr: expect.stringMatching(/^askfirst: .*\n$/) });
  expect(result.stderr).toContain(cause);
});

describe('ask', () => {
  test.each([
    [['--option', '2', '--option', '4'], ['answer', 'q1', '2'], 0, '2\n'],
    [[], ['answer', 'q1', '  two\n\nlines'], 0, '  two\n\nlines\n'],
    [['--confirm'], ['answer', 'q1', 'no'], 3, 'no\n'],
    [[], ['decline', 'Not now'], 3, ''],
  ])('%j, then %j, exits with %i', async (flags, [command, ...rest], code, stdout) => {
    const sandbox = createSandbox();
    const asking = runAskfirst(sandbox, 'ask', 'How many?', ...flags);
    const [{ sessionId }] = (await untilWaiting(sandbox)) as any;
    expect((await runAskfirst(sandbox, command!, sessionId, ...rest)).code).toBe(0);
    expect(await asking).toMatchObject({ code, stdout });
  });

  test('exits with 4 when not in time, and `wait` collects the late answer', async () => {
    const sandbox = createSandbox();
    const { code, stdout, stderr } = await runAskfirst(
      sandbox,
      'ask',
      'How many?',
      '--option',
      '2',
      '--option',
      '8',
      '-t',
      '0.2',
    );
    expect([code, stdout]).toEqual([4, '']);
    const [, sessionId] = /askfirst wait (\w+)/.exec(stderr) as any;
    const waiting = runAskfirst(sandbox, 'wait', sessionId);
    expect((await runAskfirst(sandbox, 'answer', sessionId, 'q1', '2')).stdout).toBe(
      'Recorded for q1: 2\n',
    );
    expect(JSON.parse((await waiting).stdout)).toMatchObject({
      status: 'answered',
      answers: [{ answer: '2' }],
    });
    expect(await runAskfirst(sandbox, 'answer', sessionId, 'q1', '8')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('already answered q1: 2'),
    });
  });
});

test("no command passes on a question's control characters", async () => {
  const sandbox = createSandbox();
  const hostile = 'a\u001b]0;title\u0007\u009b2J\r\u202eb';
  await runAskfirst(sandbox, 'ask', hostile, '--option', hostile, '-t', '0.1');
  const [{ sessionId, title }] = (await untilWaiting(sandbox)) as any;
  expect(title).toBe(hostile);
  for (const args of [
    ['inbox'],
    ['inbox', '--json'],
    ['sessions'],
    ['show', sessionId],
    ['answer', sessionId, 'q1', '1'],
  ]) {
    const { stdout, stderr } = await runAskfirst(sandbox, ...args);
    expect(stdout).toContain('title');
    expect(stdout + stderr).not.toMatch(/[^\P{Cc}\n]|\u202e/u);
  }
});

test('decisions lists what was remembered, and forgets it', async () => {
  const sandbox = createSandbox();
  await runAskfirst(sandbox, 'ask', 'Which auth scheme?', '-t', '0.1');
  const [{ sessionId }] = (await untilWaiting(sandbox)) as any;
  await runAskfirst(sandbox, 'answer', sessionId, 'q1', 'mTLS', '--remember');
  expect((await runAskfirst(sandbox, 'decisions')).stdout).toMatch(
    /Which auth scheme\?\n {2}mTLS \(\d{4}/,
  );
  expect(await runAskfirst(sandbox, 'ask', 'which auth scheme')).toMatchObject({
    code: 0,
    stdout: 'mTLS\n',
  });
  expect((await runAskfirst(sandbox, 'decisions', 'forget', 'Which auth scheme?')).code).toBe(0);
  expect(await json(sandbox, 'decisions')).toEqual({ decisions: [], warnings: [] });
});
