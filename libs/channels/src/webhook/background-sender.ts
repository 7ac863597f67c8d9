// A command exits when it has its result, and an editor ends its stdio server at any time. So they
// leave each message to a process of its own, which runs this file. Import it only dynamically:
// the bundler then keeps it out of the program's main file.
import { spawn } from 'node:child_process';
import type { Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { postToWebhook } from './post';

const THIS_FILE = fileURLToPath(import.meta.url);
/** In the environment, because other users can read a command line. */
const JOB_VARIABLE = 'ASKFIRST_WEBHOOK_JOB';
/** About a minute's worth, so that no process lingers for long. */
const MOST_RETRIES = 5;

/** Returns at once. `onFailure` is called only if this process is still there by then. */
export function sendInBackground(
  webhookUrl: string,
  message: object,
  onFailure: (reason: string) => void,
): void {
  const sender = spawn(process.execPath, [THIS_FILE], {
    cwd: tmpdir(),
    env: { ...process.env, [JOB_VARIABLE]: JSON.stringify({ webhookUrl, message }) },
    detached: true,
    windowsHide: true,
    // An inherited pipe would keep this process's caller waiting until the sender ends.
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  sender.on('error', (error) => onFailure(error.message)).unref();
  (sender.stdout as Socket).setEncoding('utf8').on('data', onFailure).unref();
}

async function sendWithRetries(job: string): Promise<void> {
  const { webhookUrl, message } = JSON.parse(job) as { webhookUrl: string; message: object };
  for (let failures = 0; ; failures += 1) {
    const failure = await postToWebhook(webhookUrl, message, failures);
    if (!failure) return;
    if (!failure.retryInMs || failures === MOST_RETRIES) return console.log(failure.reason);
    await sleep(failure.retryInMs);
  }
}

if (process.argv[1] === THIS_FILE) void sendWithRetries(process.env[JOB_VARIABLE] ?? '');
