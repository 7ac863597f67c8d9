import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { ModelClient } from '../client';
import { type FormText, rowsOf } from '../form';
import {
  addingContext,
  deciding,
  LOCKED_NOTICE,
  readQuestions,
  samplePrompt,
  specific,
  table,
  text,
  withChat,
} from '../hooks/reading';
import type { Happening, Reply, Request } from '../hooks/types';
import type { Table } from '../setup/formats/format';

interface Event {
  type?: string;
  message?: string;
  error?: { message?: string };
  item?: { type?: string; text?: string; command?: string };
}

const FEATURES_OFF = [
  'apps',
  'browser_use',
  'computer_use',
  'goals',
  'hooks',
  'image_generation',
  'memories',
  'plugins',
  'sleep_tool',
  'unbounded_connection_retries',
  'view_image',
];

/** `--disable` would refuse a feature that another version of Codex lacks; this form does not. */
function withSettings(...settings: string[]): string[] {
  return [...FEATURES_OFF.map((name) => `features.${name}=false`), ...settings].flatMap(
    (setting) => ['--config', setting],
  );
}

/** It shows one field at a time, under the message, and drops the text that the screen can't hold. */
function showsWhole({ message, fields }: FormText): boolean {
  const messageRows = rowsOf(message, 75);
  return fields.every(
    ({ name, title, description = '', choices = [] }, index) =>
      messageRows + rowsOf(`${title}\n${description}`, 75) <= 12 &&
      choices.every((choice) => rowsOf(choice, 68) <= 3) &&
      // It sorts fields by name, which would put q10 between q1 and q1's own words.
      name > (fields[index - 1]?.name ?? ''),
  );
}

const LOCKING = { waits: true, fields: { statusMessage: LOCKED_NOTICE } };

function toRequest(tool: string, input: Table): Request {
  if (tool === 'Bash') return { tool, input, command: text(input.command), shows: ['command'] };
  return tool === 'apply_patch'
    ? { tool, input, diff: text(input.command), shows: ['command'] }
    : { tool, input };
}

function readHappening(event: Table): Happening | undefined {
  const { hook_event_name: name, tool_name: tool, tool_input: input } = event;
  const dialog = { key: '', locksTerminal: true };
  if (name === 'PreToolUse' && tool === 'request_user_input_async') {
    return { kind: 'passing-question', questions: readQuestions(table(input).questions) };
  }
  if (name === 'PreToolUse' && tool === 'request_user_input') {
    // Codex appends ". Tool: NAME", which would read as part of the person's last words.
    const refuse = (reason: string): Reply =>
      specific(event, {
        permissionDecision: 'deny',
        permissionDecisionReason: `${reason}\n\nEnd of askfirst's reply`,
      });
    return {
      kind: 'question',
      questions: readQuestions(table(input).questions),
      refuse,
      ...dialog,
    };
  }
  if (name === 'PermissionRequest') {
    const { allow, refuse } = deciding(event);
    return {
      kind: 'permission',
      request: toRequest(text(tool), table(input)),
      allow: allow(),
      refuse,
      ...dialog,
    };
  }
  // A subagent shares the chat's id, and must not get the words that were meant for the chat.
  if (name === 'UserPromptSubmit' && event.agent_id === undefined)
    return { kind: 'prompt', prompt: text(event.prompt), addContext: addingContext(event) };
  // Not at /clear or when the terminal closes, but a minute later.
  if (name === 'SessionEnd') return { kind: 'chat-over' };
  if (name !== 'Stop') return undefined;
  const wake = (message: string): Reply => ({
    run: ['codex', 'queue', `--thread=${text(event.session_id)}`, `--message=${message}`],
  });
  // The turn would run even after its terminal has closed.
  return { kind: 'stop', waking: { onlyIfAway: true, wake } };
}

/** Codex reads files through its shell, so its own sandbox is what keeps it from writing. */
export const codex: ModelClient<Event> = {
  title: 'Codex',
  mcpName: 'codex-mcp-client',
  conversationKey: 'threadId',
  // When its model ends the turn while a call waits.
  dropsResults: true,
  shellVariable: 'CODEX_THREAD_ID',
  form: {
    fallsBack: true,
    holdsTurn: true,
    startsUnset: false,
    sendsOnDigit: true,
    showsLists: false,
    showsWhole,
  },

  hooks: {
    grantsPermissions: true,
    read: withChat(readHappening),
  },

  setup({ home }) {
    const folder = process.env.CODEX_HOME || join(home, '.codex');
    const override = join(folder, 'AGENTS.override.md');
    const isOverridden = existsSync(override) && statSync(override).size > 0;
    return {
      file: join(folder, 'config.toml'),
      format: 'toml',
      serversAt: () => ['mcp_servers'],
      timeout: { key: 'tool_timeout_sec', perSecond: 1 },
      rules: { file: isOverridden ? override : join(folder, 'AGENTS.md') },
      hooks: {
        file: join(folder, 'hooks.json'),
        perSecond: 1,
        sample: samplePrompt('UserPromptSubmit'),
        entries: (withPermissions) => [
          {
            event: 'PreToolUse',
            matcher: 'request_user_input|request_user_input_async',
            ...LOCKING,
          },
          ...(withPermissions ? [{ event: 'PermissionRequest', ...LOCKING }] : []),
          { event: 'UserPromptSubmit' },
          { event: 'Stop', waits: true, fields: { async: true } },
          // It warns at each start of a longer limit for this event.
          { event: 'SessionEnd', fields: { timeout: 3 } },
        ],
        caveat:
          'Codex asks you to trust each hook when it next starts in a terminal, and skips them until then.',
      },
      allow: { inEntry: { default_tools_approval_mode: 'approve' } },
    };
  },

  model: {
    command: 'codex',
    signIn: 'codex login',

    async launch({ directory, readJson }) {
      // No setting turns off every MCP server, short of dropping the user's provider too.
      const servers = await readJson(
        { args: ['mcp', 'list', '--json', ...withSettings()] },
        (list: { name: string }[]) => list.map(({ name }) => name),
      );
      const serversOff = servers.map((name) => `${JSON.stringify(name)}={enabled=false}`);
      return {
        args: [
          ...['exec', '--json', '--ephemeral', '--skip-git-repo-check'],
          // A command that one of the user's rules allows would run outside the sandbox.
          ...['--sandbox', 'read-only', '--ignore-rules'],
          ...withSettings(
            `mcp_servers={${serversOff.join(',')}}`,
            `features.shell_tool=${directory !== undefined}`,
            'approval_policy="never"',
            'agents.enabled=false',
            'web_search="disabled"',
            'notify=[]',
          ),
          '-',
        ],
      };
    },

    read({ type, item, error, message }) {
      if (type === 'turn.failed' || type === 'error') return { error: error?.message ?? message };
      if (type === 'item.completed' && item?.type === 'agent_message') return { reply: item.text };
      if (type === 'item.started' && item?.command) {
        return { activity: { tool: 'Run', input: item.command } };
      }
      return undefined;
    },
  },
};
