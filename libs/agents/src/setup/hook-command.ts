// The command line of a hook.
import { launcherPath, nodePath } from './launch';

/** A Node that has moved exits with 127, which some clients take for a refusal. */
const NEVER_FAILING = ' || true';

export function hookLaunch(client: string, home: string): string[] {
  return [nodePath(), launcherPath(), 'hook', client, '--home', home];
}

function quoted(word: string): string {
  return /^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}

export function toCommand(launch: string[], repliesByExitCode = false): string {
  return launch.map(quoted).join(' ') + (repliesByExitCode ? '' : NEVER_FAILING);
}

/** Whichever Node, install and home it names. */
export function isOwnCommand(command: unknown, client: string): command is string {
  return (
    typeof command === 'string' &&
    new RegExp(`index\\.js['"]? hook ${client} --home `).test(command)
  );
}

/** Runs the command as a client does, but lets a failure show. */
export function toTrial(command: string): string[] {
  const isHidden = command.endsWith(NEVER_FAILING);
  return ['/bin/sh', '-c', isHidden ? command.slice(0, -NEVER_FAILING.length) : command];
}
