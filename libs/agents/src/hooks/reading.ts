// Reading a client's event. Whatever is not as expected leaves the client to its own dialog.
import type { AskedQuestion } from '@askfirst/protocol';
import { isTable, type Table } from '../setup/formats/format';
import type { ClientHooks, Happening, Reply } from './types';

/** For the status line of a terminal that shows nothing else while a hook waits. */
export const LOCKED_NOTICE = 'askfirst: while away is on, this waits in the inbox';

export class UnknownShape extends Error {}

function refuse(): never {
  throw new UnknownShape();
}

export function text(value: unknown): string {
  return typeof value === 'string' ? value : refuse();
}

export function optionalText(value: unknown): string | undefined {
  return value === undefined || value === null ? undefined : text(value);
}

export function table(value: unknown): Table {
  return isTable(value) ? value : refuse();
}

function list(value: unknown): unknown[] {
  return Array.isArray(value) ? value : refuse();
}

/** The list that each client's question tool takes, with small differences. */
export function readQuestions(questions: unknown): AskedQuestion[] {
  return list(questions).map((one) => {
    const { question, title, options, multiSelect, multiple, type } = table(one);
    const offered = list(options ?? []).map((option) => {
      if (typeof option === 'string') return { label: option };
      const { label, description, preview } = table(option);
      const lines = [optionalText(description), optionalText(preview)].filter(Boolean);
      return { label: text(label), description: lines.join('\n\n') || undefined };
    });
    const kind =
      type === 'yesno' ? 'confirm' : (multiSelect ?? multiple) === true ? 'multi' : undefined;
    return { text: text(question ?? title), kind, options: kind === 'confirm' ? [] : offered };
  });
}

/** Claude Code, Codex and Gemini CLI share the outline of their events and replies. */
export function withChat(read: (event: Table) => Happening | undefined): ClientHooks['read'] {
  return (event) => {
    const happening = read(event);
    return (
      happening && {
        ...happening,
        conversationId: text(event.session_id) || refuse(),
        cwd: text(event.cwd),
      }
    );
  };
}

export function specific(event: Table, fields: object): Reply {
  return { output: { hookSpecificOutput: { hookEventName: event.hook_event_name, ...fields } } };
}

export function addingContext(event: Table): (text: string) => Reply {
  return (additionalContext) => specific(event, { additionalContext });
}

/** Of the clients whose `PermissionRequest` can decide. */
export function deciding(event: Table): {
  allow(more?: object): Reply;
  refuse(message: string): Reply;
} {
  return {
    allow: (more) => specific(event, { decision: { behavior: 'allow', ...more } }),
    refuse: (message) => specific(event, { decision: { behavior: 'deny', message } }),
  };
}

/** The person's next prompt, as those three send it under this name. */
export function samplePrompt(name: string): (chat: string, cwd: string) => object {
  return (chat, cwd) => ({ hook_event_name: name, session_id: chat, cwd, prompt: 'Hello' });
}
