import { posix, win32 } from 'node:path';
import type { Desktop } from './desktop';

const MAC_APPS = ['Google Chrome', 'Microsoft Edge', 'Brave Browser', 'Chromium', 'Vivaldi'];
const WINDOWS_PROGRAMS = [
  'Google/Chrome/Application/chrome.exe',
  'BraveSoftware/Brave-Browser/Application/brave.exe',
  'Microsoft/Edge/Application/msedge.exe',
];
const LINUX_PROGRAMS = [
  'google-chrome',
  'google-chrome-stable',
  'chromium',
  'chromium-browser',
  'microsoft-edge',
  'brave-browser',
  'brave',
  'vivaldi',
];
/** For a client that passes no PATH. */
const USUAL_FOLDERS = '/usr/local/bin:/usr/bin:/snap/bin';
const WITHOUT_APP_WINDOWS = /firefox|librewolf|safari|epiphany|^(xdg-open|open|wslview)$/i;
const WINDOW_SIZE = '--window-size=560,720';

export type Shape = 'window' | 'tab';

/** A program with its arguments, or whatever the system opens links with. */
export type Browser = 'default' | { command: string; argsFor(url: string): string[] };

function inFolders(names: string[], folders: (string | undefined)[], path = posix): string[] {
  return names.flatMap((name) =>
    folders.flatMap((folder) => (folder ? path.join(folder, name) : [])),
  );
}

function onPath(names: string[], { env }: Desktop): string[] {
  return inFolders(names, (env.PATH || USUAL_FOLDERS).split(':'));
}

function hasLinuxDisplay({ env }: Desktop): boolean {
  return Boolean(env.DISPLAY || env.WAYLAND_DISPLAY);
}

function chromiumPaths(desktop: Desktop): string[] {
  const { system, env, home } = desktop;
  switch (system) {
    case 'macos':
      return inFolders(
        MAC_APPS.map((name) => `${name}.app`),
        ['/Applications', `${home}/Applications`],
      );
    case 'windows': {
      const programFiles = env.PROGRAMFILES ?? 'C:\\Program Files';
      const local = env.LOCALAPPDATA ?? `${home}\\AppData\\Local`;
      return inFolders(WINDOWS_PROGRAMS, [programFiles, `${programFiles} (x86)`, local], win32);
    }
    case 'wsl':
      return inFolders(WINDOWS_PROGRAMS, ['/mnt/c/Program Files', '/mnt/c/Program Files (x86)']);
    case 'linux':
      return onPath(LINUX_PROGRAMS, desktop);
  }
}

function runnable(program: string, shape: Shape): Browser {
  const isApp = shape === 'window' && !WITHOUT_APP_WINDOWS.test(win32.basename(program));
  const argsFor = (url: string): string[] =>
    isApp ? [`--app=${url}`, WINDOW_SIZE, '--no-first-run', '--no-default-browser-check'] : [url];
  if (!/\.app\/?$/.test(program)) return { command: program, argsFor };
  // A running app takes arguments only by way of a new instance.
  return {
    command: '/usr/bin/open',
    argsFor: (url) => (isApp ? ['-na', program, '--args', ...argsFor(url)] : ['-a', program, url]),
  };
}

/** Undefined where nobody would see a browser. A `chosen` one is tried even there. */
export function findBrowser(desktop: Desktop, shape: Shape, chosen?: string): Browser | undefined {
  const { system, env, exists } = desktop;
  if (chosen) {
    const isBareName = system !== 'windows' && !chosen.includes('/');
    return runnable((isBareName && onPath([chosen], desktop).find(exists)) || chosen, shape);
  }
  if (system === 'linux' ? !hasLinuxDisplay(desktop) : env.SSH_CONNECTION) return undefined;
  const chromium = shape === 'window' && chromiumPaths(desktop).find(exists);
  return chromium ? runnable(chromium, shape) : 'default';
}
