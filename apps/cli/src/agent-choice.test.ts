import { spawnSync } from 'node:child_process';
import { chmodSync, existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import {
  cleanUp,
  createSandbox,
  findProgram,
  onCleanUp,
  openTerminal,
  runAskfirst,
  scratchFolder,
  startApi,
  startModelStandIn,
  until,
} from '@askfirst/testing';
import { afterEach, describe, expect, test } from '@jest/globals';

afterEach(cleanUp);

const UNKNOWN_SUBJECT = 'Make the frobnicator quux the zorp';
const TYPO = 'Fix the typo "recieve" in README.md';

/** A user whose PATH has one broken program. It notes that it ran, then runs `script`. */
function withProgram(command: string, script = '', files: Record<string, string> = {}) {
  const bin = scratchFolder({
    [command]: `#!/bin/sh\nPATH=/usr/bin:/bin\n: >"$0.ran"\n${script}\n`,
  });
  chmodSync(join(bin, command), 0o755);
  const sandbox = createSandbox({ PATH: bin }, files);
  return { sandbox, bin, hasRun: () => existsSync(join(bin, `${command}.ran`)) };
}

async function withModelThatIsReady() {
  const model = await startModelStandIn({ ready: true });
  onCleanUp(model.close);
  return createSandbox({ ASKFIRST_MODEL_URL: `${model.url}/v1`, ASKFIRST_MODEL: 'stand-in' });
}

async function warningOf(...run: Parameters<typeof runAskfirst>) {
  const { code, stdout } = await runAskfirst(...run, UNKNOWN_SUBJECT, '--json');
  const { engine, questions, warnings } = JSON.parse(stdout);
  expect({ code, engine }).toEqual({ code: 0, engine: 'offline' });
  expect(questions.length).toBeGreaterThan(0);
  return warnings[0];
}

describe('a coding CLI that fails leaves the planner to ask, with the cause', () => {
  test('it is missing', async () => {
    const sandbox = createSandbox({ PATH: scratchFolder() });
    expect(await warningOf(sandbox, '--agent', 'gemini-cli')).toBe(
      'Gemini CLI failed: its program, `gemini`, is not on the PATH.',
    );
  });

  test.each([
    ['claude-code', 'claude', 'echo nonsense; echo null', /no reply that askfirst can read/],
    ['codex', 'codex', 'echo nonsense', /nonsense in place of its settings/],
    ['codex', 'codex', 'echo null', /nonsense in place of its settings/],
    ['claude-code', 'claude', 'echo "unknown option" >&2; exit 2', /error \(unknown option\)/],
    ['claude-code', 'claude', 'exit 3', /exit code 3/],
    ['claude-code', 'claude', 'kill -KILL $$', /SIGKILL/],
    ['claude-code', 'claude', 'cat /dev/zero', /printed too much/],
    ['claude-code', 'claude', 'sleep 600 & exit 4', /exit code 4/],
  ])('%s (%s) does: %s', async (name, command, script, cause) => {
    expect(await warningOf(withProgram(command, script).sandbox, '--agent', name)).toMatch(cause);
  });

  test('it hangs and ignores SIGTERM, as does its child', async () => {
    const script = 'trap "" TERM; sleep 600 & echo $! >"$0.child"; wait';
    const { sandbox, bin } = withProgram('claude', script);
    sandbox.env.ASKFIRST_MODEL_TIMEOUT_MS = '3000';
    expect(await warningOf(sandbox, '--agent', 'claude-code')).toMatch(/timed out/);

    const child = readFileSync(join(bin, 'claude.child'), 'utf8').trim();
    await until(() => !isAlive(child), 'the child to end');
  });
});

/** A process that has ended has no command line, even before its parent collects it. */
function isAlive(pid: string) {
  return spawnSync('ps', ['-o', 'args=', '-p', pid], { encoding: 'utf8' }).stdout.startsWith(
    'sleep',
  );
}

describe('a coding CLI runs only when the user names it', () => {
  test('a name that is none of the four is refused, as a flag and as a setting', async () => {
    const names = 'claude-code, codex, gemini-cli, opencode';
    const flag = await runAskfirst(createSandbox(), TYPO, '--agent', './run.sh');
    expect(flag).toMatchObject({ code: 2, stderr: expect.stringContaining(names) });
    const setting = await runAskfirst(createSandbox({ ASKFIRST_AGENT: './run.sh' }), TYPO);
    expect(setting.stderr).toContain(`ASKFIRST_AGENT must be one of ${names}`);
  });

  test('the flag goes before the setting', async () => {
    const { sandbox, hasRun } = withProgram('claude');
    sandbox.env.ASKFIRST_AGENT = 'claude-code';
    expect(await warningOf(sandbox, '--agent', 'codex')).toContain('`codex`');
    expect(hasRun()).toBe(false);
  });

  test("a project's .env names none", async () => {
    const { sandbox, hasRun } = withProgram('claude', '', { '.env': 'ASKFIRST_AGENT=claude-code' });
    expect(await warningOf(sandbox)).toBeUndefined();
    expect(hasRun()).toBe(false);
  });

  test("a project's own program is not found through a relative PATH", async () => {
    const { sandbox, bin, hasRun } = withProgram('claude');
    const inProject = { ...sandbox, cwd: bin, env: { ...sandbox.env, PATH: `.${delimiter}` } };
    expect(await warningOf(inProject, '--agent', 'claude-code')).toContain('not on the PATH');
    expect(hasRun()).toBe(false);
  });

  test('the API runs none', async () => {
    const { sandbox, hasRun } = withProgram('claude');
    sandbox.env.ASKFIRST_AGENT = 'claude-code';
    const api = await startApi(sandbox);
    const { body } = await api.agent('/api/generate', { taskDescription: UNKNOWN_SUBJECT });
    expect(body).toMatchObject({ engine: 'offline', warnings: [] });
    expect(hasRun()).toBe(false);
  });
});

describe('with no coding CLI named', () => {
  test('general questions come with one line that names an installed coding CLI', async () => {
    const { sandbox, hasRun } = withProgram('gemini');
    const { stdout, stderr } = await runAskfirst(sandbox, UNKNOWN_SUBJECT);
    expect(stderr).toContain('are general. For ones about this task, add --agent gemini-cli.\n');
    expect(stdout).not.toContain('--agent');
    expect(hasRun()).toBe(false);
  });

  test('with no coding CLI, the line gives the ways to a model', async () => {
    const { stderr } = await runAskfirst(createSandbox({ PATH: scratchFolder() }), UNKNOWN_SUBJECT);
    expect(stderr).toMatch(/are general.*install Claude Code.*GROQ_API_KEY\.\n/);
  });

  test('a subject that it knows comes with no such line', async () => {
    const { stderr } = await runAskfirst(withProgram('gemini').sandbox, 'make me a booking site');
    expect(stderr).not.toContain('--agent');
  });

  test('a task that is ready gets its brief, and no question', async () => {
    const { code, stdout, stderr } = await runAskfirst(await withModelThatIsReady(), TYPO);
    expect({ code, stderr }).toEqual({ code: 0, stderr: 'Nothing to ask.\n' });
    expect(stdout).toContain(TYPO);
  });
});

(findProgram('tmux') ? describe : describe.skip)('in a terminal', () => {
  test('a task that is ready gets its brief with no key pressed', async () => {
    const screen = await openTerminal(await withModelThatIsReady(), TYPO).untilShown('exit 0');
    expect(screen).toContain('Nothing to ask.');
    expect(screen).not.toContain('--agent');
  });

  test("a coding CLI's failure is shown before the planner's first question", async () => {
    const { sandbox, bin } = withProgram('claude', 'exit 3');
    sandbox.env.PATH = [bin, process.env.PATH].join(delimiter);
    const terminal = openTerminal(sandbox, UNKNOWN_SUBJECT, '--agent', 'claude-code');
    expect(await terminal.untilShown('1/')).toMatch(/exit code 3[^]*1\/\d/);
  });
});
