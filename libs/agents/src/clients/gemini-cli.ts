import { join } from 'node:path';
import type { ModelClient } from '../client';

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

export const geminiCli: ModelClient<Event> = {
  title: 'Gemini CLI',
  shortName: 'gemini',
  mcpName: 'gemini-cli-mcp-client',
  // On Esc.
  dropsResults: true,
  shellVariable: 'GEMINI_CLI',

  setup({ home }) {
    const folder = join(process.env.GEMINI_CLI_HOME || home, '.gemini');
    return {
      file: join(folder, 'settings.json'),
      timeout: { key: 'timeout', perSecond: 1000 },
      rules: { file: join(folder, 'GEMINI.md') },
      allow: { inEntry: { trust: true } },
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
