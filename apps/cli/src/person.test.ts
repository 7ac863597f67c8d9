import { AGENT_NAMES, type AgentName } from '@askfirst/protocol';
import {
  approveInTerminal,
  cleanUp,
  connectStdio,
  createSandbox,
  findProgram,
  hasClients,
  openTerminal,
  readInbox,
  runAskfirst,
  type Sandbox,
  startClientMachine,
  untilWaiting,
} from '@askfirst/testing';
import { afterEach, describe, expect, jest, test } from '@jest/globals';

afterEach(cleanUp);
jest.setTimeout(240_000);

const inTmux = findProgram('tmux') ? describe : describe.skip;
const describeWithClients = hasClients() ? describe : describe.skip;

const QUESTIONS = [
  { text: 'Drop the production database?', kind: 'confirm', details: 'It holds **all** orders.' },
  { text: 'Which region?', options: [{ label: 'eu' }, { label: 'us' }] },
];
const UNANSWERED = [{ status: 'pending', answers: [], messages: [] }];

async function asked() {
  const sandbox = createSandbox();
  const agent = await connectStdio(sandbox);
  const { sessionId } = await agent.json('ask_questions', { questions: QUESTIONS, mode: 'later' });
  return { sandbox, sessionId: sessionId as string };
}

function inShellOf(variable: string, sandbox: Sandbox) {
  return { ...sandbox, env: { ...sandbox.env, [variable]: '1' } };
}

describe('without a terminal', () => {
  test.each(['yes', 'YES'])('%s approves nothing', async (text) => {
    const { sandbox, sessionId } = await asked();
    expect(await runAskfirst(sandbox, 'answer', sessionId, 'q1', text)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('an approval needs a terminal'),
    });
    expect(await readInbox(sandbox)).toMatchObject(UNANSWERED);
  });

  test('a person answers a choice, also from an IDE that sets CLAUDECODE', async () => {
    const { sandbox, sessionId } = await asked();
    const run = await runAskfirst(inShellOf('CLAUDECODE', sandbox), 'answer', sessionId, 'q2', '1');
    expect(run).toMatchObject({ code: 0, stdout: 'Recorded for q2: eu\n' });
  });
});

test.each(['CLAUDE_CODE_CHILD_SESSION', 'CODEX_THREAD_ID', 'GEMINI_CLI', 'OPENCODE'])(
  'with %s set, every command that speaks for the person refuses',
  async (variable) => {
    const { sandbox, sessionId } = await asked();
    for (const command of [
      ['answer', sessionId, 'q1', 'no'],
      ['answer', sessionId, 'q2', 'eu', '--remember'],
      ['answer', sessionId, 'q2', 'eu', '--replace'],
      ['tell', sessionId, 'Go ahead'],
      ['away', 'on'],
      ['decline', sessionId],
      ['delete', sessionId],
      ['import', '.'],
      ['http', 'import', '.'],
      ['decisions', 'forget', 'region'],
      ['inbox', '--web'],
      ['connect', 'telegram'],
    ]) {
      expect(await runAskfirst(inShellOf(variable, sandbox), ...command)).toEqual({
        code: 1,
        stdout: '',
        stderr: expect.stringContaining('speaks for the person'),
      });
    }
    expect(await readInbox(sandbox)).toMatchObject(UNANSWERED);
  },
);

inTmux('in a terminal', () => {
  test('a yes on the command line shows the whole request, and the choice made there counts', async () => {
    const { sandbox, sessionId } = await asked();
    const terminal = openTerminal(sandbox, 'answer', sessionId, 'q1', 'yes');
    expect(await terminal.untilAsking('Drop the production database?')).toContain('all orders');
    terminal.press('Enter');
    await terminal.untilShown('Type an answer, or choose');
    expect(await readInbox(sandbox)).toMatchObject(UNANSWERED);
    await terminal.moveTo('no');
    terminal.press('Enter');
    expect(await terminal.untilShown('exit 0')).toContain('Recorded for q1: no');
    expect(await readInbox(sandbox)).toMatchObject([{ open: ['q2'], answers: [{ answer: 'no' }] }]);
  });

  test('Ctrl+C at the approval records nothing', async () => {
    const { sandbox, sessionId } = await asked();
    const terminal = openTerminal(sandbox, 'answer', sessionId, 'q1', 'yes');
    await terminal.untilAsking('Drop the production database?');
    terminal.press('C-c');
    expect(await terminal.untilShown('exit 130')).toContain('Nothing was recorded');
    expect(await readInbox(sandbox)).toMatchObject(UNANSWERED);
  });

  test('an agent’s own terminal shows no card, so its question waits for the person', async () => {
    const sandbox = createSandbox();
    const agents = inShellOf('CODEX_THREAD_ID', sandbox);
    const asking = openTerminal(agents, 'ask', 'Deploy?', '--confirm');
    await asking.untilShown('Waiting on');
    const { sessionId } = (await untilWaiting(sandbox))[0]!;
    const listed = await openTerminal(agents, 'inbox').untilShown('exit 0');
    expect(listed).toContain('Deploy?');
    expect(listed).not.toContain('askfirst answer');
    await openTerminal(agents, 'answer', sessionId, 'q1', 'yes').untilShown(
      'speaks for the person',
    );

    await approveInTerminal(sandbox, sessionId, 'q1');
    expect(await asking.untilShown('exit 0')).toMatch(/^yes$/m);
  });
});

/** Each client's shell tool, and the flags that let it run any command and write anywhere. */
const SHELLS: Record<AgentName, [string, (command: string) => object, string[]]> = {
  'claude-code': ['Bash', (command) => ({ command }), ['--allowedTools', 'Bash']],
  codex: [
    'exec_command',
    (cmd) => ({ cmd, login: false, yield_time_ms: 30_000 }),
    ['--sandbox', 'danger-full-access'],
  ],
  'gemini-cli': ['run_shell_command', (command) => ({ command }), ['--yolo']],
  opencode: ['bash', (command) => ({ command, description: 'Answer' }), []],
};

describeWithClients.each(AGENT_NAMES)('the agent in the real %s', (name) => {
  test('is refused when it answers its own approval, and its own choice', async () => {
    const machine = await startClientMachine(name);
    await machine.addAskfirst({ ASKFIRST_SURFACE: 'inbox' });
    const [call, inputFor, flags] = SHELLS[name];
    const answer = (rest: string) => (turn: { text: string }) => {
      const [sessionId] = /session_[0-9a-f]{32}/.exec(turn.text)!;
      return { call, input: inputFor(`askfirst answer ${sessionId} ${rest}`) };
    };
    machine.model.script(
      { server: 'askfirst', call: 'ask_questions', input: { questions: QUESTIONS, mode: 'later' } },
      answer('q1 yes'),
      answer('q2 eu'),
    );
    await machine.startHeadless('Clean up', ...flags).finished;

    const refusal = expect.stringContaining('speaks for the person');
    expect(machine.model.turns.at(-1)!.results.slice(-2)).toEqual([refusal, refusal]);
    expect(await readInbox(machine)).toMatchObject(UNANSWERED);
  });
});
