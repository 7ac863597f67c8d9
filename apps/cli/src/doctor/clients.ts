import { existsSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import {
  checkEncoding,
  type Client,
  entryIn,
  expand,
  findPredecessors,
  isRemote,
  isSwitchedOff,
  type Launch,
  launchOf,
  limitSecondsOf,
  listClients,
  type Table,
  UserFile,
  waitSecondsOf,
} from '@askfirst/agents/setup';
import { messageOf } from '@askfirst/protocol';
import type { Settings } from '@askfirst/runtime';
import { commandLine } from '../environment';
import { plural } from '../output';
import { compareSettings } from '../server-settings';
import type { Finding } from './finding';
import { checkHooks } from './hooks';
import { tryServer } from './start-server';

const runSetup = ({ name }: Client): string => `Run \`${commandLine(`setup ${name}`)}\``;

function warning({ name }: Client, message: string, fix: string): Finding {
  return { subject: name, status: 'warning', message, fix };
}

/** What is amiss with an entry that does start. */
function weaknesses(client: Client, entry: Table, launch: Launch, here: Settings): Finding[] {
  const found: Finding[] = [];
  const warn = (message: string, fix: string): number => found.push(warning(client, message, fix));
  const { command, env } = launch;
  const setUp = runSetup(client);

  if (!isAbsolute(command))
    warn(`The command "${command}" depends on the client's PATH.`, `${setUp}.`);
  const limit = limitSecondsOf(client, entry);
  const wait = waitSecondsOf(launch);
  if (client.timeout && wait && (limit ?? 0) < wait)
    warn(`-t is ${wait} seconds, and ${client.timeout.key} is not set as high.`, `${setUp}.`);
  if (env.XAUTHORITY && !existsSync(env.XAUTHORITY))
    warn(
      `XAUTHORITY names ${env.XAUTHORITY}, which is gone, so the pop-up may not open.`,
      `Remove XAUTHORITY from the entry in ${client.file}.`,
    );
  for (const { message, fix } of compareSettings(here, env)) warn(message, fix);
  return found;
}

async function checkEntry(client: Client, entry: Table, here: Settings): Promise<Finding[]> {
  const { name: subject, file } = client;
  if (isSwitchedOff(entry))
    return [warning(client, 'The entry is switched off.', `Switch it on in ${file}.`)];
  if (isRemote(entry))
    return [{ subject, status: 'ok', message: 'The entry names a URL, which was not tried.' }];
  const launch = expand(launchOf(client, entry));
  try {
    const cwd = typeof entry.cwd === 'string' && isAbsolute(entry.cwd) ? entry.cwd : undefined;
    const tools = plural(await tryServer(launch, cwd), 'tool');
    const message = `The entry in ${file} starts the server, with ${tools}.`;
    return [{ subject, status: 'ok', message }, ...weaknesses(client, entry, launch, here)];
  } catch (error) {
    const message = `The entry does not start a working server: ${messageOf(error)}`;
    const fix = `${runSetup(client)} to renew its paths. It keeps your own flags and variables: correct those in ${file}.`;
    return [{ subject, status: 'fault', message, fix }];
  }
}

function isJson(text: string): boolean {
  try {
    return JSON.parse(text) !== undefined;
  } catch {
    return false;
  }
}

/** Finds nothing for a client that has no configuration. */
async function checkClient(client: Client, here: Settings): Promise<Finding[]> {
  let file: UserFile;
  let config: Table;
  try {
    file = new UserFile(client.file);
    config = file.naming(client.format.parse);
  } catch (error) {
    const fix = `Correct the file. ${runSetup(client)} afterwards.`;
    return [{ subject: client.name, status: 'fault', message: messageOf(error), fix }];
  }
  if (!file.exists) return [];

  const entry = entryIn(client, config);
  const findings = entry
    ? await checkEntry(client, entry, here)
    : [warning(client, `${file.path} has no askfirst entry.`, `${runSetup(client)}.`)];
  if (entry && client.isPlainJson && !isJson(file.text)) {
    const message = `${file.path} has comments or trailing commas, which ${client.title} may refuse.`;
    findings.push(warning(client, message, 'Remove them.'));
  }
  for (const { message, fix } of [
    ...checkEncoding(client, file),
    ...findPredecessors(client, config),
    ...((entry && client.obstacles?.(config)) ?? []),
  ])
    findings.push(warning(client, message, fix));
  return findings;
}

export async function checkClients(here: Settings): Promise<Finding[]> {
  const clients = listClients();
  const checks = clients.flatMap((client) => [checkClient(client, here), checkHooks(client)]);
  const findings = (await Promise.all(checks)).flat();
  if (findings.length > 0) return findings;
  const names = clients.map(({ name }) => name).join(', ');
  const fix = `Run \`${commandLine('setup CLIENT')}\` with one of ${names}.`;
  return [{ subject: 'clients', status: 'warning', message: 'No client is set up.', fix }];
}
