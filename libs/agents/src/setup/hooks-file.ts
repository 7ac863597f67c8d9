// askfirst's hooks in a client's JSON file, among other people's.
import type { HookEntry, HooksFile } from '../hooks/types';
import { isTable, nested, type Path, type Table, valueAt } from './formats/format';
import { json } from './formats/json';
import { merge } from './formats/merge';
import { prune, unset } from './formats/undo';
import { isOwnCommand, toCommand } from './hook-command';

const WAIT_SECONDS = 86_400;
const QUICK_SECONDS = 30;

interface OwnHook {
  event: string;
  matcher: unknown;
  command: string;
  timeout: number;
  /** Of its group. */
  group: Path;
  path: Path;
  /** Its group holds other hooks too. */
  isShared: boolean;
}

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

export function findOwnHooks(text: string, client: string): OwnHook[] {
  const { hooks } = json.parse(text);
  return Object.entries(isTable(hooks) ? hooks : {}).flatMap(([event, groups]) =>
    listOf(groups).flatMap((one, groupIndex) =>
      listOf(valueAt(one, ['hooks'])).flatMap((hook, index, { length }) => {
        if (!isTable(hook) || !isOwnCommand(hook.command, client)) return [];
        const group = ['hooks', event, groupIndex];
        return {
          event,
          matcher: valueAt(one, ['matcher']),
          command: hook.command,
          timeout: Number(hook.timeout) || 0,
          group,
          path: [...group, 'hooks', index],
          isShared: length > 1,
        };
      }),
    ),
  );
}

const isAt = (own: OwnHook, { event, matcher }: HookEntry): boolean =>
  own.event === event && own.matcher === matcher;

/** Whether a hook waits where only `--permissions` puts one. */
export function coversPermissions(found: OwnHook[], setup: HooksFile): boolean {
  const waitsIn = (own: OwnHook, withPermissions: boolean): boolean =>
    setup.entries(withPermissions).some((entry) => entry.waits && isAt(own, entry));
  return found.some((own) => waitsIn(own, true) && !waitsIn(own, false));
}

/** The lists and tables that `before` has stay, even if empty. */
function removeHooks(
  text: string,
  client: string,
  isUnwanted: (own: OwnHook, all: OwnHook[]) => boolean,
  before: Table,
): string {
  const found = findOwnHooks(text, client);
  const own = found.findLast((one) => isUnwanted(one, found));
  if (!own) return text;
  const edited = unset(json, text, own.isShared ? own.path : own.group);
  return removeHooks(prune(json, edited, ['hooks', own.event], before), client, isUnwanted, before);
}

export function withoutHooks(text: string, client: string, before: Table): string {
  return removeHooks(text, client, () => true, before);
}

/** Each entry's hook so far. A new matcher would change when the others of a shared group run. */
function pairUp(found: OwnHook[], entries: HookEntry[]): (OwnHook | undefined)[] {
  const exact = entries.map((entry) => found.find((own) => isAt(own, entry)));
  const spare = found.filter((own) => !exact.includes(own) && !own.isShared);
  return entries.map(({ event }, index) => {
    const at = exact[index] ? -1 : spare.findIndex((own) => own.event === event);
    return at < 0 ? exact[index] : spare.splice(at, 1)[0];
  });
}

function addGroup(text: string, event: string, group: Table): string {
  const groups = valueAt(json.parse(text), ['hooks', event]) ?? [];
  if (!Array.isArray(groups)) throw new Error(`hooks.${event} should be a list, and is not`);
  return merge(json, text, nested(['hooks', event], [...groups, group]));
}

/** Renews each hook in its place, with the user's own fields and a longer time-out kept. */
export function withHooks(
  text: string,
  client: string,
  setup: HooksFile,
  { launch, withPermissions }: { launch: string[]; withPermissions: boolean },
): string {
  const entries = setup.entries(withPermissions);
  const earlier = pairUp(findOwnHooks(text, client), entries);
  let edited = text;
  for (const [index, { event, matcher, waits, repliesByExitCode, fields }] of entries.entries()) {
    const own = earlier[index];
    const limit = (waits ? WAIT_SECONDS : QUICK_SECONDS) * setup.perSecond;
    const command = toCommand(launch, repliesByExitCode);
    const timeout = Math.max(limit, own?.timeout ?? 0);
    const hook = { type: 'command', command, timeout, ...fields };
    if (!own) {
      edited = addGroup(edited, event, { ...(matcher && { matcher }), hooks: [hook] });
      continue;
    }
    edited = merge(json, edited, hook, own.path);
    edited = matcher
      ? merge(json, edited, { matcher }, own.group)
      : unset(json, edited, [...own.group, 'matcher']);
  }
  const isSpare = (own: OwnHook, all: OwnHook[]): boolean => !pairUp(all, entries).includes(own);
  return removeHooks(edited, client, isSpare, {});
}
