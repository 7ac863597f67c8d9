// A client's hooks, whether they stand in a list of commands or in a plug-in.
import type { HooksSetup } from '../hooks/types';
import type { Client } from './clients';
import { hookLaunch, toTrial } from './hook-command';
import { coversPermissions, findOwnHooks, withHooks } from './hooks-file';

export interface HookFlags {
  hooks?: boolean;
  permissions?: boolean;
}

export interface InstalledHooks {
  withPermissions: boolean;
  /** Each different command line, as a program and its arguments. */
  launches: string[][];
}

export function hooksFileOf(setup: HooksSetup): string {
  return 'file' in setup ? setup.file : setup.pluginFile;
}

export function findHooks(
  name: string,
  setup: HooksSetup,
  text: string,
): InstalledHooks | undefined {
  if ('pluginFile' in setup) {
    const plugin = setup.read(text);
    return plugin && { withPermissions: plugin.withPermissions, launches: [plugin.launch] };
  }
  // A file that has none need not even parse.
  const found = text.includes(` hook ${name} `) ? findOwnHooks(text, name) : [];
  if (found.length === 0) return undefined;
  const commands = new Set(found.map(({ command }) => command));
  return { withPermissions: coversPermissions(found, setup), launches: [...commands].map(toTrial) };
}

/** The client's hooks, if the flags ask for any. Throws if it cannot have those. */
export function askedHooks(client: Client, flags: HookFlags): HooksSetup | undefined {
  if (!flags.hooks && !flags.permissions) return undefined;
  const { hooks, title, grantsPermissions } = client;
  if (!hooks) throw new Error(`askfirst has no hooks for ${title}`);
  if (flags.permissions && !grantsPermissions)
    throw new Error(`A hook cannot grant a permission in ${title}. Use --hooks`);
  if (process.platform === 'win32' && 'file' in hooks && !hooks.hasBashOnWindows) {
    throw new Error(
      `askfirst cannot write hooks for the shell that ${title} uses on Windows. Leave out --hooks and --permissions, or run both programs in WSL`,
    );
  }
  return hooks;
}

export function notesOnHooks({ title }: Client, setup: HooksSetup): string[] {
  if ('pluginFile' in setup) return [];
  const shell = `The hooks are written for Git Bash, so ${title} needs Git for Windows to run them.`;
  return [
    ...(setup.caveat ? [setup.caveat] : []),
    ...(process.platform === 'win32' ? [shell] : []),
  ];
}

/** The text of the hooks' file, with them in it. */
export function installHooks(
  name: string,
  setup: HooksSetup,
  text: string,
  { home, withPermissions }: { home: string; withPermissions: boolean },
): string {
  const launch = hookLaunch(name, home);
  if ('file' in setup) return withHooks(text, name, setup, { launch, withPermissions });
  if (text.trim() && !setup.read(text))
    throw new Error('setup did not write this plug-in; rename it');
  return setup.source(launch, withPermissions);
}
