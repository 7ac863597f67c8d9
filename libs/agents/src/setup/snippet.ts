// What `setup --print` gives the user to paste.
import { ANY_CLIENT, type Client } from './clients';
import { wantedEntry } from './entry';
import type { Table } from './formats/format';
import { json } from './formats/json';
import { askedHooks, hooksFileOf, installHooks, notesOnHooks } from './hooks';
import { approvalInEntry, type Extras, notesOn, type ShellSettings, withEntry } from './plan';

export interface Snippets {
  /** A text for each file. Without a client, the file is not known. */
  parts: { file?: string; text: string }[];
  /** All of them, parsed. A plug-in's source is `plugin`. */
  config: Table;
  notes: string[];
}

/** Without a client, in the most common form. */
export function planSnippets(
  client: Client | undefined,
  extras: Extras,
  settings: ShellSettings,
): Snippets {
  const dialect = client ?? ANY_CLIENT;
  const approval = extras.allow && client ? approvalInEntry(client) : {};
  const entry = { ...wantedEntry(dialect, {}, settings.home), ...approval };
  const main = { file: client?.file, text: withEntry(dialect, '', entry) };
  const config = dialect.format.parse(main.text);
  const notes = notesOn(dialect, entry, settings);
  if (extras.allow && Object.keys(approval).length === 0)
    notes.push(`The entry holds no approval for ${dialect.title}, so --allow added nothing.`);
  if (!client && (extras.hooks || extras.permissions))
    throw new Error('Hooks differ from client to client, so they need one that setup knows');
  const hooks = client && askedHooks(client, extras);
  if (!hooks) return { parts: [main], config, notes };

  const file = hooksFileOf(hooks);
  const isSameFile = file === main.file;
  const wanted = { home: settings.home, withPermissions: extras.permissions === true };
  const text = installHooks(client.name, hooks, isSameFile ? main.text : '', wanted);
  return {
    parts: [...(isSameFile ? [] : [main]), { file, text }],
    config: { ...config, ...('file' in hooks ? json.parse(text) : { plugin: text }) },
    notes: [...notes, ...notesOnHooks(client, hooks)],
  };
}
