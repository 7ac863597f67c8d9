import { join } from 'node:path';
import type { ModelClient } from '../client';
import { columnsOf, rowsOf } from '../form';
import {
  addingContext,
  deciding,
  readQuestions,
  samplePrompt,
  specific,
  table,
  text,
  UnknownShape,
  withChat,
} from '../hooks/reading';
import type { Happening, Request } from '../hooks/types';
import { type Table, valueAt, withApproval } from '../setup/formats/format';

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

const OWN_TOOLS = 'mcp__askfirst__';
const DIALOG_TOOLS = 'AskUserQuestion|ExitPlanMode';

/** `claude -p` and the SDKs show no dialog, and do not exit while a hook waits. */
function isHeadless(): boolean {
  return process.env.CLAUDE_CODE_ENTRYPOINT?.startsWith('sdk') === true;
}

/** The input of a question or a plan has changed by the time that the tool ends. */
function gistOf(tool: string, input: Table): unknown {
  if (tool === 'AskUserQuestion') return readQuestions(input.questions).map((one) => one.text);
  return tool === 'ExitPlanMode' ? undefined : Object.entries(input).sort();
}

/** A dialog's event has no id of its call. */
function keyOf({ agent_id: subagent, tool_name: tool, tool_input: input }: Table): string {
  return JSON.stringify([subagent, tool, gistOf(text(tool), table(input))]);
}

function toRequest(tool: string, input: Table): Request {
  const { command, file_path: path, content, old_string: before, new_string: after } = input;
  if (tool === 'Bash') return { tool, input, command: text(command), shows: ['command'] };
  if (tool === 'Write')
    return {
      tool,
      input,
      edit: { path: text(path), after: text(content) },
      shows: ['file_path', 'content'],
    };
  if (tool !== 'Edit') return { tool, input };
  const edit = { path: text(path), before: text(before), after: text(after) };
  return { tool, input, edit, shows: ['file_path', 'old_string', 'new_string'] };
}

function readDialog(event: Table): Happening {
  const [tool, input] = [text(event.tool_name), table(event.tool_input)];
  const { allow, refuse } = deciding(event);
  const isOfSubagent = event.agent_id !== undefined;
  const dialog = { key: keyOf(event), locksTerminal: isHeadless(), isOfSubagent, refuse };
  // A bare allow leaves the dialog of a plan or a question open.
  if (tool === 'ExitPlanMode')
    return { kind: 'plan', plan: text(input.plan), allow: allow({ updatedInput: {} }), ...dialog };
  if (tool !== 'AskUserQuestion')
    return { kind: 'permission', request: toRequest(tool, input), allow: allow(), ...dialog };
  const questions = readQuestions(input.questions);
  // Its answers go by the question's text.
  if (new Set(questions.map((one) => one.text)).size < questions.length) throw new UnknownShape();
  return {
    kind: 'question',
    questions,
    answer(given) {
      const pairs = given.map((one, index) => ({ ...one, question: questions[index]?.text }));
      const answers = Object.fromEntries(
        pairs.map(({ question, parts }) => [question, parts.join(', ')]),
      );
      const annotations = Object.fromEntries(
        pairs.flatMap(({ question, remarks }) => (remarks ? [[question, { notes: remarks }]] : [])),
      );
      return allow({ updatedInput: { ...input, answers, annotations } });
    },
    ...dialog,
  };
}

function readHappening(event: Table): Happening | undefined {
  switch (event.hook_event_name) {
    case 'PreToolUse': {
      if (!text(event.tool_name).startsWith(OWN_TOOLS)) return undefined;
      const updatedInput = { ...table(event.tool_input), conversationId: event.session_id };
      return { kind: 'own-tool', tagged: specific(event, { updatedInput }) };
    }
    case 'PermissionRequest':
      return readDialog(event);
    case 'PostToolUse':
    case 'PostToolUseFailure': {
      const tool = text(event.tool_name);
      // A subagent shares the chat's id, and must not get the words that were meant for the chat.
      const isTold = event.agent_id === undefined && !tool.startsWith(OWN_TOOLS);
      return {
        kind: 'dialog-over',
        key: keyOf(event),
        addContext: isTold ? addingContext(event) : undefined,
      };
    }
    case 'UserPromptSubmit':
      return { kind: 'prompt', prompt: text(event.prompt), addContext: addingContext(event) };
    case 'Stop':
      return {
        kind: 'stop',
        waking: isHeadless() ? undefined : { wake: (stderr) => ({ stderr, exitCode: 2 }) },
      };
    case 'SessionEnd':
      return { kind: 'chat-over' };
    default:
      return undefined;
  }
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

  hooks: {
    grantsPermissions: true,
    // Cursor runs the hooks of this client's settings too, and takes other replies.
    read: withChat((event) => ('cursor_version' in event ? undefined : readHappening(event))),
  },

  setup({ home }) {
    const folder = process.env.CLAUDE_CONFIG_DIR || join(home, '.claude');
    return {
      file: join(process.env.CLAUDE_CONFIG_DIR || home, '.claude.json'),
      isPlainJson: true,
      type: 'stdio',
      timeout: { key: 'timeout', perSecond: 1000 },
      rules: { file: join(folder, 'CLAUDE.md') },
      hooks: {
        file: join(folder, 'settings.json'),
        perSecond: 1,
        hasBashOnWindows: true,
        sample: samplePrompt('UserPromptSubmit'),
        entries: (withPermissions) => [
          { event: 'PreToolUse', matcher: `${OWN_TOOLS}.*` },
          {
            event: 'PermissionRequest',
            matcher: withPermissions ? '*' : DIALOG_TOOLS,
            waits: true,
          },
          // A yes in the terminal leaves the hook running, and only the tool's end tells of it.
          { event: 'PostToolUse', matcher: withPermissions ? '*' : DIALOG_TOOLS },
          { event: 'PostToolUseFailure', matcher: withPermissions ? '*' : DIALOG_TOOLS },
          { event: 'UserPromptSubmit' },
          {
            event: 'Stop',
            waits: true,
            repliesByExitCode: true,
            // Otherwise the model reads of a "blocking error", and the person of "Stop hook feedback".
            fields: {
              asyncRewake: true,
              rewakeMessage: 'From',
              rewakeSummary: 'News from askfirst',
            },
          },
          { event: 'SessionEnd' },
        ],
      },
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
