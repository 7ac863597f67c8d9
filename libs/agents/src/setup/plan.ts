import { type Client, type Dialect, rulesOf } from './clients';
import { checkEncoding, findPredecessors } from './concerns';
import { Draft } from './draft';
import {
  entryIn,
  entryPath,
  isRemote,
  isSwitchedOff,
  launchOf,
  waitSecondsOf,
  wantedEntry,
} from './entry';
import { nested, type Table } from './formats/format';
import { json } from './formats/json';
import { merge } from './formats/merge';
import {
  askedHooks,
  findHooks,
  type HookFlags,
  hooksFileOf,
  installHooks,
  notesOnHooks,
} from './hooks';
import { type Environment, expand, launcherPath } from './launch';
import { RULES, withRules } from './rules';
import type { Concern, Rules } from './types';
import { type FileChange, UserFile } from './user-file';

/** askfirst's settings in the shell that runs setup. */
export interface ShellSettings {
  home: string;
  /** How a server that is started with `env` would differ. */
  compare(env: Environment): Concern[];
}

export interface Extras extends HookFlags {
  rules?: boolean;
  allow?: boolean;
}

/** Edits that are all known to be possible, and not yet saved. */
export interface Plan {
  notes: string[];
  save(): Promise<FileChange[]>;
}

/** The configuration's text, with the entry in it. */
export function withEntry(dialect: Dialect, text: string, entry: Table): string {
  return merge(dialect.format, text, nested(entryPath(dialect, dialect.format.parse(text)), entry));
}

export function approvalInEntry({ allow }: Client): Table {
  return 'inEntry' in allow ? allow.inEntry : {};
}

const toNote = ({ message, fix }: Concern): string => `${message} ${fix}`;

/** What the user should know about an entry that setup made. */
export function notesOn(dialect: Dialect, entry: Table, settings: ShellSettings): string[] {
  const launch = expand(launchOf(dialect, entry));
  return [
    waitSecondsOf(launch) === undefined &&
      `No setting for a tool's time-out is known for ${dialect.title}. A call returns "pending" after a minute, and the question stays open.`,
    ...settings.compare(launch.env).map(toNote),
    launcherPath().includes('_npx') &&
      "This copy of askfirst is in npm's cache, which may be emptied. Install it, and run setup again.",
  ].filter((note) => typeof note === 'string');
}

function planEntry(
  client: Client,
  file: UserFile,
  extras: Extras,
  settings: ShellSettings,
): string[] {
  const { format } = client;
  const config = file.naming(format.parse);
  const existing = entryIn(client, config) ?? {};
  if (isRemote(existing))
    throw new Error(`${file.path}: its askfirst entry names a URL; remove or rename that entry`);
  const entry = {
    ...wantedEntry(client, existing, settings.home),
    ...(extras.allow && approvalInEntry(client)),
  };
  file.edit((text) => merge(format, withEntry(client, text, entry), client.admit?.(config) ?? {}));
  return [
    ...notesOn(client, entry, settings),
    ...findPredecessors(client, config).map(toNote),
    ...(client.obstacles?.(format.parse(file.text)) ?? []).map(toNote),
    ...(client.caveat ? [client.caveat] : []),
    ...(isSwitchedOff(existing) ? ['The entry is switched off, and was left so.'] : []),
  ];
}

function planApproval({ allow }: Client, draft: Draft): string[] {
  if (!('file' in allow)) return 'byHand' in allow ? [allow.byHand] : [];
  const file = draft.open(allow.file, 'json');
  const approval = file.naming((text) => allow.approve(json.parse(text)));
  if ('byHand' in approval) return [approval.byHand];
  file.edit((text) => merge(json, text, approval.wanted));
  return approval.note ? [approval.note] : [];
}

/** Without a flag, the hooks that are there are renewed. */
function planHooks(client: Client, draft: Draft, flags: HookFlags, home: string): string[] {
  const { name, hooks } = client;
  const isAsked = askedHooks(client, flags) !== undefined;
  if (!hooks) return [];
  const path = hooksFileOf(hooks);
  const found = isAsked
    ? undefined
    : new UserFile(path).naming((text) => findHooks(name, hooks, text));
  if (!isAsked && !found) return [];
  const withPermissions = found?.withPermissions ?? flags.permissions === true;
  const file = draft.open(path, 'file' in hooks ? 'json' : 'plugin');
  const earlier = file.text;
  file.edit((text) => installHooks(name, hooks, text, { home, withPermissions }));
  return file.text === earlier ? [] : notesOnHooks(client, hooks);
}

function planRules({ title }: Client, draft: Draft, rules: Rules): string[] {
  if ('byHand' in rules) return [`${rules.byHand}:\n\n${RULES}`];
  const { preamble, limit = Infinity } = rules;
  const file = draft.open(rules.file, 'rules');
  const text = file.naming((own) => withRules(own, preamble));
  if (text.length > limit) {
    return [
      `The rules were not written: ${title} reads only ${limit} characters of ${file.path}, and they would make it ${text.length}. Shorten it and run setup again, or put these in a project's rules:\n\n${RULES}`,
    ];
  }
  file.edit(() => text);
  return [];
}

export function planSetup(client: Client, extras: Extras, settings: ShellSettings): Plan {
  const draft = new Draft(client, settings.home);
  const file = draft.open(client.file, 'entry');
  const notes = planEntry(client, file, extras, settings);
  const config = client.format.parse(file.text);
  // The hooks must use the inbox that the server does.
  const home =
    expand(launchOf(client, entryIn(client, config) ?? {})).env.ASKFIRST_HOME || settings.home;
  notes.push(
    ...(extras.allow ? planApproval(client, draft) : []),
    ...planHooks(client, draft, extras, home),
    ...(extras.rules ? planRules(client, draft, rulesOf(client, config)) : []),
    ...draft.files.flatMap((one) => checkEncoding(client, one)).map(toNote),
  );
  return { notes, save: () => draft.save() };
}
