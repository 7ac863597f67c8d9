import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { ModelClient } from '../client';
import { isTable, valueAt } from '../setup/formats/format';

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

export const opencode: ModelClient<Event> = {
  title: 'OpenCode',
  mcpName: 'opencode',
  shellVariable: 'OPENCODE',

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
