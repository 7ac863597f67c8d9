import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { onCleanUp } from '../sandbox';
import { until } from '../until';

const isRoot = process.getuid?.() === 0;

/** `unshare`'s arguments to run the command that follows with a loopback interface and no other. */
export const UNSHARE = [
  ...(isRoot ? [] : ['--map-root-user']),
  ...['--net', 'sh', '-c', 'PATH="$PATH:/usr/sbin:/sbin" ip link set lo up && exec "$@"', 'sh'],
];

/** Each network is private, so all use the same port. */
const MODEL_PORT = 8900;
export const MODEL_URL = `http://127.0.0.1:${MODEL_PORT}`;

/** Runs inside the network and keeps it alive. A Unix socket is a file, so it leads to the test. */
const BRIDGE = `
  const net = require('node:net');
  const { pipeline } = require('node:stream');
  net
    .createServer((client) => pipeline(client, net.connect(process.argv[1]), client, () => {}))
    .listen(${MODEL_PORT}, '127.0.0.1', () => console.log('listening'));
  process.stdin.on('end', () => process.exit()).resume();`;

export interface Network {
  /** Put before a command, runs it inside. The command keeps the process id that it is given. */
  enter: string[];
  /** The command line of everything that runs inside. */
  processes(): string[];
}

/** A process may end while it is being looked at. */
function unlessGone<Value>(use: () => Value): Value | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** A Linux network namespace in which only `MODEL_URL` answers, from the server at `modelSocket`. */
export async function openNetwork(modelSocket: string): Promise<Network> {
  const bridge = spawn('unshare', [...UNSHARE, process.execPath, '-e', BRIDGE, modelSocket], {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  onCleanUp(() => bridge.kill('SIGKILL'));
  await until(() => bridge.stdout.read(), 'the private network');

  const namespace = readlinkSync(`/proc/${bridge.pid}/ns/net`);
  // A command in Codex's sandbox has a namespace of its own, but inherits the variable.
  const mark = `TEST_MACHINE=${randomUUID()}`;
  const isMember = (pid: number): boolean =>
    readlinkSync(`/proc/${pid}/ns/net`) === namespace ||
    readFileSync(`/proc/${pid}/environ`, 'utf8').includes(mark);
  const members = (): number[] =>
    readdirSync('/proc')
      .map(Number)
      .filter((pid) => pid > 0 && pid !== bridge.pid)
      .filter((pid) => unlessGone(() => isMember(pid)));
  // Codex leaves a daemon behind. Every member was started by this test.
  onCleanUp(() =>
    until(() => {
      const left = members();
      for (const pid of left) unlessGone(() => process.kill(pid, 'SIGKILL'));
      return left.length === 0;
    }, "the clients' processes to end"),
  );

  const asSameUser = isRoot ? [] : ['--user', '--preserve-credentials'];
  return {
    enter: ['nsenter', `--target=${bridge.pid}`, '--net', ...asSameUser, 'env', mark],
    processes: () =>
      members().flatMap(
        (pid) =>
          unlessGone(() => readFileSync(`/proc/${pid}/cmdline`, 'utf8').replaceAll('\0', ' ')) ??
          [],
      ),
  };
}
