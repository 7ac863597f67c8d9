import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { ModelClient } from '../client';
import { opencodePlugin, readOpencodePlugin } from '../hooks/opencode-plugin';
import { optionalText, readQuestions, table, text } from '../hooks/reading';
import type { Happening, Reply, Request } from '../hooks/types';
import { isTable, type Table, valueAt } from '../setup/formats/format';

interface Event {
  type?: string;
  part?: { text?: string; tool?: string; state?: { input?: unknown } };
  error?: { name?: string; data?: { message?: string; statusCode?: number } };
}

const AGENT = 'askfirst-questions';
const WITHOUT_PROJECT_CONFIG = { OPENCODE_DISABLE_PROJECT_CONFIG: '1' };

/** The last rule that matches wins. */
function permissionsIn(directory: string | undefined): object {
  if (directory === undefined) return { '*': 'deny' };
  return {
    '*': 'deny',
    // By default OpenCode asks before it reads these, and here nobody can be asked.
    read: { '*': 'allow', '*.env': 'deny', '*.env.*': 'deny' },
    // Not `grep`, whose rules go by what is sought and so can't leave those files out.
    glob: 'allow',
    external_directory: { [join(directory, '*')]: 'allow' },
  };
}

/** The plug-in posts it to OpenCode's own API. */
function post(path: string[], body: object): Reply {
  return { output: { url: `/${path.map(encodeURIComponent).join('/')}`, body } };
}

function addContext(context: string): Reply {
  return { output: { context } };
}

/** `call` is the plug-in's addition: the event has neither a command's folder nor an MCP tool's arguments. */
function toRequest({ permission, metadata = {}, patterns, call }: Table): Request {
  const [tool, details] = [text(permission), table(metadata)];
  if (tool === 'edit' && details.diff !== undefined)
    return { tool, input: details, diff: text(details.diff), shows: ['diff'] };
  if (tool === 'bash') {
    const input = table(table(call).args);
    const [command, folder] = [text(input.command), optionalText(input.workdir)];
    return { tool, input, command, folder, shows: ['command', 'workdir'] };
  }
  // Some permissions, such as for a folder outside the project, are not named after their tool.
  const made = isTable(call) && { call: { tool: call.tool, args: call.args } };
  return { tool, input: { ...details, patterns, ...made } };
}

function readHappening(type: unknown, properties: Table, chat: string): Happening | undefined {
  const { id, requestID, questions, prompt, mode = {} } = properties;
  switch (type) {
    case 'question.asked': {
      const asked = readQuestions(questions);
      const reply = (answers: string[][]): Reply =>
        post(['question', text(id), 'reply'], { answers });
      return {
        kind: 'question',
        questions: asked,
        key: text(id),
        locksTerminal: false,
        answer: (given) =>
          reply(
            given.map(({ parts, remarks }) => (remarks ? [...parts, `Note: ${remarks}`] : parts)),
          ),
        // Its rejection carries no text.
        refuse: (words) => reply(asked.map((_, index) => [index === 0 ? words : '(See above.)'])),
      };
    }
    case 'permission.asked': {
      const path = ['permission', text(id), 'reply'];
      return {
        kind: 'permission',
        request: toRequest(properties),
        key: text(id),
        locksTerminal: false,
        allow: post(path, { reply: 'once' }),
        refuse: (message) => post(path, { reply: 'reject', message }),
      };
    }
    case 'tool.execute.after':
      return { kind: 'dialog-over', key: text(requestID), addContext };
    case 'chat.message':
      return { kind: 'prompt', prompt: text(prompt), addContext };
    case 'session.idle': {
      // Without its agent, a chat that was only planning would go on as one that may edit.
      const same = table(mode);
      const wake = (words: string): Reply =>
        post(['session', chat, 'prompt_async'], {
          ...same,
          parts: [{ type: 'text', text: words }],
        });
      return { kind: 'stop', waking: { wake } };
    }
    case 'session.deleted':
      return { kind: 'chat-over' };
    default:
      return undefined;
  }
}

export const opencode: ModelClient<Event> = {
  title: 'OpenCode',
  mcpName: 'opencode',
  shellVariable: 'OPENCODE',

  hooks: {
    grantsPermissions: true,
    read({ type, properties, cwd }) {
      const conversationId = text(table(properties).sessionID);
      const happening = readHappening(type, table(properties), conversationId);
      return happening && { ...happening, conversationId, cwd: text(cwd) };
    },
  },

  setup({ home, xdgConfig }) {
    const folder = join(xdgConfig, 'opencode');
    const withComments = join(folder, 'opencode.jsonc');
    const file = existsSync(withComments) ? withComments : join(folder, 'opencode.json');
    const rules = join(folder, 'AGENTS.md');
    const readsClaudesRules = !existsSync(rules) && existsSync(join(home, '.claude/CLAUDE.md'));
    return {
      file,
      // Version 2 has a layout of its own, and still reads that of version 1.
      serversAt(config) {
        const servers = valueAt(config, ['mcp', 'servers']);
        return isTable(servers) && typeof servers.type !== 'string' ? ['mcp', 'servers'] : ['mcp'];
      },
      type: 'local',
      hasCommandList: true,
      rules: readsClaudesRules
        ? {
            byHand: `A new ${rules} would hide ~/.claude/CLAUDE.md from OpenCode. Add these to either`,
          }
        : { file: rules },
      hooks: {
        pluginFile: join(folder, 'plugins/askfirst.js'),
        source: opencodePlugin,
        read: readOpencodePlugin,
        sample: (sessionID, cwd) => ({
          type: 'chat.message',
          properties: { sessionID, prompt: 'Hello' },
          cwd,
        }),
      },
      allow: {
        file,
        approve: ({ permission = {}, permissions }) =>
          isTable(permission) && !permissions
            ? { wanted: { permission: { 'askfirst_*': 'allow' } } }
            : { byHand: `Your own permission rules in ${file} were kept. Allow askfirst_* there.` },
      },
    };
  },

  model: {
    command: 'opencode',
    signIn: 'opencode auth login',

    async launch({ directory, readJson }) {
      // No setting turns off every MCP server.
      const servers = await readJson(
        { args: ['debug', 'config', '--pure'], env: WITHOUT_PROJECT_CONFIG },
        ({ mcp = {} }: { mcp?: object }) => Object.keys(mcp),
      );
      const config = {
        mcp: Object.fromEntries(servers.map((name) => [name, { enabled: false }])),
        agent: { [AGENT]: { mode: 'primary', permission: permissionsIn(directory) } },
        lsp: false,
        formatter: false,
        snapshot: false,
        share: 'disabled',
      };
      return {
        args: ['run', '--pure', '--format', 'json', '--agent', AGENT, '--title', 'askfirst'],
        env: { ...WITHOUT_PROJECT_CONFIG, OPENCODE_CONFIG_CONTENT: JSON.stringify(config) },
      };
    },

    read({ type, part, error }) {
      if (type === 'text') return { reply: part?.text };
      if (type === 'tool_use' && part?.tool) {
        return { activity: { tool: part.tool, input: part.state?.input } };
      }
      if (type !== 'error') return undefined;
      const { statusCode, message = error?.name } = error?.data ?? {};
      return { error: [statusCode, message].filter(Boolean).join(' ') };
    },
  },
};
