import { type ClientMachine, type TerminalSession, type Turn, until } from '@askfirst/testing';

export const FORM_HINT = 'esc to cancel';

/** Codex may show the model's reply a moment before its form closes, and that form takes keys. */
export async function untilFormCloses(terminal: TerminalSession) {
  await until(() => !terminal.screen().includes(FORM_HINT), 'the form to close');
}

function unwrap(text: string): any {
  const start = text.indexOf('{');
  if (start < 0) return text;
  const value = JSON.parse(text.slice(start, text.lastIndexOf('}') + 1));
  return value.content ? unwrap(value.content[0].text) : value;
}

/** The newest tool result in a turn, out of whatever the client put round it. */
export function resultOf({ results }: Turn) {
  return unwrap(results.at(-1)!);
}

export function lastResult({ model }: ClientMachine) {
  return resultOf(model.turns.at(-1)!);
}
