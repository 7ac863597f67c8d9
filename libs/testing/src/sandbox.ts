import { type ChildProcessWithoutNullStreams, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join, resolve } from 'node:path';
import type { InboxSession } from '@askfirst/protocol';
import { scratchFolder } from './scratch';
import { until } from './until';

/** Jest runs at the top of the workspace. */
export const WORKSPACE = resolve('.');
export const LAUNCHER = join(WORKSPACE, 'dist/index.js');

export type Environment = Record<string, string>;

/** A user's machine: an empty home, a project folder, and no display, key or other setting. */
export interface Sandbox {
  home: string;
  cwd: string;
  env: Environment;
  /** Put before each command, to run it in a network of the sandbox's own. */
  enter?: string[];
}

export interface Finished {
  code: number | null;
  stdout: string;
  stderr: string;
}

export interface Running {
  child: ChildProcessWithoutNullStreams;
  /** What it has written so far. */
  output: Omit<Finished, 'code'>;
  finished: Promise<Finished>;
  stop(signal?: NodeJS.Signals): Promise<Finished>;
}

const cleanUps: (() => unknown)[] = [];
const created: Pick<Sandbox, 'home'>[] = [];

/** The ids of the detached relays that programs have started for these sandboxes' homes. */
export function relaysOf(...sandboxes: Pick<Sandbox, 'home'>[]): number[] {
  const options = { encoding: 'utf8', maxBuffer: Infinity } as const;
  return execFileSync('ps', ['-A', '-ww', '-o', 'pid=', '-o', 'args='], options)
    .split('\n')
    .filter((line) => line.includes('/detached-relay-'))
    .filter((line) => sandboxes.some(({ home }) => line.endsWith(` ${home}`)))
    .map((line) => parseInt(line));
}

export function onCleanUp(cleanUp: () => unknown): void {
  cleanUps.push(cleanUp);
}

/** Stops all that the helpers started, and the relays that this left behind. Call it from `afterEach` or `afterAll`. */
export async function cleanUp(): Promise<void> {
  for (const step of cleanUps.splice(0).reverse())
    await Promise.allSettled([Promise.resolve().then(step)]);
  if (created.length === 0) return;
  await Promise.allSettled(relaysOf(...created).map(async (pid) => process.kill(pid, 'SIGKILL')));
}

export function createSandbox(
  env: Environment = {},
  files: Record<string, string | Buffer> = {},
): Sandbox {
  const user = scratchFolder();
  const home = join(user, 'askfirst');
  // macOS and Windows always have a display, except over SSH.
  const base = {
    PATH: process.env.PATH ?? '',
    HOME: user,
    ASKFIRST_HOME: home,
    SSH_CONNECTION: 'test',
  };
  created.push({ home: env.ASKFIRST_HOME || home });
  return { home, cwd: scratchFolder(files), env: { ...base, ...env } };
}

/** The same sandbox, in which each Node program first runs this CommonJS script. */
export function preloading(sandbox: Sandbox, script: string): Sandbox {
  const file = join(scratchFolder({ 'preload.cjs': script }), 'preload.cjs');
  return { ...sandbox, env: { ...sandbox.env, NODE_OPTIONS: `--require=${JSON.stringify(file)}` } };
}

export function startProgram(sandbox: Sandbox, command: string, args: string[]): Running {
  const { cwd, env, enter = [] } = sandbox;
  const [first = command, ...rest] = [...enter, command, ...args];
  const child = spawn(first, rest, { cwd, env });
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text: string) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text: string) => (output.stderr += text));
  // A program may exit without reading its input.
  child.stdin.on('error', () => undefined);
  const finished = once(child, 'close').then(([code]): Finished => ({ code, ...output }));
  const stop = (signal: NodeJS.Signals = 'SIGKILL'): Promise<Finished> => {
    child.kill(signal);
    return finished;
  };
  onCleanUp(stop);
  return { child, output, finished, stop };
}

/** The built `askfirst` command. */
export function startAskfirst(sandbox: Sandbox, ...args: string[]): Running {
  return startProgram(sandbox, process.execPath, [LAUNCHER, ...args]);
}

export function runAskfirst(sandbox: Sandbox, ...args: string[]): Promise<Finished> {
  const { child, finished } = startAskfirst(sandbox, ...args);
  child.stdin.end();
  return finished;
}

export async function readInbox(sandbox: Sandbox): Promise<InboxSession[]> {
  return JSON.parse((await runAskfirst(sandbox, 'inbox', '--json')).stdout).sessions;
}

/** The inbox, once at least `count` sessions wait in it. */
export function untilWaiting(sandbox: Sandbox, count = 1): Promise<InboxSession[]> {
  return until(async () => {
    const sessions = await readInbox(sandbox);
    return sessions.length >= count ? sessions : undefined;
  }, `${count} in the inbox`);
}
