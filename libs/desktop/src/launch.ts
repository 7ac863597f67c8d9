import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { homedir } from 'node:os';
import { messageOf } from '@askfirst/protocol';
import type { Browser } from './find-browser';

async function start(browser: Browser, url: string): Promise<ChildProcess> {
  if (browser === 'default') return (await import('open')).default(url);
  // The browser outlives this process: it must hold neither its pipes nor the project's folder.
  const options = { detached: true, stdio: 'ignore', cwd: homedir() } as const;
  const child = spawn(browser.command, browser.argsFor(url), options);
  child.unref();
  return child;
}

/** Starts a browser. The signal aborts, with the cause, if it fails. */
export function launch(browser: Browser, url: string): AbortSignal {
  const failure = new AbortController();
  start(browser, url)
    .then(async (child) => {
      if (child.exitCode === null) await once(child, 'exit');
      if (child.exitCode !== 0)
        throw new Error(`it ended with ${child.exitCode ?? child.signalCode}`);
    })
    .catch((error: unknown) => {
      const name = browser === 'default' ? 'The default browser' : browser.command;
      // Not the error itself, which lists the arguments and so the ticket.
      failure.abort(
        new Error(`${name} did not open: ${messageOf(error)}. ASKFIRST_BROWSER names another`),
      );
    });
  return failure.signal;
}
