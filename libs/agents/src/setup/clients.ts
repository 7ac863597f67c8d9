import { existsSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { type Format, isTable, type Path, type Table, valueAt } from './formats/format';
import { json } from './formats/json';
import { toml } from './formats/toml';

/** What the user is told to do where setup has no file to edit. */
interface ByHand {
  byHand: string;
}

/** A JSON file that holds approvals, and what it should hold given what it does. */
interface ApprovalFile {
  file: string;
  approve(current: Table): { wanted: Table; note?: string } | ByHand;
}

/** How a client writes a server's entry. */
export interface Dialect {
  title: string;
  format: Format;
  serversAt(config: Table): Path;
  type?: string;
  /** `command` is a list that includes the arguments, and `env` is called `environment`. */
  hasCommandList?: boolean;
  /** The entry's limit on a tool call. */
  timeout?: { key: string; perSecond: number };
}

export interface Client extends Dialect {
  name: string;
  file: string;
  /** Its docs show neither comments nor trailing commas. */
  isPlainJson?: boolean;
  /** Said after every setup. */
  caveat?: string;
  /** A file that holds the rules; `preamble` starts a new one. */
  rules: { file: string; preamble?: string } | ByHand;
  allow: { inEntry: Table } | ApprovalFile | ByHand;
}

const { env, platform } = process;
const home = homedir();
const xdgConfig = env.XDG_CONFIG_HOME || join(home, '.config');
const applications =
  platform === 'win32'
    ? env.APPDATA || join(home, 'AppData/Roaming')
    : platform === 'darwin'
      ? join(home, 'Library/Application Support')
      : xdgConfig;

function withItem(list: unknown, item: string): unknown[] {
  const items = list ?? [];
  if (!Array.isArray(items)) throw new Error('its approvals should be a list, and are not');
  return items.includes(item) ? items : [...items, item];
}

/** The form that most clients share. */
export const ANY_CLIENT: Dialect = {
  title: 'your client',
  format: json,
  serversAt: () => ['mcpServers'],
};

function claudeCode(): Client {
  const folder = env.CLAUDE_CONFIG_DIR || join(home, '.claude');
  return {
    ...ANY_CLIENT,
    name: 'claude-code',
    title: 'Claude Code',
    file: join(env.CLAUDE_CONFIG_DIR || home, '.claude.json'),
    isPlainJson: true,
    type: 'stdio',
    timeout: { key: 'timeout', perSecond: 1000 },
    rules: { file: join(folder, 'CLAUDE.md') },
    allow: {
      file: join(folder, 'settings.json'),
      approve(current) {
        const allow = withItem(valueAt(current, ['permissions', 'allow']), 'mcp__askfirst');
        return { wanted: { permissions: { allow } } };
      },
    },
  };
}

function claudeDesktop(): Client {
  return {
    ...ANY_CLIENT,
    name: 'claude-desktop',
    title: 'Claude Desktop',
    file: join(applications, 'Claude/claude_desktop_config.json'),
    isPlainJson: true,
    rules: {
      byHand: "Claude Desktop has no rules file. Paste these into a project's instructions",
    },
    allow: { byHand: 'Claude Desktop has no file for approvals. Allow each tool when it asks.' },
  };
}

function cursor(): Client {
  return {
    ...ANY_CLIENT,
    name: 'cursor',
    title: 'Cursor',
    file: join(home, '.cursor/mcp.json'),
    rules: { byHand: 'Cursor keeps user rules in its settings. Paste these under Rules there' },
    allow: {
      file: join(home, '.cursor/permissions.json'),
      approve: ({ mcpAllowlist }) => ({
        wanted: { mcpAllowlist: withItem(mcpAllowlist, 'askfirst:*') },
        note: mcpAllowlist
          ? undefined
          : "mcpAllowlist in permissions.json replaces the MCP allowlist in Cursor's settings. Copy any entries that you have there into the file.",
      }),
    },
  };
}

function vsCode(): Client {
  return {
    name: 'vscode',
    title: 'VS Code',
    file: join(applications, 'Code/User/mcp.json'),
    format: json,
    serversAt: () => ['servers'],
    type: 'stdio',
    rules: {
      file: join(home, '.copilot/instructions/askfirst.instructions.md'),
      preamble: "---\napplyTo: '**'\n---",
    },
    allow: {
      byHand: "VS Code has no setting that approves one server's tools. Allow them when it asks.",
    },
  };
}

function codex(): Client {
  const folder = env.CODEX_HOME || join(home, '.codex');
  const override = join(folder, 'AGENTS.override.md');
  const isOverridden = existsSync(override) && statSync(override).size > 0;
  return {
    name: 'codex',
    title: 'Codex',
    file: join(folder, 'config.toml'),
    format: toml,
    serversAt: () => ['mcp_servers'],
    timeout: { key: 'tool_timeout_sec', perSecond: 1 },
    rules: { file: isOverridden ? override : join(folder, 'AGENTS.md') },
    allow: { inEntry: { default_tools_approval_mode: 'approve' } },
  };
}

function geminiCli(): Client {
  const folder = join(env.GEMINI_CLI_HOME || home, '.gemini');
  return {
    ...ANY_CLIENT,
    name: 'gemini-cli',
    title: 'Gemini CLI',
    file: join(folder, 'settings.json'),
    timeout: { key: 'timeout', perSecond: 1000 },
    rules: { file: join(folder, 'GEMINI.md') },
    allow: { inEntry: { trust: true } },
  };
}

function windsurf(): Client {
  const folder = join(home, '.codeium/windsurf');
  return {
    ...ANY_CLIENT,
    name: 'windsurf',
    title: 'Windsurf',
    file: join(folder, 'mcp_config.json'),
    caveat: "This file is for the Cascade agent. For Devin Desktop's other agents, use --print.",
    rules: { file: join(folder, 'memories/global_rules.md') },
    allow: { byHand: 'Windsurf documents no setting for approvals, so none was made.' },
  };
}

function opencode(): Client {
  const folder = join(xdgConfig, 'opencode');
  const withComments = join(folder, 'opencode.jsonc');
  const file = existsSync(withComments) ? withComments : join(folder, 'opencode.json');
  const rules = join(folder, 'AGENTS.md');
  const readsClaudesRules = !existsSync(rules) && existsSync(join(home, '.claude/CLAUDE.md'));
  return {
    name: 'opencode',
    title: 'opencode',
    file,
    format: json,
    // Version 2 has a layout of its own, and still reads that of version 1.
    serversAt(config) {
      const servers = valueAt(config, ['mcp', 'servers']);
      return isTable(servers) && typeof servers.type !== 'string' ? ['mcp', 'servers'] : ['mcp'];
    },
    type: 'local',
    hasCommandList: true,
    rules: readsClaudesRules
      ? {
          byHand: `A new ${rules} would hide ~/.claude/CLAUDE.md from opencode. Add these to either`,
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
}

/** Each client's user-level configuration on this machine. `docs/setup.md` gives the sources. */
export function listClients(): Client[] {
  return [claudeCode, claudeDesktop, cursor, vsCode, codex, geminiCli, windsurf, opencode].map(
    (describe) => describe(),
  );
}
