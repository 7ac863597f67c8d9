import { join } from 'node:path';
import type { ModelClient } from '../client';
import {
  addingContext,
  LOCKED_NOTICE,
  readQuestions,
  samplePrompt,
  specific,
  table,
  text,
  withChat,
} from '../hooks/reading';
import type { Happening } from '../hooks/types';
import type { Table } from '../setup/formats/format';
import { geminiSettings } from '../setup/gemini-settings';

interface Event {
  type?: string;
  role?: string;
  content?: string;
  tool_name?: string;
  parameters?: unknown;
  error?: { message?: string };
}

/** `read_file` refuses a `.env` file, but `grep_search` would show its lines. */
const READING_TOOLS = ['read_file', 'list_directory', 'glob'];

const OWN_TOOLS = 'mcp_askfirst_';

/** It would change these to `&lt;` and `&gt;`. A person's words come as JSON, which has its own escapes. */
function escapeAngles(context: string): string {
  return context.replaceAll('<', '\\u003c').replaceAll('>', '\\u003e');
}

/** An idle agent cannot be woken, so its stop is of no use. */
function readHappening(event: Table): Happening | undefined {
  const { hook_event_name: name, tool_name: tool, tool_input: input } = event;
  if (name === 'BeforeAgent') {
    return {
      kind: 'prompt',
      prompt: text(event.prompt),
      addContext: (context) => addingContext(event)(escapeAngles(context)),
    };
  }
  if (name !== 'BeforeTool') return undefined;
  if (text(tool).startsWith(OWN_TOOLS)) {
    return {
      kind: 'own-tool',
      tagged: specific(event, {
        tool_input: { ...table(input), conversationId: event.session_id },
      }),
    };
  }
  if (tool !== 'ask_user') return undefined;
  return {
    kind: 'question',
    questions: readQuestions(table(input).questions),
    key: '',
    locksTerminal: true,
    refuse: (reason) => ({ output: { decision: 'deny', reason } }),
  };
}

export const geminiCli: ModelClient<Event> = {
  title: 'Gemini CLI',
  shortName: 'gemini',
  mcpName: 'gemini-cli-mcp-client',
  // On Esc.
  dropsResults: true,
  shellVariable: 'GEMINI_CLI',

  hooks: {
    // Its hook cannot tell whether a prompt would follow, nor skip one.
    grantsPermissions: false,
    read: withChat(readHappening),
  },

  setup({ home }) {
    const folder = join(process.env.GEMINI_CLI_HOME || home, '.gemini');
    return {
      ...geminiSettings(folder, 'GEMINI.md'),
      hooks: {
        file: join(folder, 'settings.json'),
        perSecond: 1000,
        sample: samplePrompt('BeforeAgent'),
        // Its status line shows a hook's name, or else the whole command.
        entries: () => [
          {
            event: 'BeforeTool',
            matcher: `^(ask_user|${OWN_TOOLS}.*)$`,
            waits: true,
            fields: { name: LOCKED_NOTICE },
          },
          { event: 'BeforeAgent', fields: { name: 'askfirst' } },
        ],
      },
    };
  },

  model: {
    command: 'gemini',
    signIn: 'gemini',

    launch({ directory }) {
      // It splits a path at commas, and would read the folders that the parts name.
      const included = directory && !directory.includes(',') ? [directory] : [];
      return {
        args: [
          ...['--output-format', 'stream-json', '--approval-mode', 'default'],
          ...['--extensions', 'none', '--allowed-mcp-server-names', 'askfirst-allows-none'],
          ...included.flatMap((path) => ['--include-directories', path]),
          ...['--prompt', ''],
        ],
        // Only the settings of a trusted folder count. That folder is ours, and not the project.
        env: { GEMINI_CLI_TRUST_WORKSPACE: 'true' },
        files: {
          '.gemini/settings.json': JSON.stringify({
            hooksConfig: { enabled: false },
            tools: { core: READING_TOOLS, discoveryCommand: '' },
            skills: { enabled: false },
            experimental: { enableAgents: false },
          }),
        },
      };
    },

    // Otherwise an @path in the task is replaced by that file.
    escape: (prompt) => prompt.replaceAll('@', '\\@'),

    read({ type, role, content = '', tool_name: tool, parameters, error }, replySoFar) {
      if (type === 'message' && role === 'assistant') return { reply: replySoFar + content };
      // What the model says before it calls a tool is not its reply.
      if (type === 'tool_use' && tool) return { reply: '', activity: { tool, input: parameters } };
      return type === 'result' ? { error: error?.message } : undefined;
    },
  },
};
