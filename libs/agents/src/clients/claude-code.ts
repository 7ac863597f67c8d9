import { join } from 'node:path';
import type { ModelClient } from '../client';
import { columnsOf, rowsOf } from '../form';
import { valueAt, withApproval } from '../setup/formats/format';

interface Event {
  type?: string;
  is_error?: boolean;
  result?: string;
  errors?: string[];
  message?: { content?: { type: string; name: string; input: unknown }[] };
}

/** A field's texts get one line each, and are escaped if they have quotes or unusual spacing. */
function fitsLine(text: string, columns: number): boolean {
  return columnsOf(text) <= columns && !/["\\\t\n]|^ | $| {2}/.test(text);
}

export const claudeCode: ModelClient<Event> = {
  title: 'Claude Code',
  mcpName: 'claude-code',
  // Not CLAUDECODE, which a person's own terminal in an IDE may have too.
  shellVariable: 'CLAUDE_CODE_CHILD_SESSION',

  form: {
    fallsBack: true,
    holdsTurn: false,
    startsUnset: true,
    sendsOnDigit: false,
    showsLists: true,
    showsWhole: ({ message, fields }) =>
      rowsOf(message, 73) <= 4 &&
      fields.every(
        ({ title, description = '', choices = [] }) =>
          fitsLine(title, 48) &&
          fitsLine(description, 46) &&
          choices.every((choice) => fitsLine(choice, 42)),
      ),
  },

  setup({ home }) {
    const folder = process.env.CLAUDE_CONFIG_DIR || join(home, '.claude');
    return {
      file: join(process.env.CLAUDE_CONFIG_DIR || home, '.claude.json'),
      isPlainJson: true,
      type: 'stdio',
      timeout: { key: 'timeout', perSecond: 1000 },
      rules: { file: join(folder, 'CLAUDE.md') },
      allow: {
        file: join(folder, 'settings.json'),
        approve(current) {
          const allow = withApproval(valueAt(current, ['permissions', 'allow']), 'mcp__askfirst');
          return { wanted: { permissions: { allow } } };
        },
      },
    };
  },

  model: {
    command: 'claude',
    signIn: 'claude auth login',

    launch: ({ directory }) => ({
      args: [
        ...['--print', '--output-format', 'stream-json', '--verbose', '--no-session-persistence'],
        // The user's settings stay, because they may say how to sign in. Safe mode drops their hooks.
        ...['--safe-mode', '--strict-mcp-config', '--setting-sources', 'user'],
        ...['--permission-mode', 'dontAsk'],
        // A rule for Read holds for Grep and Glob too.
        ...['--disallowedTools', 'Read(//**/*.env)', 'Read(//**/*.env.*)'],
        ...(directory ? ['--tools', 'Read,Grep,Glob', '--add-dir', directory] : ['--tools', '']),
      ],
      env: {
        // Otherwise an @path in the task is replaced by that file.
        CLAUDE_CODE_DISABLE_ATTACHMENTS: '1',
        // Otherwise it tries a rejected key for minutes.
        CLAUDE_CODE_MAX_RETRIES: '2',
      },
    }),

    read(event) {
      if (event.type === 'result') {
        const { is_error: isError, result, errors } = event;
        return isError ? { error: result ?? errors?.join(' ') } : { reply: result };
      }
      if (event.type !== 'assistant') return undefined;
      const call = event.message?.content?.find(({ type }) => type === 'tool_use');
      return call && { activity: { tool: call.name, input: call.input } };
    },
  },
};
