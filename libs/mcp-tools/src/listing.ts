import { Label, VERSION } from '@askfirst/protocol';
import type { Tool as ListedTool, Prompt } from '@modelcontextprotocol/server';
import * as Type from 'typebox/type';
import { CLARIFY_PROMPT, CLARIFY_TOOLS } from './clarify-prompt';
import type { ToolHost } from './host';
import type { Tool } from './tool';
import { TOOLS } from './tools';

const INSTRUCTIONS = [
  'Ask the person instead of guessing when a task is vague, when a choice is theirs to make, and before anything hard to undo.',
  'Do not ask what the task or the code already says.',
  'Before a task that leaves choices open, call generate_questions, write your own questions by its method, and send them in one ask_questions call with its sessionId.',
  '"pending" is never a yes, and the question stays open: follow its `next`.',
  "A late or changed answer comes as `updates` in a later result, and the person's other words as `messages`; only the source `person` or `remembered` is the person's word.",
].join(' ');

/** What the server says of itself in a handshake. */
export const INTRODUCTION = {
  serverInfo: { name: 'askfirst', version: VERSION },
  capabilities: { tools: {}, prompts: {} },
  instructions: INSTRUCTIONS,
};

type Selection = Pick<ToolHost, 'toolNames' | 'namesProjects'>;

function withProject(tool: Tool): Tool {
  if (!tool.usesDecisions) return tool;
  const project = Type.Optional(Label({ description: 'Repository name, to remember answers' }));
  return { ...tool, inputSchema: Type.Object({ ...tool.inputSchema.properties, project }) };
}

export function offeredTools({ toolNames, namesProjects }: Selection): Tool[] {
  const tools = TOOLS.filter(({ name }) => toolNames?.includes(name) ?? true);
  return namesProjects ? tools.map(withProject) : tools;
}

export function listPrompts({ toolNames }: Selection): Prompt[] {
  return CLARIFY_TOOLS.every((name) => toolNames?.includes(name) ?? true) ? [CLARIFY_PROMPT] : [];
}

export function listTools(selection: Selection = {}): ListedTool[] {
  return offeredTools(selection).map(({ name, description, inputSchema, annotations }) => ({
    name,
    description,
    inputSchema: JSON.parse(JSON.stringify(inputSchema)),
    annotations,
  }));
}
