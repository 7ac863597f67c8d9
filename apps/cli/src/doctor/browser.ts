import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import { findBrowser, thisDesktop } from '@askfirst/desktop';
import type { Settings } from '@askfirst/runtime';
import { commandLine } from '../environment';
import type { Finding } from './finding';

const subject = 'browser';

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

export function checkBrowser({ surface, browser: chosen }: Settings): Finding {
  if (surface === 'form' || surface === 'inbox')
    return { subject, status: 'ok', message: `ASKFIRST_SURFACE is ${surface}, so none opens.` };
  const browser = findBrowser(thisDesktop(), 'window', chosen);
  if (!browser) {
    const fix = `Answer in the client's form, or keep \`${commandLine('inbox')}\` running in a terminal.`;
    return { subject, status: 'warning', message: 'With no display, no pop-up opens.', fix };
  }
  if (browser === 'default') {
    const message = 'No Chromium-family browser was found, so the default browser opens a tab.';
    const fix = 'For a window, install one, or name yours in ASKFIRST_BROWSER.';
    return { subject, status: 'warning', message, fix };
  }
  // On macOS the command is `open`, and the browser its argument.
  const app = browser.argsFor('').find((arg) => /\.app\/?$/.test(arg));
  const name = app ?? browser.command;
  if (app ? !isAbsolute(app) || existsSync(app) : isProgram(browser.command))
    return { subject, status: 'ok', message: `The pop-up opens in ${name}.` };
  const fix = "Set ASKFIRST_BROWSER to a browser's full path, or unset it.";
  return { subject, status: 'fault', message: `${name} is not a program that can be run.`, fix };
}
