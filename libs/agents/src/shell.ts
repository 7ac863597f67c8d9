// Tells the shell in which an agent runs commands from a person's own.
import { AskfirstError } from '@askfirst/protocol';
import type { CodingClient } from './client';
import { CLIENTS } from './known-clients';

function clientOfShell(): CodingClient | undefined {
  return Object.values(CLIENTS).find(
    ({ shellVariable }) => shellVariable && process.env[shellVariable],
  );
}

export function isAgentsShell(): boolean {
  return clientOfShell() !== undefined;
}

/** Comes first in every command that speaks for the person. */
export function refuseAgents(command: string): void {
  const client = clientOfShell();
  if (!client) return;
  throw new AskfirstError(
    'person_only',
    `Refused, and nothing was changed: \`askfirst ${command}\` speaks for the person, and this is ` +
      `the shell of an agent (${client.title}). The person can run it in a terminal of their own`,
  );
}
