import { existsSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, delimiter, isAbsolute, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export type Environment = Record<string, string>;

/** How a client starts a server. */
export interface Launch {
  command: string;
  args: string[];
  env: Environment;
}

const DISPLAY_NAMES = [
  'DISPLAY',
  'XAUTHORITY',
  'WAYLAND_DISPLAY',
  'XDG_RUNTIME_DIR',
  'DBUS_SESSION_BUS_ADDRESS',
];
const WINDOWS_NAMES = ['SYSTEMROOT', 'USERPROFILE', 'LOCALAPPDATA', 'PROGRAMFILES'];
/** GNOME and KDE name this file anew at each login. */
const PER_LOGIN_AUTHORITY = /^(\.mutter-Xwaylandauth\.|xauth_)/;

/** The real `dist/index.js`, whichever link or npm script ran this process. */
export function launcherPath(): string {
  return fileURLToPath(new URL('dist/index.js', import.meta.resolve('askfirst/package.json')));
}

function lastingFolders(): string[] {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return [...new Set(folders.filter((one) => isAbsolute(one) && !one.includes('node_modules')))];
}

/** Folders that go with an upgrade, and the link that their package manager keeps current. */
const PASSING_FOLDERS: [folder: RegExp, link?: string][] = [
  [/\/Cellar\/([^/]+)\/[^/]+\//, '/opt/$1/'],
  [/\/snap\/([^/]+)\/x?\d+\//, '/snap/$1/current/'],
  [/^\/(nix|gnu)\/store\//],
];

/** This Node, by a path that outlasts its upgrade. */
export function nodePath(): string {
  const node = process.execPath;
  const [folder, link] = PASSING_FOLDERS.find(([one]) => one.test(node)) ?? [];
  if (!folder) return node;
  const candidates = [
    ...(link ? [node.replace(folder, link)] : []),
    ...lastingFolders().map((one) => join(one, 'node')),
  ];
  const leadsHere = (path: string): boolean => existsSync(path) && realpathSync(path) === node;
  return candidates.find((path) => !folder.test(path) && leadsHere(path)) ?? node;
}

function fromShell(names: string[]): Environment {
  return Object.fromEntries(
    names.flatMap((name) => (process.env[name] ? [[name, process.env[name]]] : [])),
  );
}

/**
 * What the pop-up needs to reach the screen. A display that ends with this login is left out:
 * a stale one would keep the server from looking for the client's.
 */
export function displayEnvironment(): Environment {
  const { SSH_CONNECTION, XAUTHORITY = '' } = process.env;
  const isPassing = SSH_CONNECTION || PER_LOGIN_AUTHORITY.test(basename(XAUTHORITY));
  return isPassing ? {} : fromShell(DISPLAY_NAMES);
}

/** What finds the inbox and a browser. It is a fixed list, so that no key is ever copied. */
export function placeEnvironment(home: string): Environment {
  const path = lastingFolders().join(delimiter);
  return {
    ASKFIRST_HOME: home,
    ...(process.platform === 'win32' ? fromShell(WINDOWS_NAMES) : { HOME: homedir() }),
    ...(path && { PATH: path }),
    ...fromShell(['ASKFIRST_BROWSER']),
  };
}

/** `${NAME}`, `${NAME:-default}`, `${env:NAME}` and `{env:NAME}`, as the clients write them. */
const VARIABLE = /(?:\$\{(?:env:)?|\{env:)(\w+)(?::-([^{}]*))?\}/g;

/** Fills in what the client would. */
export function expand({ command, args, env }: Launch): Launch {
  const values: NodeJS.ProcessEnv = {
    ...process.env,
    userHome: homedir(),
    workspaceFolder: process.cwd(),
  };
  const fill = (text: string): string =>
    text.replace(VARIABLE, (_whole, name: string, otherwise = '') => values[name] || otherwise);
  const filled = Object.entries(env).map(([name, value]) => [name, fill(value)]);
  return { command: fill(command), args: args.map(fill), env: Object.fromEntries(filled) };
}
