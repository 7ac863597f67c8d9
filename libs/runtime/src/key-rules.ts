import { AskfirstError } from '@askfirst/protocol';
import { SERVER } from './definitions';
import type { NamedKey } from './setting-types';

export interface Keys {
  agents: NamedKey[];
  people: NamedKey[];
}

const SHORTEST_KEY = 16;

/** A client may send a named key with its name. */
function sentForms({ name, key }: NamedKey): string[] {
  return name ? [key, `${name}:${key}`] : [key];
}

function overlap(one: NamedKey, other: NamedKey): boolean {
  return sentForms(one).some((form) => sentForms(other).includes(form));
}

/** Keys are told by their place in the list: what looks like a name may be the start of a key. */
function problemOf(setting: string, keys: NamedKey[]): string | undefined {
  for (const [index, one] of keys.entries()) {
    if (one.key.length < SHORTEST_KEY) {
      const which = keys.length > 1 ? `Key ${index + 1} of ${setting}` : setting;
      const counted = one.name ? ' after its colon, which ends a name' : '';
      return `${which} has fewer than ${SHORTEST_KEY} characters${counted}. \`openssl rand -hex 32\` makes a key`;
    }
    const twin = keys.findIndex((other) => other.name !== one.name && overlap(one, other));
    if (twin >= 0) {
      return `${setting} lists one key under two names, as keys ${index + 1} and ${twin + 1}. Give each name its own`;
    }
  }
  return undefined;
}

/** Refuses a key that could be guessed, or that would not tell who acted. */
export function checkKeys(agents: NamedKey[] = [], people: NamedKey[] = []): void {
  const [forAgents, forPeople] = [SERVER.agentKeys.name, SERVER.inboxKeys.name];
  const problem = agents.some((one) => people.some((other) => overlap(one, other)))
    ? `${forAgents} and ${forPeople} must differ, or an agent could approve its own request`
    : (problemOf(forAgents, agents) ?? problemOf(forPeople, people));
  if (problem) throw new AskfirstError('bad_setting', problem);
}
