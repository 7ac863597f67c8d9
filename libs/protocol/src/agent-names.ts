/** The coding clients that can write a round's questions. */
export const AGENT_NAMES = ['claude-code', 'codex', 'gemini-cli', 'opencode'] as const;
export type AgentName = (typeof AGENT_NAMES)[number];
