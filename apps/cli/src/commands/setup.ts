import { join } from 'node:path';
import {
  type Client,
  type Extras,
  type FileChange,
  findClient,
  listClients,
  type Plan,
  planRemoval,
  planSetup,
  planSnippets,
  RULES,
  type ShellSettings,
  UserFile,
} from '@askfirst/agents/setup';
import { makeFolder } from '@askfirst/files';
import { messageOf } from '@askfirst/protocol';
import { checkServerAddress, loadSettings, type Settings, withServer } from '@askfirst/runtime';
import { commandLine } from '../environment';
import { WrongCall } from '../exit';
import { type JsonFlag, printResult, tell } from '../output';
import { compareSettings, settingsUnder } from '../server-settings';

type Flags = JsonFlag & Extras & { print?: boolean; server?: string; remove?: boolean };

const EXTRAS = ['rules', 'allow', 'hooks', 'permissions'] as const;

function shellSettings({ server }: Flags): ShellSettings {
  // The .env is about to name the server, for this shell and for the entry.
  const pointed = server ? { ASKFIRST_SERVER: server } : undefined;
  const here = settingsUnder({ ...process.env, ...pointed });
  return { home: here.home, compare: (env) => compareSettings(here, { ...pointed, ...env }) };
}

function printSnippets(client: Client | undefined, flags: Flags): void {
  const settings = shellSettings(flags);
  const { parts, config, notes } = planSnippets(client, flags, settings);
  if (flags.json) printResult(flags, config, '');
  for (const { file, text } of parts) {
    if (!flags.json) printResult(flags, config, text);
    tell(`Add this to ${file ?? "your client's MCP configuration"}.`);
  }
  notes.forEach((note) => tell(`Note: ${note}`));
  if (flags.server) {
    const envFile = join(settings.home, '.env');
    tell(`Add ASKFIRST_SERVER=${flags.server} and this machine's MCP_API_KEY to ${envFile}.`);
  }
  if (flags.rules) tell(`\nAdd these to the agent's rules:\n\n${RULES}`);
}

function planServer(url: string, { home }: Settings): Plan {
  const file = new UserFile(join(home, '.env'));
  const { text, hasKey } = file.naming((own) => withServer(own, url));
  file.edit(() => text);
  const inShell = process.env.ASKFIRST_SERVER;
  const notes = [
    !hasKey &&
      `Agents need a key. Add the line MCP_API_KEY=… to ${file.path}, or run this again with MCP_API_KEY in the environment.`,
    inShell && inShell !== url && "This shell's ASKFIRST_SERVER overrules the file. Unset it.",
  ];
  return {
    notes: notes.filter((note): note is string => Boolean(note)),
    async save() {
      makeFolder(home, 0o700);
      return [await file.save({ isPrivate: true })];
    },
  };
}

function planAll(client: Client | undefined, flags: Flags): Plan[] {
  const settings = loadSettings();
  try {
    if (client && flags.remove) return [planRemoval(client, settings.home)];
    const server = flags.server === undefined ? [] : [planServer(flags.server, settings)];
    return [...(client ? [planSetup(client, flags, shellSettings(flags))] : []), ...server];
  } catch (cause) {
    throw new Error(`${messageOf(cause)}. Nothing was changed`, { cause });
  }
}

function checkFlags(flags: Flags): void {
  const other = [...EXTRAS, 'print' as const, 'server' as const].find((flag) => flag in flags);
  if (flags.remove && other)
    throw new WrongCall(
      `--remove takes out all that setup put in, and does not go with --${other}`,
    );
  try {
    if (flags.server !== undefined) checkServerAddress(flags.server);
  } catch (error) {
    throw new WrongCall(messageOf(error));
  }
}

function describeChange({ file, change, backup }: FileChange): string {
  const verbs = {
    unchanged: 'Already up to date:',
    created: 'Created',
    updated: 'Updated',
    deleted: 'Deleted',
  };
  return `${verbs[change]} ${file}${backup ? `\n  Backup: ${backup}` : ''}`;
}

function nextStep(client: Client | undefined, { remove }: Flags): string {
  const restart = `Restart ${client?.title ?? 'your coding clients'}.`;
  return remove ? restart : `${restart} To check: ${commandLine('doctor')}`;
}

export async function setup(name: string | undefined, flags: Flags): Promise<void> {
  checkFlags(flags);
  const client = name === undefined ? undefined : findClient(name);
  if (flags.print) return printSnippets(client, flags);
  const isServerOnly = name === undefined && flags.server && !EXTRAS.some((flag) => flags[flag]);
  if (!client && !isServerOnly) {
    const names = listClients().map((one) => one.name);
    const problem = name === undefined ? 'setup needs a client' : `setup does not know "${name}"`;
    throw new WrongCall(`${problem}; it takes ${names.join(', ')}, or --print for any other`);
  }

  const plans = planAll(client, flags);
  const notes = plans.flatMap((plan) => plan.notes);
  const changes: FileChange[] = [];
  for (const plan of plans) changes.push(...(await plan.save()));
  const hasChanged = changes.some(({ change }) => change !== 'unchanged');
  const paragraphs = [
    changes.map(describeChange).join('\n') || 'Nothing to remove.',
    ...notes.map((note) => `Note: ${note}`),
    ...(hasChanged ? [nextStep(client, flags)] : []),
  ];
  printResult(flags, { client: client?.name, files: changes, notes }, paragraphs.join('\n\n'));
}
