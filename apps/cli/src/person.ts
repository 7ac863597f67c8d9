// Tells a person at the keyboard from an agent that runs commands.
import { clientOfShell } from '@askfirst/agents';
import { AskfirstError } from '@askfirst/protocol';

export function isAgentsShell(): boolean {
  return clientOfShell() !== undefined;
}

/** An agent's shell may have a terminal too, but there the agent does the typing. */
export function isPersonAtTerminal(): boolean {
  return process.stdin.isTTY && process.stderr.isTTY && !isAgentsShell();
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
