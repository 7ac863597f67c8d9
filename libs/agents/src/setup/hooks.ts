// askfirst's entries in a client's hooks file, among other people's.
import type { HookEntry, HooksSetup } from '../hooks/types';
import { isTable, valueAt } from './formats/format';
import { json } from './formats/json';
import { merge } from './formats/merge';
import { launcherPath } from './launch';

const WAIT_SECONDS = 86_400;
const QUICK_SECONDS = 30;

export function hookLaunch(client: string, home: string): string[] {
  return [process.execPath, launcherPath(), 'hook', client, '--home', home];
}

function quoted(word: string): string {
  return /^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}

function toGroup(
  { matcher, waits, repliesByExitCode, fields }: HookEntry,
  launch: string[],
  perSecond: number,
): object {
  // A Node that has moved exits with 127, which some clients take for a refusal.
  const command = launch.map(quoted).join(' ') + (repliesByExitCode ? '' : ' || true');
  const timeout = (waits ? WAIT_SECONDS : QUICK_SECONDS) * perSecond;
  return { ...(matcher && { matcher }), hooks: [{ type: 'command', command, timeout, ...fields }] };
}

function isOwn(group: unknown, client: string): boolean {
  const command = isTable(group) && valueAt(group, ['hooks', 0, 'command']);
  return typeof command === 'string' && command.includes(` hook ${client} --home `);
}

export function withHooks(
  text: string,
  client: string,
  setup: Extract<HooksSetup, { file: string }>,
  { home, withPermissions }: { home: string; withPermissions: boolean },
): string {
  const config = json.parse(text);
  const entries = setup.entries(withPermissions).map((entry) => {
    const groups = valueAt(config, ['hooks', entry.event]) ?? [];
    if (!Array.isArray(groups))
      throw new Error(`hooks.${entry.event} should be a list, and is not`);
    const group = toGroup(entry, hookLaunch(client, home), setup.perSecond);
    const index = groups.findIndex((one) => isOwn(one, client));
    return [entry.event, index < 0 ? [...groups, group] : groups.with(index, group)];
  });
  return merge(json, text, { hooks: Object.fromEntries(entries) });
}
