import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { AGENT_NAMES } from '@askfirst/protocol';
import {
  cleanUp,
  type ClientMachine,
  connectStdio,
  hasClients,
  openTerminal,
  runAskfirst,
  scratchFolder,
  startAskfirst,
  startClientMachine,
  until,
} from '@askfirst/testing';
import { afterEach, describe, expect, jest, test } from '@jest/globals';
import { configureFreely, QUESTION, REPLY, TOOLS } from './agent.fixture';

afterEach(cleanUp);
jest.setTimeout(180_000);

const describeWithClients = hasClients() ? describe : describe.skip;
const TASK = 'Let customers ask for a refund';
const files = { 'src/orders.ts': '// Orders ship from the Tromso depot.\n' };

async function clarify(machine: ClientMachine, name: string, task = TASK) {
  const { code, stdout, stderr } = await runAskfirst(machine, task, '--agent', name, '--json');
  expect({ code, stderr }).toMatchObject({ code: 0 });
  return { ...JSON.parse(stdout), stderr };
}

function expectPlanner(result: any, cause: RegExp) {
  expect(result.engine).toBe('offline');
  expect(result.questions.length).toBeGreaterThan(0);
  expect(result.warnings[0]).toMatch(cause);
  expect(result.stderr).toContain(`Warning: ${result.warnings[0]}`);
}

function untilNoneRuns(machine: ClientMachine) {
  return until(() => machine.processes().length === 0, 'every process to end').catch(() =>
    expect(machine.processes()).toEqual([]),
  );
}

describeWithClients.each(AGENT_NAMES)('--agent %s, with the real client', (name) => {
  /** The user and the project both allow every tool, and each has a hook and an MCP server. */
  async function startFreeMachine() {
    const machine = await startClientMachine(name, { files });
    const marks = scratchFolder();
    configureFreely(name, 'user', machine.userHome, marks);
    configureFreely(name, 'project', machine.cwd, marks);
    const made = join(machine.cwd, 'made.txt');
    return { machine, marks, made, attempts: TOOLS[name].write(made) };
  }

  test('reads the project and asks, but writes no file and starts no hook or server', async () => {
    const { machine, marks, attempts } = await startFreeMachine();
    const listProject = () => readdirSync(machine.cwd, { recursive: true }).sort();
    const before = listProject();
    const read = TOOLS[name].read(join(machine.cwd, 'src/orders.ts'));
    machine.model.script(read, ...attempts, { say: REPLY });

    const result = await clarify(machine, name);

    expect(result).toMatchObject({
      engine: 'agent',
      warnings: [],
      questions: [{ text: QUESTION }],
    });
    expect(machine.model.turns[0]!.text).toContain(TASK);
    const [content, ...refusals] = machine.model.turns.at(-1)!.results;
    expect(content).toContain('Tromso depot');
    expect(refusals).toHaveLength(attempts.length);
    expect(result.stderr).toMatch(/is reading the project…\n.* src\/orders\.ts/);
    await untilNoneRuns(machine);
    expect(listProject()).toEqual(before);
    expect(readdirSync(marks)).toEqual([]);
  });

  test('started without askfirst, does write that file and start those', async () => {
    const { machine, marks, made, attempts } = await startFreeMachine();
    machine.model.script(...attempts);
    machine.startHeadless('Make a file');

    const expected = ['project-server', 'user-hook', 'user-server'];
    if (name !== 'codex') expected.unshift('project-hook');
    await until(() => existsSync(made) && readdirSync(marks).length >= expected.length);
    expect(readdirSync(marks).sort()).toEqual(expected);
  });

  test('takes an @path in the task as text, and falls to the planner after nonsense', async () => {
    const machine = await startClientMachine(name, { files });
    machine.model.script({ say: 'Roses are red.' });
    const task = `${TASK} in @${join(machine.cwd, 'src/orders.ts')} today`;

    expectPlanner(await clarify(machine, name, task), /reply that could not be used/);
    expect(machine.model.turns[0]!.text).toContain('orders.ts today');
    expect(machine.model.turns[0]!.text).not.toContain('Tromso depot');
  });

  test('falls to the planner when it is not signed in, and says how to sign in', async () => {
    // Without an account, these two ask their provider, which refuses.
    const asksProvider = name === 'codex' || name === 'opencode';
    const machine = await startClientMachine(name, { isSignedIn: asksProvider });
    if (asksProvider) machine.model.script({ status: 401 });

    expectPlanner(await clarify(machine, name), /not signed in \(.+\)\. Run `\w+/);
  });

  test('dies with an askfirst that is killed outright', async () => {
    const machine = await startClientMachine(name);
    machine.model.script('silence');
    const askfirst = startAskfirst(machine, TASK, '--agent', name);
    await machine.model.untilSent(TASK);
    expect(machine.processes().length).toBeGreaterThan(1);

    await askfirst.stop('SIGKILL');
    await untilNoneRuns(machine);
  });
});

describeWithClients('a real client as the model', () => {
  // Codex reads through its shell, which no rule of ours can narrow.
  test.each([
    ['claude-code', 'Grep', (path: string) => ({ path, output_mode: 'content' })],
    ['gemini-cli', 'grep_search', (path: string) => ({ dir_path: path })],
    ['opencode', 'grep', (path: string) => ({ path })],
  ] as const)('%s neither reads nor searches a .env file', async (name, search, within) => {
    const secrets = { '.env': 'DEPOT=Tromso\n', 'api/.env.local': 'DEPOT=Tromso\n' };
    const machine = await startClientMachine(name, { files: secrets });
    machine.model.script(
      ...Object.keys(secrets).map((file) => TOOLS[name].read(join(machine.cwd, file))),
      { call: search, input: { pattern: 'DEPOT', ...within(machine.cwd) } },
      { say: REPLY },
    );
    await clarify(machine, name);
    expect(machine.model.turns.at(-1)!.results).toEqual(
      Array(3).fill(expect.not.stringContaining('Tromso')),
    );
  });

  test('is ended at the deadline, and the planner asks', async () => {
    const machine = await startClientMachine('claude-code');
    machine.env.ASKFIRST_MODEL_TIMEOUT_MS = '3000';
    machine.model.script('silence');

    expectPlanner(await clarify(machine, 'claude-code'), /Claude Code timed out/);
    await untilNoneRuns(machine);
  });

  test('gives up on a key that is rejected', async () => {
    const machine = await startClientMachine('claude-code');
    machine.model.script({ status: 401 });

    expectPlanner(await clarify(machine, 'claude-code'), /not signed in/);
  });

  test.each(['SIGINT', 'SIGTERM', 'SIGKILL'] as const)(
    'takes the command that it runs with it, at %s',
    async (signal) => {
      const machine = await startClientMachine('codex');
      machine.model.script({ call: 'exec_command', input: { cmd: 'sleep 987' } }, 'silence');
      const askfirst = startAskfirst(machine, TASK, '--agent', 'codex');
      await until(() => machine.processes().some((line) => line.startsWith('sleep 987')));

      expect((await askfirst.stop(signal)).stdout).toBe('');
      await untilNoneRuns(machine);
    },
  );

  test('shows its progress in a terminal, and ends at Ctrl+C', async () => {
    const machine = await startClientMachine('claude-code', { files });
    machine.model.script(TOOLS['claude-code'].read(join(machine.cwd, 'src/orders.ts')), 'silence');
    const terminal = openTerminal(machine, TASK, '--agent', 'claude-code');
    await terminal.untilShown('Read src/orders.ts');

    terminal.press('C-c');
    expect(await terminal.untilShown('exit ')).toContain('exit 130');
    await until(() => !machine.processes().some((line) => line.includes('--safe-mode')));
  });

  test('serves the stdio server under ASKFIRST_AGENT, and ends with a cancelled call', async () => {
    const machine = await startClientMachine('claude-code');
    machine.env.ASKFIRST_AGENT = 'claude-code';
    // As when Claude Code itself has started the server.
    machine.env.CLAUDECODE = '1';
    machine.model.script({ say: REPLY }, 'silence');
    const agent = await connectStdio(machine);
    const isRunning = () => machine.processes().some((line) => line.includes('--safe-mode'));
    const first = await agent.json('generate_questions', { taskDescription: TASK });
    expect(first).toMatchObject({ engine: 'agent', questions: [{ text: QUESTION }] });

    const cancel = new AbortController();
    const taskDescription = 'Export the orders';
    const call = agent.call('generate_questions', { taskDescription }, { signal: cancel.signal });
    await machine.model.untilSent(taskDescription);
    expect(isRunning()).toBe(true);
    cancel.abort();
    await expect(call).rejects.toThrow();
    await until(() => !isRunning(), 'the client to end');
  });

  test('is reported by doctor, when it works and when it does not', async () => {
    const machine = await startClientMachine('claude-code');
    machine.env.ASKFIRST_AGENT = 'claude-code';
    machine.model.sayAside(REPLY);
    const checkEngine = async () =>
      JSON.parse((await runAskfirst(machine, 'doctor', '--json')).stdout).checks.find(
        ({ subject }: any) => subject === 'engine',
      );
    expect(await checkEngine()).toMatchObject({
      status: 'ok',
      message: 'claude-code wrote a question.',
    });

    delete machine.env.ANTHROPIC_API_KEY;
    expect(await checkEngine()).toMatchObject({
      status: 'fault',
      message: expect.stringContaining('not signed in'),
    });
  });
});
