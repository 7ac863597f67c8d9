import { basename, isAbsolute } from 'node:path';
import { parseArgs } from 'node:util';
import type { Dialect } from './clients';
import { isTable, type Path, type Table, valueAt } from './formats/format';
import {
  displayEnvironment,
  type Launch,
  launcherPath,
  nodePath,
  placeEnvironment,
} from './launch';

export const ENTRY_NAME = 'askfirst';
const WAIT_SECONDS = 1800;
/** The client's limit is this much longer than `-t`, so that the server replies first. */
const MARGIN_SECONDS = 60;

export function serversIn(dialect: Dialect, config: Table): Table {
  const servers = valueAt(config, dialect.serversAt(config));
  return isTable(servers) ? servers : {};
}

export function entryIn(dialect: Dialect, config: Table): Table | undefined {
  const entry = serversIn(dialect, config)[ENTRY_NAME];
  return isTable(entry) ? entry : undefined;
}

export function entryPath(dialect: Dialect, config: Table): Path {
  return [...dialect.serversAt(config), ENTRY_NAME];
}

/** Tells setup's entry from a person's, where there is no record. */
export function looksSetUp(dialect: Dialect, entry: Table): boolean {
  const { command, args, env } = launchOf(dialect, entry);
  const launcher = args[args.indexOf('mcp') - 1] ?? '';
  const hasPlaces = 'ASKFIRST_HOME' in env && ('HOME' in env || 'USERPROFILE' in env);
  return isAbsolute(command) && /dist[\\/]index\.js$/.test(launcher) && hasPlaces;
}

export function isRemote(entry: Table): boolean {
  return ['url', 'httpUrl', 'serverUrl'].some((key) => key in entry);
}

export function isSwitchedOff({ enabled, disabled }: Table): boolean {
  return enabled === false || disabled === true;
}

export function launchOf({ hasCommandList }: Dialect, entry: Table): Launch {
  const [command = '', ...args] = [entry.command ?? [], entry.args ?? []].flat().map(String);
  const env = hasCommandList ? entry.environment : entry.env;
  const pairs = Object.entries(isTable(env) ? env : {});
  return {
    command,
    args,
    env: Object.fromEntries(pairs.map(([name, value]) => [name, String(value)])),
  };
}

/** What follows `mcp`, or the `-t` that implies it. */
function serverFlags(args: string[]): string[] {
  const start = args.findIndex((arg) => /^(mcp$|-t|--timeout)/.test(arg));
  return start < 0 ? [] : args.slice(args[start] === 'mcp' ? start + 1 : start);
}

function nodeFlags({ command, args }: Launch): string[] {
  const script = args.findIndex((arg) => !arg.startsWith('--'));
  return /^node(\.exe)?$/.test(basename(command)) && script > 0 ? args.slice(0, script) : [];
}

/** The entry's `-t`, if it has one. */
export function waitSecondsOf({ args }: Launch): number | undefined {
  const options = { timeout: { type: 'string', short: 't' } } as const;
  const { timeout } = parseArgs({ args: serverFlags(args), options, strict: false }).values;
  return timeout === undefined ? undefined : Number(timeout);
}

/** The limit on a tool call that the entry gives the client, if any. */
export function limitSecondsOf({ timeout }: Dialect, entry: Table): number | undefined {
  const limit = timeout && entry[timeout.key];
  return timeout && typeof limit === 'number' ? limit / timeout.perSecond : undefined;
}

/** The fields that setup writes, given the entry so far. The user's flags and variables stay. */
export function wantedEntry(dialect: Dialect, existing: Table, home: string): Table {
  const { type, timeout, hasCommandList, defaults = {} } = dialect;
  const earlier = launchOf(dialect, existing);
  const ownWait = waitSecondsOf(earlier);
  const command = nodePath();
  const args = [
    ...nodeFlags(earlier),
    launcherPath(),
    'mcp',
    ...serverFlags(earlier.args),
    ...(timeout && ownWait === undefined ? ['-t', String(WAIT_SECONDS)] : []),
  ];
  const env = { ...placeEnvironment(home), ...earlier.env, ...displayEnvironment() };
  const limit = Math.ceil(ownWait ?? WAIT_SECONDS) + MARGIN_SECONDS;
  // With `-t 0` the user has left the limit to the client.
  const isLimitShort = ownWait !== 0 && (limitSecondsOf(dialect, existing) ?? 0) < limit;
  return {
    ...(type && { type }),
    ...(hasCommandList ? { command: [command, ...args] } : { command, args }),
    ...Object.fromEntries(Object.entries(defaults).filter(([key]) => !(key in existing))),
    ...(timeout && isLimitShort && { [timeout.key]: limit * timeout.perSecond }),
    [hasCommandList ? 'environment' : 'env']: env,
  };
}
