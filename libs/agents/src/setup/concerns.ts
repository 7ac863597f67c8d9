import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { messageOf } from '@askfirst/protocol';
import { COMMON, type Settings } from '@askfirst/runtime';
import type { Dialect } from './clients';
import { ENTRY_NAME, isSwitchedOff, launchOf, serversIn } from './entry';
import { isTable, type Table } from './formats/format';
import { type Environment, settingsUnder } from './launch';
import type { UserFile } from './user-file';

/** What both setup and doctor point out. */
export interface Concern {
  message: string;
  fix: string;
}

/** What an entry's name or command holds if it runs one of the tools that askfirst replaces. */
const PREDECESSORS = /mcp-interactive|mcp-clarify|hitl_server\.py|clarifying-questions/i;

export function findPredecessors(dialect: Dialect, config: Table): Concern[] {
  return Object.entries(serversIn(dialect, config)).flatMap(([name, entry]) => {
    if (name === ENTRY_NAME || !isTable(entry) || isSwitchedOff(entry)) return [];
    const { command, args } = launchOf(dialect, entry);
    if (!PREDECESSORS.test([name, command, ...args].join(' '))) return [];
    const message = `The entry "${name}" runs a tool that askfirst replaces, so the agent would see its tools twice.`;
    return { message, fix: 'Remove that entry.' };
  });
}

export function checkEncoding({ title }: Dialect, { path, isUtf16 }: UserFile): Concern[] {
  const message = `${path} is in UTF-16, which ${title} may not read.`;
  return isUtf16 ? [{ message, fix: 'Save it as UTF-8.' }] : [];
}

/** How a server that is started with `env` would differ from this process. */
export function compareSettings(here: Settings, env: Environment): Concern[] {
  let there: Settings;
  try {
    there = settingsUnder(env);
  } catch (error) {
    return [{ message: `${messageOf(error)}.`, fix: "Correct it in the entry's variables." }];
  }
  if (there.home !== here.home) {
    const message = `The entry's inbox is in ${there.home}, and this shell's is in ${here.home}.`;
    return [{ message, fix: 'Give ASKFIRST_HOME one value in both.' }];
  }
  const unseen = (Object.keys(COMMON) as (keyof typeof COMMON)[])
    .filter((key) => !isDeepStrictEqual(here[key], there[key]))
    .map((key) => COMMON[key].name)
    .filter((name) => !(name in env));
  if (unseen.length === 0) return [];
  const message = `The client may not pass on ${unseen.join(', ')} from this shell.`;
  return [{ message, fix: `Put settings and keys in ${join(here.home, '.env')}.` }];
}
