import { isAgentsShell } from '@askfirst/agents';

/** An agent's shell may have a terminal too, but there the agent does the typing. */
export function isPersonAtTerminal(): boolean {
  return process.stdin.isTTY && process.stderr.isTTY && !isAgentsShell();
}
