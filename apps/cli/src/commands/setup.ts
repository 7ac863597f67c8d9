import {
  type Client,
  type Extras,
  type FileChange,
  findClient,
  listClients,
  type Plan,
  planSetup,
  planSnippet,
  RULES,
  type ShellSettings,
} from '@askfirst/agents/setup';
import { messageOf } from '@askfirst/protocol';
import { loadSettings } from '@askfirst/runtime';
import { commandLine } from '../environment';
import { WrongCall } from '../exit';
import { type JsonFlag, printResult, tell } from '../output';
import { compareSettings } from '../server-settings';

type Flags = JsonFlag & Extras & { print?: boolean };

function shellSettings(): ShellSettings {
  const settings = loadSettings();
  return { home: settings.home, compare: (env) => compareSettings(settings, env) };
}

function printSnippet(client: Client | undefined, flags: Flags, settings: ShellSettings): void {
  const { text, config, notes } = planSnippet(client, flags, settings);
  printResult(flags, config, text);
  tell(`Add this to ${client?.file ?? "your client's MCP configuration"}.`);
  notes.forEach((note) => tell(`Note: ${note}`));
  if (flags.rules) tell(`\nAdd these to the agent's rules:\n\n${RULES}`);
}

function describeChange({ file, change, backup }: FileChange): string {
  if (change === 'unchanged') return `Already up to date: ${file}`;
  return backup ? `Updated ${file}\n  Backup: ${backup}` : `Created ${file}`;
}

function planOrRefuse(client: Client, flags: Flags, settings: ShellSettings): Plan {
  try {
    return planSetup(client, flags, settings);
  } catch (cause) {
    throw new Error(`${messageOf(cause)}. Nothing was changed`, { cause });
  }
}

export async function setup(name: string | undefined, flags: Flags): Promise<void> {
  const client = name === undefined ? undefined : findClient(name);
  if (flags.print) return printSnippet(client, flags, shellSettings());
  if (!client) {
    const names = listClients().map((one) => one.name);
    const problem = name === undefined ? 'setup needs a client' : `setup does not know "${name}"`;
    throw new WrongCall(`${problem}; it takes ${names.join(', ')}, or --print for any other`);
  }

  const { files, notes } = planOrRefuse(client, flags, shellSettings());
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
