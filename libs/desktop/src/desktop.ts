import { existsSync, readFileSync } from 'node:fs';
import { homedir, release } from 'node:os';

const DESKTOP_VARIABLES = [
  'DISPLAY',
  'WAYLAND_DISPLAY',
  'XAUTHORITY',
  'XDG_RUNTIME_DIR',
  'XDG_SESSION_TYPE',
  'XDG_CURRENT_DESKTOP',
  'DBUS_SESSION_BUS_ADDRESS',
  'SSH_CONNECTION',
  'WSL_INTEROP',
];

/** What decides which browser can open here. */
export interface Desktop {
  system: 'macos' | 'windows' | 'wsl' | 'linux';
  env: NodeJS.ProcessEnv;
  home: string;
  exists(path: string): boolean;
}

function namesDesktop(env: NodeJS.ProcessEnv): boolean {
  return ['DISPLAY', 'WAYLAND_DISPLAY', 'SSH_CONNECTION'].some((name) => env[name] !== undefined);
}

/**
 * MCP clients start a server with few variables, so on Linux it takes the display of the nearest
 * process above it that has one. The search ends at a process of another user or another HOME.
 */
function desktopAbove(pid: number): NodeJS.ProcessEnv {
  try {
    const entries = readFileSync(`/proc/${pid}/environ`, 'utf8').split('\0');
    const read = (name: string): string | undefined =>
      entries.find((entry) => entry.startsWith(`${name}=`))?.slice(name.length + 1);
    if ((read('HOME') ?? homedir()) !== homedir()) return {};
    const env = Object.fromEntries(
      DESKTOP_VARIABLES.map((name) => [name, read(name)]).filter(([, value]) => value),
    );
    if (namesDesktop(env)) return env;
    const parent = /^PPid:\s*(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1];
    return desktopAbove(Number(parent));
  } catch {
    return {};
  }
}

function thisSystem(): Desktop['system'] {
  if (process.platform === 'darwin') return 'macos';
  if (process.platform === 'win32') return 'windows';
  // A container on Docker Desktop has WSL's kernel, but no way to Windows.
  return /microsoft/i.test(release()) && existsSync('/usr/bin/wslpath') ? 'wsl' : 'linux';
}

/** Completes this process's environment, which a browser and the default opener inherit. */
export function thisDesktop(): Desktop {
  if (process.platform === 'linux' && !namesDesktop(process.env)) {
    Object.assign(process.env, { ...desktopAbove(process.ppid), ...process.env });
  }
  return { system: thisSystem(), env: process.env, home: homedir(), exists: existsSync };
}
