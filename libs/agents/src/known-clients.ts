import type { AgentName } from '@askfirst/protocol';
import type { CodingClient, ModelClient } from './client';
import { claudeCode } from './clients/claude-code';
import { claudeDesktop } from './clients/claude-desktop';
import { codex } from './clients/codex';
import { copilotCli } from './clients/copilot-cli';
import { cursor } from './clients/cursor';
import { geminiCli } from './clients/gemini-cli';
import { opencode } from './clients/opencode';
import { qwenCode } from './clients/qwen-code';
import { vsCode } from './clients/vscode';
import { windsurf } from './clients/windsurf';
import { type FormHabits, UNKNOWN_FORM } from './form';

export const CLIENTS: Record<string, CodingClient> & Record<AgentName, ModelClient> = {
  'claude-code': claudeCode,
  'claude-desktop': claudeDesktop,
  cursor,
  vscode: vsCode,
  codex,
  'gemini-cli': geminiCli,
  windsurf,
  opencode,
  'copilot-cli': copilotCli,
  'qwen-code': qwenCode,
};

/** By the name that a client gives an MCP server. */
function clientNamed(mcpName: string | undefined): CodingClient | undefined {
  return mcpName ? Object.values(CLIENTS).find((client) => client.mcpName === mcpName) : undefined;
}

export function formHabitsOf(mcpName: string | undefined): FormHabits {
  return clientNamed(mcpName)?.form ?? UNKNOWN_FORM;
}

export function dropsResults(mcpName: string | undefined): boolean {
  return clientNamed(mcpName)?.dropsResults === true;
}

/** Whatever the client calls itself, since a fork or a proxy keeps the key and changes the name. */
export function conversationIdIn(meta: Record<string, unknown> = {}): string | undefined {
  return Object.values(CLIENTS)
    .map(({ conversationKey }) => conversationKey && meta[conversationKey])
    .find((id): id is string => typeof id === 'string' && id !== '');
}
