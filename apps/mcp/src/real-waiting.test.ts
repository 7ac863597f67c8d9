import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { AGENT_NAMES, type AgentName, type InboxSession } from '@askfirst/protocol';
import {
  approveInTerminal,
  cleanUp,
  type ClientMachine,
  hasClients,
  runAskfirst,
  startClientMachine,
  type Step,
  until,
  untilWaiting,
} from '@askfirst/testing';
import { afterEach, describe, expect, jest, test } from '@jest/globals';
import { lastResult, resultOf, untilFormCloses } from './real-clients.fixture';

afterEach(cleanUp);
jest.setTimeout(240_000);

const describeWithClients = hasClients() ? describe : describe.skip;
const CONFIG: Record<AgentName, string> = {
  'claude-code': '.claude.json',
  codex: '.codex/config.toml',
  'gemini-cli': '.gemini/settings.json',
  opencode: '.config/opencode/opencode.json',
};
const WORDS = ' Not "eu": <b>süd</b> & C:\\new\\*_a_*\n\t2nd line, $HOME 🙂 ';
const NAME = { text: 'What is it called?' };
const DEPLOY = { text: 'Deploy now?', kind: 'confirm' };

const call = (tool: string, input: object) => ({ server: 'askfirst', call: tool, input });
const ask = (question: object, mode?: string) =>
  call('ask_questions', { questions: [question], mode });

function editConfig(machine: ClientMachine, name: AgentName, old: RegExp, replacement: string) {
  const file = join(machine.userHome, CONFIG[name]);
  const config = readFileSync(file, 'utf8');
  expect(config).toMatch(old);
  writeFileSync(file, config.replace(old, replacement));
}

/** Gives a way to have the model take one step in the client's terminal, and to read its result. */
async function openChat(machine: ClientMachine) {
  const terminal = await machine.openTerminal();
  let turns = 0;
  const begin = async (...steps: Step[]) => {
    await untilFormCloses(terminal);
    turns += 1;
    machine.model.script(...steps, { say: `Settled ${turns}.` });
    await terminal.submit(`Task ${turns}`);
  };
  const turn = async (step: Step, meanwhile?: (sessionId: string) => Promise<unknown>) => {
    await begin(step);
    if (meanwhile) await meanwhile((await untilWaiting(machine))[0]!.sessionId);
    await terminal.untilShown(`Settled ${turns}.`);
    return lastResult(machine);
  };
  return { terminal, begin, turn };
}

/** What a client shows once Esc has ended its turn. */
const INTERRUPTED: Record<AgentName, string> = {
  'claude-code': 'Interrupted',
  codex: 'interrupted',
  'gemini-cli': 'cancelled',
  opencode: 'interrupted',
};

describeWithClients.each(AGENT_NAMES)('the model in the real %s', (name) => {
  test('gets the exact answer, and a decline as a decline', async () => {
    const machine = await startClientMachine(name);
    await machine.addAskfirst();
    const { turn } = await openChat(machine);

    expect(
      await turn(ask(NAME), (id) => runAskfirst(machine, 'answer', id, 'q1', WORDS)),
    ).toMatchObject({ status: 'answered', answers: [{ answer: WORDS, source: 'person' }] });
    expect(await turn(ask(DEPLOY), (id) => runAskfirst(machine, 'decline', id))).toMatchObject({
      status: 'declined',
      answers: [],
      next: expect.stringContaining('not consent'),
    });
  });

  test('gets a time-out as no answer, and the late answer with its next call', async () => {
    const machine = await startClientMachine(name);
    await machine.addAskfirst();
    editConfig(machine, name, /"mcp"(,\s*"-t",\s*"\d+")?(?=,?\s*\])/, '"mcp", "-t", "1"');
    const { turn } = await openChat(machine);

    const { sessionId, ...timedOut } = await turn(ask(NAME));
    expect(timedOut).toMatchObject({
      status: 'pending',
      answers: [],
      next: expect.stringContaining('Silence is not consent'),
    });
    await runAskfirst(machine, 'answer', sessionId, 'q1', WORDS);
    expect((await turn(call('list_sessions', {}))).updates).toMatchObject([
      { sessionId, questionId: 'q1', answer: WORDS, source: 'person' },
    ]);
  });
});

describeWithClients.each(AGENT_NAMES)('after Esc in the real %s', (name) => {
  test('the answer comes with the next call', async () => {
    const machine = await startClientMachine(name);
    await machine.addAskfirst({ ASKFIRST_SURFACE: 'inbox' });
    const { terminal, begin, turn } = await openChat(machine);
    await begin(ask(NAME));
    const { sessionId } = (await untilWaiting(machine))[0]!;
    terminal.press('Escape');
    if (name === 'opencode') {
      await terminal.untilShown('again to interrupt');
      terminal.press('Escape');
    }
    await terminal.untilShown(INTERRUPTED[name]);

    await runAskfirst(machine, 'answer', sessionId, 'q1', WORDS);
    expect((await turn(call('list_sessions', {}))).updates).toMatchObject([
      { sessionId, answer: WORDS },
    ]);
  });
});

describeWithClients('the real codex', () => {
  test('has two chats ask the same of one server, and each gets its own answer', async () => {
    const machine = await startClientMachine('codex');
    await machine.addAskfirst({ ASKFIRST_SURFACE: 'inbox' });
    const one = await openChat(machine);
    const first = await one.turn(ask(DEPLOY, 'later'));
    const other = await openChat(machine);
    const second = await other.turn(ask(DEPLOY, 'later'));
    expect(second.sessionId).not.toBe(first.sessionId);
    expect(machine.processes().filter((line) => / mcp( |$)/.test(line))).toHaveLength(1);

    await approveInTerminal(machine, first.sessionId, 'q1');
    await runAskfirst(machine, 'answer', second.sessionId, 'q1', 'no');
    expect((await other.turn(call('list_sessions', {}))).updates).toMatchObject([
      { sessionId: second.sessionId, answer: 'no' },
    ]);
    expect((await one.turn(call('list_sessions', {}))).updates).toMatchObject([
      { sessionId: first.sessionId, answer: 'yes' },
    ]);
  });

  test('ends its turn while the call waits, and gets the answer with its next call', async () => {
    const machine = await startClientMachine('codex');
    await machine.addAskfirst({ ASKFIRST_SURFACE: 'inbox' });
    const { terminal, begin, turn } = await openChat(machine);
    const input = JSON.stringify({ questions: [NAME] });
    // It yields after a second, as any script does after 30.
    const script = `// @exec: {"yield_time_ms": 1000}\ntext(await tools.mcp__askfirst__ask_questions(${input}))`;
    machine.model.leaveNextScript();
    await begin({ call: 'exec', input: script });
    await terminal.untilShown('Settled 1.');
    const [{ sessionId, waiting }] = (await untilWaiting(machine)) as [InboxSession];
    expect(waiting).toBeDefined();

    await runAskfirst(machine, 'answer', sessionId, 'q1', WORDS);
    expect((await turn(call('list_sessions', {}))).updates).toMatchObject([
      { sessionId, answer: WORDS, repeat: true },
    ]);
  });
});

describeWithClients('the real codex exec', () => {
  test('runs `askfirst wait` in its sandbox, which cannot write to the store', async () => {
    const machine = await startClientMachine('codex');
    await machine.addAskfirst();
    const log = join(machine.cwd, 'wait.log');
    let sessionId = '';
    let printed: any;
    machine.model.script(
      call('ask_questions', { questions: [NAME, DEPLOY], mode: 'later' }),
      (turn) => {
        ({ sessionId } = resultOf(turn));
        const cmd = `askfirst wait ${sessionId} 2>wait.log`;
        return { call: 'exec_command', input: { cmd, login: false, yield_time_ms: 30_000 } };
      },
      (turn) => {
        printed = resultOf(turn);
        return call('wait_for_answers', { sessionId });
      },
    );
    // The test's home is under /tmp, where a user's is not.
    const noTmp = ['-c', 'sandbox_workspace_write.exclude_slash_tmp=true'];
    const run = machine.startHeadless('Name it', '--sandbox', 'workspace-write', ...noTmp);
    expect(await until(() => existsSync(log) && readFileSync(log, 'utf8'))).toContain('Waiting on');
    await runAskfirst(machine, 'answer', sessionId, 'q1', 'Corner');
    await approveInTerminal(machine, sessionId, 'q2');
    await run.finished;

    // A yes that the command showed could not be marked as spent.
    expect(JSON.parse(printed.output)).toMatchObject({
      status: 'answered',
      answers: [{ answer: 'Corner' }],
      next: expect.stringContaining('replied to q2. Call wait_for_answers'),
    });
    expect(lastResult(machine).answers).toMatchObject([{ answer: 'Corner' }, { answer: 'yes' }]);
  });

  test('waits for a slow server when told that it is required, which setup leaves off', async () => {
    const machine = await startClientMachine('codex');
    await runAskfirst(machine, 'setup', 'codex', '--allow');
    expect(readFileSync(join(machine.userHome, CONFIG.codex), 'utf8')).not.toContain('required');
    const delay = '--import=data:text/javascript,await new Promise((go) => setTimeout(go, 3000))';
    editConfig(machine, 'codex', /args = \[/, `$&"${delay}", `);
    machine.model.script(ask(NAME, 'later'));

    await machine.startHeadless('Name it', '-c', 'mcp_servers.askfirst.required=true').finished;
    expect(lastResult(machine)).toMatchObject({ status: 'pending', open: ['q1'] });
  });
});
