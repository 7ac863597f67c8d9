import { ANY_CLIENT, type Client, type Dialect } from './clients';
import { checkEncoding, type Concern, findPredecessors } from './concerns';
import {
  ENTRY_NAME,
  entryIn,
  isRemote,
  isSwitchedOff,
  launchOf,
  waitSecondsOf,
  wantedEntry,
} from './entry';
import { nested, type Table } from './formats/format';
import { json } from './formats/json';
import { merge } from './formats/merge';
import { hookLaunch, withHooks } from './hooks';
import { type Environment, expand, launcherPath } from './launch';
import { RULES, withRules } from './rules';
import { UserFile } from './user-file';

/** askfirst's settings in the shell that runs setup. */
export interface ShellSettings {
  home: string;
  /** How a server that is started with `env` would differ. */
  compare(env: Environment): Concern[];
}

export interface Extras {
  rules?: boolean;
  allow?: boolean;
  hooks?: boolean;
  permissions?: boolean;
}

/** Edits that are all known to be possible, and not yet saved. */
export interface Plan {
  files: UserFile[];
  notes: string[];
}

/** The configuration's text, with the entry in it. */
function withEntry(dialect: Dialect, text: string, entry: Table): string {
  const path = [...dialect.serversAt(dialect.format.parse(text)), ENTRY_NAME];
  return merge(dialect.format, text, nested(path, entry));
}

function approvalInEntry({ allow }: Client): Table {
  return 'inEntry' in allow ? allow.inEntry : {};
}

const toNote = ({ message, fix }: Concern): string => `${message} ${fix}`;

/** What the user should know about an entry that setup made. */
function notesOn(dialect: Dialect, entry: Table, settings: ShellSettings): string[] {
  const launch = expand(launchOf(dialect, entry));
  return [
    waitSecondsOf(launch) === undefined &&
      `No setting for a tool's time-out is known for ${dialect.title}. A call returns "pending" after a minute, and the question stays open.`,
    ...settings.compare(launch.env).map(toNote),
    launcherPath().includes('_npx') &&
      "This copy of askfirst is in npm's cache, which may be emptied. Install it, and run setup again.",
  ].filter((note) => typeof note === 'string');
}

function planEntry(client: Client, extras: Extras, settings: ShellSettings): Plan {
  const file = new UserFile(client.file);
  const config = file.naming(client.format.parse);
  const existing = entryIn(client, config) ?? {};
  if (isRemote(existing))
    throw new Error(`${file.path}: its askfirst entry names a URL; remove or rename that entry`);
  const entry = {
    ...wantedEntry(client, existing, settings.home),
    ...(extras.allow && approvalInEntry(client)),
  };
  file.edit((text) => withEntry(client, text, entry));
  const notes = [
    ...notesOn(client, entry, settings),
    ...findPredecessors(client, config).map(toNote),
    ...(client.caveat ? [client.caveat] : []),
    ...(isSwitchedOff(existing) ? ['The entry is switched off, and was left so.'] : []),
  ];
  return { files: [file], notes };
}

export function planSetup(client: Client, extras: Extras, settings: ShellSettings): Plan {
  const { files, notes } = planEntry(client, extras, settings);
  const open = (path: string): UserFile => {
    const file = files.find((one) => one.path === path) ?? new UserFile(path);
    if (!files.includes(file)) files.push(file);
    return file;
  };

  const { allow, rules } = client;
  if (extras.allow && 'byHand' in allow) notes.push(allow.byHand);
  if (extras.allow && 'file' in allow) {
    open(allow.file).edit((text) => {
      const approval = allow.approve(json.parse(text));
      const note = 'byHand' in approval ? approval.byHand : approval.note;
      if (note) notes.push(note);
      return 'wanted' in approval ? merge(json, text, approval.wanted) : text;
    });
  }
  if (extras.hooks || extras.permissions) {
    const { hooks, name, title } = client;
    const withPermissions = extras.permissions === true;
    if (!hooks) throw new Error(`askfirst has no hooks for ${title}`);
    if (withPermissions && !client.grantsPermissions) {
      throw new Error(`A hook cannot grant a permission in ${title}. Use --hooks`);
    }
    if ('file' in hooks) {
      open(hooks.file).edit((text) =>
        withHooks(text, name, hooks, { home: settings.home, withPermissions }),
      );
      if (hooks.caveat) notes.push(hooks.caveat);
    } else {
      open(hooks.pluginFile).edit(() =>
        hooks.source(hookLaunch(name, settings.home), withPermissions),
      );
    }
  }
  if (extras.rules && 'byHand' in rules) notes.push(`${rules.byHand}:\n\n${RULES}`);
  if (extras.rules && 'file' in rules)
    open(rules.file).edit((text) => withRules(text, rules.preamble));
  notes.push(...files.flatMap((file) => checkEncoding(client, file)).map(toNote));
  return { files, notes };
}

/** An entry for the user to paste, as text and parsed. Without a client, in the most common form. */
export function planSnippet(
  client: Client | undefined,
  { allow }: Extras,
  settings: ShellSettings,
): { text: string; config: Table; notes: string[] } {
  const dialect = client ?? ANY_CLIENT;
  const approval = allow && client ? approvalInEntry(client) : {};
  const entry = { ...wantedEntry(dialect, {}, settings.home), ...approval };
  const text = withEntry(dialect, '', entry);
  const notes = notesOn(dialect, entry, settings);
  if (allow && Object.keys(approval).length === 0)
    notes.push(`The entry holds no approval for ${dialect.title}, so --allow added nothing.`);
  return { text, config: dialect.format.parse(text), notes };
}
