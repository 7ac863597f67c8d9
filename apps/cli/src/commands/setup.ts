import { messageOf } from '@askfirst/protocol';
import { loadSettings, type Settings } from '@askfirst/runtime';
import { commandLine } from '../environment';
import { WrongCall } from '../exit';
import { type JsonFlag, printResult, tell } from '../output';
import { ANY_CLIENT, type Client, listClients } from './clients';
import { wantedEntry } from './entry';
import { approvalInEntry, type Extras, notesOn, type Plan, planSetup, withEntry } from './plan';
import { RULES } from './rules';
import type { FileChange } from './user-file';

type Flags = JsonFlag & Extras & { print?: boolean };

const SHORT_NAMES: Record<string, string> = { gemini: 'geminicli', code: 'vscode' };

/** Takes `vscode`, `vs-code` and "VS Code" alike. */
function findClient(given: string): Client | undefined {
  const letters = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, '');
  const wanted = SHORT_NAMES[letters(given)] ?? letters(given);
  return listClients().find(({ name }) => letters(name) === wanted);
}

function printSnippet(client: Client | undefined, flags: Flags, settings: Settings): void {
  const dialect = client ?? ANY_CLIENT;
  const approval = flags.allow && client ? approvalInEntry(client) : {};
  const entry = { ...wantedEntry(dialect, {}, settings), ...approval };
  const snippet = withEntry(dialect, '', entry);
  printResult(flags, dialect.format.parse(snippet), snippet);
  tell(`Add this to ${client?.file ?? "your client's MCP configuration"}.`);
  notesOn(dialect, entry, settings).forEach((note) => tell(`Note: ${note}`));
  if (flags.allow && Object.keys(approval).length === 0)
    tell(`Note: The entry holds no approval for ${dialect.title}, so --allow added nothing.`);
  if (flags.rules) tell(`\nAdd these to the agent's rules:\n\n${RULES}`);
}

function describeChange({ file, change, backup }: FileChange): string {
  if (change === 'unchanged') return `Already up to date: ${file}`;
  return backup ? `Updated ${file}\n  Backup: ${backup}` : `Created ${file}`;
}

function planOrRefuse(client: Client, flags: Flags, settings: Settings): Plan {
  try {
    return planSetup(client, flags, settings);
  } catch (cause) {
    throw new Error(`${messageOf(cause)}. Nothing was changed`, { cause });
  }
}

export async function setup(name: string | undefined, flags: Flags): Promise<void> {
  const client = name === undefined ? undefined : findClient(name);
  if (flags.print) return printSnippet(client, flags, loadSettings());
  if (!client) {
    const names = listClients().map((one) => one.name);
    const problem = name === undefined ? 'setup needs a client' : `setup does not know "${name}"`;
    throw new WrongCall(`${problem}; it takes ${names.join(', ')}, or --print for any other`);
  }

  const { files, notes } = planOrRefuse(client, flags, loadSettings());
  const changes: FileChange[] = [];
  for (const file of files) changes.push(await file.save());
  const hasChanged = changes.some(({ change }) => change !== 'unchanged');
  const paragraphs = [
    changes.map(describeChange).join('\n'),
    ...notes.map((note) => `Note: ${note}`),
    ...(hasChanged ? [`Restart ${client.title}. To check: ${commandLine('doctor')}`] : []),
  ];
  printResult(flags, { client: client.name, files: changes, notes }, paragraphs.join('\n\n'));
}
