// What the page and the terminal say of a card that stands for a client's own dialog.
import type { Answer } from './answer';
import type { DialogKind } from './dialog';
import type { InboxSession } from './inbox';
import type { Question } from './question';

export const DIALOG_NAMES: Record<DialogKind, string> = {
  question: 'Question',
  plan: 'Plan',
  permission: 'Permission',
};

export const MOVED_ON = 'The agent has moved on, or was answered in its terminal.';

export const WORDS_STAY_BEHIND =
  'What you wrote cannot go to the terminal. Send it with an answer, or remove it first.';

/** A hook waits for it. Skip then hands the dialog back, and a message ends the card. */
export function isHeldDialog({ dialog, waiting }: InboxSession): boolean {
  return dialog !== undefined && waiting !== undefined;
}

/** Skips that say nothing else, which leave a dialog to its terminal. */
export function areBareSkips(answers: Answer[]): boolean {
  return answers.every(
    (one) => one.answer === null && !(one.delegated || one.note || one.comments || one.images),
  );
}

export function isHandedBack({ dialog, status, answers }: InboxSession): boolean {
  return dialog !== undefined && status === 'answered' && areBareSkips(answers);
}

const SHORT_LINES = 40;
const SHORT_CHARACTERS = 3000;
/** Enough white space to pass for the end of a command. */
const GAP = /\s{80}|(?:\n[^\S\n]*){6}/;

/** For a permission whose end may be out of sight. */
export function lengthWarning({ permission, details = '' }: Question): string | undefined {
  if (!permission) return undefined;
  if (GAP.test(details)) return 'This goes on after a stretch of blank space. Read it to its end.';
  const isLong = details.length > SHORT_CHARACTERS || details.split('\n').length > SHORT_LINES;
  return isLong ? 'This is long, and all of it counts. Read it to its end.' : undefined;
}
