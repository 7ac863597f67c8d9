import type { Dialect } from './clients';
import { ENTRY_NAME, isSwitchedOff, launchOf, serversIn } from './entry';
import { isTable, type Table } from './formats/format';
import type { UserFile } from './user-file';
import type { Concern } from './types';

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
