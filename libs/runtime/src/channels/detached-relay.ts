// A command exits when it has its result, and an editor ends a stdio server or a hook at any time.
// So when they ask, they start one relay, which runs this file. Import it only dynamically: the
// bundler then keeps it out of the program's main file.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import { fileURLToPath } from 'node:url';
import { isDeepStrictEqual } from 'node:util';
import { hasWork, pause } from '@askfirst/channels';
import { openRuntime, type Runtime } from '../runtime';
import { hasChannels, loadSettings, type Settings } from '../settings';
import { keepAll, type OpenChannels, openChannels, relayLease } from './serving';

const THIS_FILE = fileURLToPath(import.meta.url);
const LOOK_MS = 2000;
/** The first idle look may come before the last remark has been sent. */
const IDLE_LOOKS = 2;
/** A question that nobody answers must not keep a process for ever. */
const LONGEST_QUIET_MS = 24 * 60 * 60 * 1000;

/** Does nothing if a relay is running. */
export async function startRelay(runtime: Runtime, settings: Settings): Promise<void> {
  const lease = relayLease(runtime, settings);
  // In no process's name, since this one may end before the relay has started.
  if (!(await lease.take(null))) return;
  // The last argument only tells whoever lists the processes whose relay this is.
  const relay = spawn(process.execPath, [THIS_FILE, lease.holder, settings.home], {
    cwd: tmpdir(),
    env: { ...process.env, ASKFIRST_HOME: settings.home },
    detached: true,
    windowsHide: true,
    // An inherited pipe would keep this process's caller waiting until the relay ends.
    stdio: 'ignore',
  });
  await once(relay, 'spawn');
  relay.unref();
  await lease.take(relay.pid);
}

async function anyHasWork({ host, channels }: OpenChannels): Promise<boolean> {
  return (await Promise.all(channels.map((channel) => hasWork(host, channel)))).includes(true);
}

/** Resolves to whether a successor is wanted if there is work. */
async function untilDone(
  open: OpenChannels,
  settings: Settings,
  held: AbortSignal,
): Promise<boolean> {
  let changedAt = Date.now();
  const stopWatching = open.host.store.watch(() => (changedAt = Date.now()));
  try {
    // Nobody would know to restart it, and a person who was taken off the list must stay off.
    for (let idle = 0; idle < IDLE_LOOKS && isDeepStrictEqual(loadSettings(), settings);) {
      await pause(LOOK_MS, held);
      if (held.aborted || Date.now() - changedAt > LONGEST_QUIET_MS) return false;
      idle = (await anyHasWork(open).catch(() => true)) ? 0 : idle + 1;
    }
    return true;
  } finally {
    stopWatching();
  }
}

async function relay(holder: string | undefined): Promise<void> {
  const settings = loadSettings();
  const runtime = await openRuntime(settings);
  // It has no output. `doctor` reads the latest fault from the channel's lease.
  const options = { onFault: () => undefined };
  const open = await openChannels(runtime, settings, options);
  const lease = relayLease(runtime, settings, holder);
  const done = new AbortController();
  let mayHandOver = false;
  if (!(await lease.take())) return runtime.close();
  await lease.whileHeld(done.signal, async (held) => {
    const keeping = keepAll(open, done.signal);
    mayHandOver = await untilDone(open, settings, held).catch(() => false);
    done.abort();
    await keeping;
  });
  // A program that asked a moment ago found the lease held, and started no relay.
  const latest = loadSettings();
  if (mayHandOver && hasChannels(latest)) {
    if (await anyHasWork(await openChannels(runtime, latest, options)))
      await startRelay(runtime, latest);
  }
  await runtime.close();
}

if (process.argv[1] === THIS_FILE) void relay(process.argv[2]).finally(() => process.exit());
