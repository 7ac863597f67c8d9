import {
  AlreadyAnsweredError,
  answerText,
  AskfirstError,
  type InboxSession,
  type PersonAnswer,
  type Question,
} from '@askfirst/protocol';
import type { Sessions } from '@askfirst/sessions';
import { oneLine, printable } from '../output';
import { describeAnswer } from './describe';
import { renderMarkdown } from './markdown';
import { indent, paint } from './style';
import type { Terminal } from './terminal';

/** The question goes above the controls and scrolls with the screen, however long it is. */
export function printQuestion(
  terminal: Terminal,
  session: InboxSession,
  question: Question,
  label: string,
): void {
  const { id, text, details, why, recommended, options, kind } = question;
  const assumed = session.answers.find((one) => one.questionId === id && one.source === 'assumed');
  const isUnlisted =
    recommended !== undefined && kind !== 'confirm' && !options.includes(recommended);
  const asides = [
    why,
    assumed && `The agent went on with: ${answerText(assumed.answer ?? '')}`,
    !assumed && isUnlisted && `Recommended: ${recommended}`,
  ].flatMap((aside) => (aside ? paint('dim', printable(aside)) : []));
  const heading = text.includes('\n') ? renderMarkdown(text) : paint('bold', renderMarkdown(text));
  const below = [...(details ? [`\n${renderMarkdown(details)}\n`] : []), ...asides];
  terminal.print(
    [`\n${paint('cyan', label)} ${heading}`, ...below.map((part) => indent(part))].join('\n'),
  );
}

export function printNotice(terminal: Terminal, notice: string): void {
  terminal.print(paint('yellow', `  ${printable(notice)}`));
}

/** Stores an answer and echoes it. Resolves to false if it was refused for a reason that may pass. */
export async function recordAnswer(
  terminal: Terminal,
  sessions: Sessions,
  sessionId: string,
  answer: PersonAnswer,
  person?: { mayRevise: boolean },
): Promise<boolean> {
  try {
    const { warnings } = await sessions.answerAsPerson({ sessionId, answers: [answer] }, person);
    terminal.print(`  ${paint('green', '✔')} ${describeAnswer(answer)}`);
    warnings.forEach((warning) => printNotice(terminal, warning));
    return true;
  } catch (error) {
    if (!(error instanceof AskfirstError)) throw error;
    const winners =
      error instanceof AlreadyAnsweredError
        ? `: ${error.answers.map(describeAnswer).join('; ')}`
        : '';
    printNotice(terminal, `Not recorded. ${oneLine(error.message, 200)}${winners}`);
    return ['already_answered', 'session_closed', 'not_found'].includes(error.code);
  }
}
