import { type ChildProcess, spawn } from 'node:child_process';
import { dirname, delimiter, isAbsolute, join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import envPaths from 'env-paths';
import { execa } from 'execa';
import which from 'which';

const isWindows = process.platform === 'win32';

/** Far above what reading a project prints. */
const MOST_CHARACTERS = 50_000_000;

/** Never in the working folder, which may be a stranger's repository. */
export async function findProgram(command: string): Promise<string | undefined> {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(isAbsolute);
  const options = { path: folders.join(delimiter), all: true, nothrow: true } as const;
  // Windows looks in the working folder whatever the PATH says.
  return (await which(command, options))?.find((path) =>
    folders.some((folder) => resolve(folder) === dirname(path)),
  );
}

/** Waits for its input to close, then ends the process group that it was given. */
const WATCHDOG = 'read _; kill -TERM "-$1" || exit; sleep 1; kill -KILL "-$1"';

/**
 * Gives a function that ends a program and its children. The watchdog's input also closes when this
 * process dies, even by `kill -9`, so no signal needs a handler. On Windows, Node puts children in
 * a job that ends with it.
 */
function watch({ pid }: Pick<ChildProcess, 'pid'>): () => void {
  if (pid === undefined) return () => undefined;
  if (isWindows) {
    const taskkill = join(process.env.SystemRoot ?? 'C:\\Windows', 'System32', 'taskkill.exe');
    return () => void execa(taskkill, ['/pid', String(pid), '/t', '/f'], { reject: false });
  }
  const watchdog = spawn('/bin/sh', ['-c', WATCHDOG, 'sh', String(pid)], {
    detached: true,
    env: { PATH: '/usr/bin:/bin' },
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  watchdog.on('error', () => process.kill(-pid, 'SIGKILL')).unref();
  return () => void watchdog.stdin.destroy();
}

export interface RunOptions {
  cwd: string;
  env?: Record<string, string>;
  input?: string;
  signal: AbortSignal;
  onLine?(line: string): void;
}

export interface Ended {
  stdout: string;
  stderr: string;
  /** How it ended, unless that was exit code 0. */
  failure?: string;
}

/** Runs a program. Neither it nor its children outlive the call, `signal` or this process. */
export async function run(
  program: string,
  args: string[],
  { cwd, env, input = '', signal, onLine }: RunOptions,
): Promise<Ended> {
  signal.throwIfAborted();
  const child = execa(program, args, {
    cwd,
    // OpenCode goes by PWD, and not by the folder that it runs in.
    env: { ...env, PWD: cwd, NO_COLOR: '1' },
    input,
    detached: !isWindows,
    buffer: false,
    reject: false,
  });
  const stop = watch(child);
  signal.addEventListener('abort', stop);
  // A child that it leaves behind would hold its output open.
  child.once('exit', stop);

  const output = { stdout: '', stderr: '' };
  const isFlooded = (): boolean => output.stdout.length + output.stderr.length > MOST_CHARACTERS;
  for (const name of ['stdout', 'stderr'] as const) {
    child[name].setEncoding('utf8').on('data', (text: string) => {
      if (isFlooded()) stop();
      else output[name] += text;
    });
  }
  if (onLine) createInterface(child.stdout).on('line', onLine);

  const { failed, exitCode, signal: killedBy, code } = await child;
  signal.removeEventListener('abort', stop);
  signal.throwIfAborted();
  if (isFlooded()) return { stdout: '', stderr: '', failure: 'it printed too much' };
  if (!failed) return output;
  return {
    ...output,
    failure: exitCode ? `exit code ${exitCode}` : (killedBy ?? code ?? 'unknown'),
  };
}

/**
 * A client runs here and not in the project, so it loads none of the project's hooks, servers or
 * settings. Clients also look for those in the folders above, which rules out the shared /tmp.
 */
export function workingFolder(name: string): string {
  return join(envPaths('askfirst', { suffix: '' }).cache, 'agents', name);
}
