// Which buttons a card has.
import type { Question, Session } from '@askfirst/protocol';
import { oneLine } from '@askfirst/text';
import type { Button } from './actions';
import type { Draft } from './records';
import type { ChatService } from './service';

const LABEL_CHARACTERS = 30;

/** With its number, since two options may differ only past the cut. */
export function optionLabel(option: string, index: number, length = LABEL_CHARACTERS): string {
  return `${index + 1}. ${oneLine(option, length)}`;
}

function optionButtons(
  { kind, options }: Question,
  { ticked = [], page = 0 }: Draft,
  { optionButtons: most, hasForms }: ChatService,
): Button[] {
  const isMulti = kind === 'multi';
  if (hasForms && (isMulti || options.length > most)) return [];
  const all = options.map((option, index): Button => {
    const label = optionLabel(option, index);
    if (!isMulti) return { group: 'option', verb: 'choose', index, label };
    return ticked.includes(index)
      ? { group: 'option', verb: 'untick', index, label: `☑ ${label}` }
      : { group: 'option', verb: 'tick', index, label: `☐ ${label}` };
  });
  const buttons = all.slice(page * most, (page + 1) * most);
  const pages = Math.ceil(all.length / most);
  if (pages > 1)
    buttons.push({
      group: 'answer',
      verb: 'page',
      index: (page + 1) % pages,
      label: 'More options',
    });
  if (isMulti && all.length > 0) buttons.push({ group: 'answer', verb: 'send', label: 'Send' });
  return buttons;
}

/** `question` is as it may be shown. Without `mayAnswer`, no button agrees to anything. */
export function buttonsFor(
  session: Session,
  question: Question,
  { mayAnswer, draft }: { mayAnswer: boolean; draft: Draft },
  service: ChatService,
): Button[] {
  const isConfirm = question.kind === 'confirm';
  const choices = mayAnswer && !isConfirm ? optionButtons(question, draft, service) : [];
  const answerLabel = isConfirm
    ? 'Answer with a note…'
    : choices.length === 0
      ? 'Answer…'
      : service.hasForms
        ? 'Own words or a note…'
        : 'Own words…';
  const offered: [boolean, Button][] = [
    [mayAnswer && isConfirm, { group: 'answer', verb: 'yes', label: 'Yes' }],
    [isConfirm, { group: 'answer', verb: 'no', label: 'No' }],
    [
      mayAnswer && (service.hasForms || !isConfirm),
      { group: 'words', verb: 'answer', label: answerLabel },
    ],
    [!service.hasForms, { group: 'words', verb: 'note', label: 'Add a note…' }],
    [true, { group: 'words', verb: 'message', label: 'Ask back…' }],
    [true, { group: 'pass', verb: 'skip', label: 'Skip' }],
    [
      mayAnswer && !isConfirm && !session.isReport,
      { group: 'pass', verb: 'delegate', label: 'You decide' },
    ],
    [
      true,
      {
        group: 'pass',
        verb: 'decline',
        label: session.questions.length > 1 ? 'Decline all' : 'Decline',
      },
    ],
  ];
  return [...choices, ...offered.flatMap(([isOffered, button]) => (isOffered ? [button] : []))];
}
