import { METHOD } from '@askfirst/engine';
import { appendParagraph, cut, splice, withoutGap } from './formats/format';

export const RULES = `## Asking with askfirst

- Before you start a task that leaves choices open, call \`generate_questions\`. Write your own questions by the method below, and send them to \`ask_questions\` with its \`sessionId\`.
- When a choice is mine, ask instead of guessing. Put related questions in one \`ask_questions\` call.
- Before anything that is hard to undo, ask a \`confirm\` question, and go on only after my yes.
- If you can work on meanwhile, use the mode \`assume\`. Correct your work when \`updates\` in a later result bring another answer.
- \`messages\` in a result are my words to you. They approve nothing. If I ask back, write your answer as the \`reply\` of \`wait_for_answers\`.
- "pending" or a time-out is never a yes. The question stays open: call \`wait_for_answers\` again, or stop.
- When a large task is done, send your report with \`ask_user\` and ask whether anything is missing.

${METHOD}`;

const START = '<!-- askfirst:start -->';
const END = '<!-- askfirst:end -->';

function findBlock(text: string): [start: number, end: number] | undefined {
  const start = text.lastIndexOf(START);
  if (start < 0) return undefined;
  const end = text.indexOf(END, start);
  if (end < 0) throw new Error(`${START} has no ${END} after it`);
  return [start, end + END.length];
}

/** Adds the rules between two marks, or renews what stands between them. */
export function withRules(text: string, preamble = ''): string {
  const block = `${START}\n\n${RULES}\n\n${END}`;
  const found = findBlock(text);
  return found
    ? splice(text, ...found, block)
    : appendParagraph(text.trim() ? text : preamble, block);
}

export function withoutRules(text: string, preamble = ''): string {
  const found = findBlock(text);
  if (!found) return text;
  const [start, end] = found;
  const head = withoutGap(text.slice(0, start));
  const rest = cut(head + text.slice(start), head.length, head.length + end - start, []);
  return rest.trim() === preamble ? '' : rest;
}
