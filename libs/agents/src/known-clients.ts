import type { AgentName } from '@askfirst/protocol';
import type { CodingClient } from './client';
import { claudeCode } from './clients/claude-code';
import { codex } from './clients/codex';
import { geminiCli } from './clients/gemini-cli';
import { opencode } from './clients/opencode';
import { type FormHabits, UNKNOWN_FORM } from './form';

export const CLIENTS: Record<AgentName, CodingClient> = {
  'claude-code': claudeCode,
  codex,
  'gemini-cli': geminiCli,
  opencode,
};

/** By the name that a client gives an MCP server. */
export function formHabitsOf(mcpName: string | undefined): FormHabits {
  return Object.values(CLIENTS).find((client) => client.mcpName === mcpName)?.form ?? UNKNOWN_FORM;
}
