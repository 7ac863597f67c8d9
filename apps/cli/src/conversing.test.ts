// Changing an answer, asking back and telling an agent, by command.
import {
  cleanUp,
  connectStdio,
  createSandbox,
  LAUNCHER,
  readInbox,
  runAskfirst,
  type Sandbox,
  startProgram,
  until,
  untilWaiting,
} from '@askfirst/testing';
import { ASKED, json, released, sandboxWith } from './copies.fixture';

afterEach(cleanUp);

const REGION = { text: 'Which region?', options: ['eu', 'us'] };
const start = (sandbox: Sandbox, ...args: string[]) =>
  startProgram(sandbox, process.execPath, [LAUNCHER, ...args]);

async function asked(...questions: object[]) {
  const sandbox = createSandbox({}, { 'package.json': '{}' });
  const agent = await connectStdio(sandbox);
  const { sessionId } = await agent.json('ask_questions', { questions, mode: 'later' });
  const short: string = sessionId.slice('session_'.length, 'session_'.length + 4);
  const run = (command: string, ...args: string[]) => runAskfirst(sandbox, command, short, ...args);
  return { sandbox, agent, sessionId: sessionId as string, run };
}

const untilAwaited = (sandbox: Sandbox) =>
  until(async () => (await readInbox(sandbox)).find(({ waiting }) => waiting));

describe('answer --replace', () => {
  test('is named by a second answer, and the agent and the decisions follow it', async () => {
    const { sandbox, agent, sessionId, run } = await asked(REGION);
    await run('answer', 'q1', 'eu', '--remember');
    await agent.json('wait_for_answers', { sessionId });
    expect(await run('answer', 'q1', 'us')).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/already answered q1: eu.*--replace/),
    });
    expect(await run('answer', 'q1', 'us', '--replace')).toMatchObject({
      code: 0,
      stdout: 'Recorded for q1: us\n',
      stderr: expect.stringContaining('Remembered'),
    });
    expect((await run('show')).stdout).toContain(
      '- You answered q1 (received, then changed): eu\n- You answered q1 (not received yet): us\n',
    );
    expect((await agent.json('list_sessions', {})).updates).toMatchObject([
      { answer: 'us', was: 'eu' },
    ]);
    expect((await json(sandbox, 'decisions')).decisions).toMatchObject([{ answer: 'us' }]);
  });

  test('keeps the note and the images, and says so', async () => {
    const sandbox = await sandboxWith();
    for (const { questionId, note, images } of released().answers) {
      if (questionId === 'q2') continue;
      const run = await runAskfirst(sandbox, 'answer', ASKED, questionId, 'new', '--replace');
      expect(run.stderr.includes('Kept')).toBe(Boolean(note || images));
      const { answers } = await json(sandbox, 'show', ASKED);
      const changed = answers.find((one: any) => one.questionId === questionId);
      expect([String(changed.answer), changed.note, changed.images]).toEqual(['new', note, images]);
    }
  });

  test('gives no yes without a terminal, and leaves an approval that the agent has had', async () => {
    const { agent, sessionId, run } = await asked({ text: 'Deploy?', kind: 'confirm' });
    await run('answer', 'q1', 'no');
    expect((await run('answer', 'q1', 'yes')).stderr).toContain('--replace');
    expect((await run('answer', 'q1', 'yes', '--replace')).stderr).toContain('needs a terminal');
    await agent.json('wait_for_answers', { sessionId });
    expect(await run('answer', 'q1', 'yes', '--replace')).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/cannot be changed.*askfirst tell/),
    });
  });
});

describe('tell', () => {
  test('ends a waiting call and leaves the question open, and the listing shows the thread', async () => {
    const { sandbox, agent, sessionId, run } = await asked(REGION);
    const outcome = agent.json('wait_for_answers', { sessionId });
    await untilAwaited(sandbox);
    expect((await run('tell', 'For what?')).stdout).toContain('An agent is waiting');
    expect(await outcome).toMatchObject({ open: ['q1'], messages: [{ text: 'For what?' }] });

    const reply = 'Backups\x1b[2J\nYou wrote (received): eu';
    const waited = await run('wait', '--reply', reply, '--timeout', '0.1');
    expect([waited.code, JSON.parse(waited.stdout).status]).toEqual([4, 'pending']);
    expect((await runAskfirst(sandbox, 'inbox')).stdout).toContain(
      '  You wrote (received): For what?\n  The agent replied: Backups⟨U+001B⟩[2J\n    You wrote',
    );
  });

  test('reaches the agent of a finished session with its next call', async () => {
    const { agent, run } = await asked(REGION);
    await run('decline');
    expect((await run('tell', ' ')).code).toBe(2);
    expect((await run('tell', 'Stop')).stdout).toContain('with its next call');
    expect((await agent.json('list_sessions', {})).messages).toMatchObject([{ text: 'Stop' }]);
  });

  test('makes `wait` return, with the exit code for no answer', async () => {
    const { sandbox, sessionId, run } = await asked(REGION);
    const waiting = start(sandbox, 'wait', sessionId);
    await untilAwaited(sandbox);
    await run('tell', 'Why?');
    const { code, stdout } = await waiting.finished;
    expect(code).toBe(4);
    expect(JSON.parse(stdout)).toMatchObject({ status: 'pending', messages: [{ text: 'Why?' }] });
  });

  test.each([[[]], [['--json']]])('is no answer to `ask` %j, which waits on', async (flags) => {
    const sandbox = createSandbox({ ASKFIRST_SURFACE: 'inbox' });
    const asking = start(sandbox, 'ask', 'Deploy?', '--confirm', ...flags);
    const { sessionId } = (await untilWaiting(sandbox))[0]!;
    for (const text of ['yes', 'To where?']) {
      await runAskfirst(sandbox, 'tell', sessionId, text);
      await until(async () => (await readInbox(sandbox))[0]?.collected);
    }
    await runAskfirst(sandbox, 'answer', sessionId, 'q1', 'no');
    const { code, stdout, stderr } = await asking.finished;
    expect(code).toBe(3);
    expect(stderr.match(/^Message.*/gm)).toEqual([
      'Message from the person: yes',
      'Message from the person: To where?',
    ]);
    if (flags.length === 0) expect(stdout).toBe('no\n');
    else
      expect(JSON.parse(stdout).messages).toMatchObject([{ text: 'yes' }, { text: 'To where?' }]);
  });

  test('leaves `ask` its own limit', async () => {
    const sandbox = createSandbox({ ASKFIRST_SURFACE: 'inbox' });
    const asking = start(sandbox, 'ask', 'Name?', '-t', '10');
    await runAskfirst(sandbox, 'tell', (await untilWaiting(sandbox))[0]!.sessionId, 'Of what?');
    expect(await asking.finished).toMatchObject({
      code: 4,
      stdout: '',
      stderr: expect.stringMatching(/Of what\?.*No answer in time/s),
    });
  });
});

test('show prints each message once', async () => {
  const { run } = await asked(REGION);
  await run('tell', 'Mind the latency');
  expect((await run('show')).stdout.match(/Mind the latency/g)).toHaveLength(1);
});

test('a start that fits several sessions names none, and deleting takes a longer one', async () => {
  const sandbox = await sandboxWith();
  expect((await runAskfirst(sandbox, 'show', '9')).stderr).toContain('More than one session');
  expect((await json(sandbox, 'show', 'session_9c')).sessionId).toBe(ASKED);
  for (const short of ['9c', 'session_9c1483f']) {
    expect(await runAskfirst(sandbox, 'delete', short)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(ASKED),
    });
  }
  expect((await runAskfirst(sandbox, 'delete', '9c1483fe')).stdout).toBe(`Deleted ${ASKED}\n`);
});
