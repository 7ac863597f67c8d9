import { AskfirstError } from '@askfirst/protocol';
import { CLIENTS } from '../known-clients';
import { table, UnknownShape } from './reading';
import type { HookEvent } from './types';

/** `client` is its name on a card, and `mayDrop` whether it can ignore a reply without a word. */
export type ClientEvent = HookEvent & { client: string; mayDrop: boolean };

/** Undefined for an event that askfirst has no use for, or does not know. */
export async function readHookEvent(
  name: string,
  readInput: () => Promise<string>,
): Promise<ClientEvent | undefined> {
  const known = Object.entries(CLIENTS).filter(([, { hooks }]) => hooks);
  const [, found] = known.find(([one]) => one === name) ?? [];
  if (!found) {
    throw new AskfirstError(
      'invalid_input',
      `use askfirst hook CLIENT, with one of ${known.map(([one]) => one).join(', ')}`,
    );
  }
  const { hooks, mcpName = name, dropsResults = false } = found;
  try {
    const event = hooks?.read(table(JSON.parse(await readInput())));
    return event && { ...event, client: mcpName, mayDrop: dropsResults };
  } catch (error) {
    if (error instanceof UnknownShape || error instanceof SyntaxError) return undefined;
    throw error;
  }
}
