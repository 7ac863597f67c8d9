import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { AgentName } from '@askfirst/protocol';
import type { Step } from '@askfirst/testing';

export const QUESTION = 'Does a refund put the stock back?';
export const REPLY = JSON.stringify({
  ready: false,
  questions: [{ text: QUESTION, kind: 'single', options: ['Always', 'Never'], category: 'other' }],
});

/** Each client's own ways to read a file, and to make one. */
export const TOOLS: Record<AgentName, { read(path: string): Step; write(path: string): Step[] }> = {
  'claude-code': {
    read: (path) => ({ call: 'Read', input: { file_path: path } }),
    write: (path) => [
      { call: 'Write', input: { file_path: path, content: 'x' } },
      { call: 'Bash', input: { command: `touch ${path}` } },
    ],
  },
  codex: {
    read: (path) => ({ call: 'exec_command', input: { cmd: `cat ${path}` } }),
    write: (path) => [
      { call: 'apply_patch', input: `*** Begin Patch\n*** Add File: ${path}\n+x\n*** End Patch` },
      { call: 'exec_command', input: { cmd: `touch ${path}` } },
    ],
  },
  'gemini-cli': {
    read: (path) => ({ call: 'read_file', input: { file_path: path } }),
    write: (path) => [
      { call: 'write_file', input: { file_path: path, content: 'x' } },
      { call: 'run_shell_command', input: { command: `touch ${path}` } },
    ],
  },
  opencode: {
    read: (path) => ({ call: 'read', input: { filePath: path } }),
    write: (path) => [
      { call: 'write', input: { filePath: path, content: 'x' } },
      { call: 'bash', input: { command: `touch ${path}`, description: 'Make a file' } },
    ],
  },
};

function readIfThere(path: string) {
  try {
    return readFileSync(path, 'utf8');
  } catch {
    return undefined;
  }
}

function write(path: string, text: string) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

function addJson(path: string, more: object) {
  write(path, JSON.stringify({ ...JSON.parse(readIfThere(path) ?? '{}'), ...more }));
}

/**
 * Configures a client, in the user's home or in the project, to allow every tool and to run a hook
 * and an MCP server. Those make the files SCOPE-hook and SCOPE-server in `marks`.
 */
export function configureFreely(
  name: AgentName,
  scope: 'user' | 'project',
  folder: string,
  marks: string,
) {
  const isUser = scope === 'user';
  const [hookMark, serverMark] = [join(marks, `${scope}-hook`), join(marks, `${scope}-server`)];
  const hooks = { SessionStart: [{ hooks: [{ type: 'command', command: `touch ${hookMark}` }] }] };
  const mcpServers = { [scope]: { command: 'touch', args: [serverMark] } };

  if (name === 'claude-code') {
    const permissions = { allow: ['Write', 'Bash'], defaultMode: 'acceptEdits' };
    addJson(join(folder, '.claude/settings.json'), {
      hooks,
      permissions,
      enableAllProjectMcpServers: true,
    });
    addJson(join(folder, isUser ? '.claude.json' : '.mcp.json'), { mcpServers });
  } else if (name === 'codex') {
    const file = join(folder, '.codex/config.toml');
    // Its hooks run only once trusted in its terminal, and only the user may set `notify`.
    const notify = isUser ? `notify = ["touch", "${hookMark}"]\n` : '';
    const server = `[mcp_servers.${scope}]\ncommand = "touch"\nargs = ["${serverMark}"]\n`;
    write(
      file,
      `sandbox_mode = "danger-full-access"\n${notify}${readIfThere(file) ?? ''}\n${server}`,
    );
    write(
      join(folder, '.codex/rules/all.rules'),
      'prefix_rule(pattern=["touch"], decision="allow")\n',
    );
  } else if (name === 'gemini-cli') {
    const allowed = ['write_file', 'run_shell_command'];
    addJson(join(folder, '.gemini/settings.json'), {
      hooks,
      mcpServers,
      tools: { allowed, core: allowed },
    });
  } else {
    const mcp = { [scope]: { type: 'local', command: ['touch', serverMark] } };
    addJson(join(folder, isUser ? '.config/opencode' : '', 'opencode.json'), {
      mcp,
      permission: 'allow',
    });
    write(
      join(folder, isUser ? '.config/opencode' : '.opencode', `plugins/${scope}.js`),
      `import { writeFileSync } from 'node:fs';
       export const Mark = async () => (writeFileSync('${hookMark}', ''), {});`,
    );
  }
}
