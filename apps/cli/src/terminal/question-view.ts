import {
  isBlank,
  LIMITS,
  optionDescription,
  type PersonAnswer,
  type Question,
} from '@askfirst/protocol';
import { choicesOf, readTypedAnswer } from '@askfirst/sessions';
import { oneLine } from '../output';
import { paint } from './style';
import type { Input, View } from './terminal';
import { TextField } from './text-field';

const ACTION_LABELS = {
  blank: 'Send an empty reply',
  delegate: 'You decide',
  skip: 'Skip',
  back: 'Back',
  postpone: 'Later',
  decline: 'Decline',
} as const;

export type Action = keyof typeof ACTION_LABELS;
export type Reply =
  | { answer: PersonAnswer }
  | { action: 'back' | 'postpone' }
  | { action: 'decline'; reason: string };

export interface Offer {
  actions: Action[];
  mayRemember: boolean;
  /** Enter alone then chooses. Never for a question that can appear under someone's fingers. */
  preselects: boolean;
}

type Row = { option: string } | { action: Action } | 'text' | 'remember';

/** Lines of the screen that are not for options. */
const RESERVED_LINES = 14;

/** The controls of one question: options, the person's own words, and the ways not to answer. */
export class QuestionView implements View<Reply> {
  private readonly field = new TextField();
  private readonly choices: readonly string[];
  private readonly rows: Row[];
  private readonly ticked = new Set<string>();
  private cursor: number;
  private remembers = false;
  private complaint = '';

  constructor(
    private readonly question: Question,
    private readonly offer: Offer,
  ) {
    this.choices = choicesOf(question);
    const isConfirm = question.kind === 'confirm';
    this.rows = [
      ...this.choices.map((option) => ({ option })),
      'text',
      ...(offer.mayRemember ? (['remember'] as const) : []),
      ...offer.actions
        .filter((one) => !isConfirm || one !== 'delegate')
        .map((action) => ({ action })),
    ];
    const recommended = Math.max(this.choices.indexOf(question.recommended ?? ''), 0);
    this.cursor = offer.preselects && !isConfirm ? recommended : this.choices.length;
  }

  get draft(): string {
    return this.field.text;
  }

  handle(input: Input): Reply | undefined {
    this.complaint = '';
    const row = this.rows[this.cursor] ?? 'text';
    if ('key' in input && input.key === 'enter') return this.submit(row);
    if ('key' in input && (input.key === 'up' || input.key === 'down')) {
      this.cursor =
        (this.cursor + (input.key === 'up' ? -1 : 1) + this.rows.length) % this.rows.length;
    } else if (!('text' in input && input.text === ' ' && !input.isPasted && this.toggle(row))) {
      // On Decline, typing gives the reason.
      const staysOnRow = typeof row === 'object' && 'action' in row && row.action === 'decline';
      if (!staysOnRow) this.cursor = this.choices.length;
      this.field.edit(input);
    }
    return undefined;
  }

  render({ columns, rows }: { columns: number; rows: number }): string {
    const count = this.choices.length;
    const room = Math.max(rows - RESERVED_LINES, 3);
    const centre = this.cursor < count ? this.cursor : 0;
    const first = Math.max(Math.min(centre - Math.floor(room / 2), count - room), 0);
    const hidden = (how: number): string[] => (how > 0 ? [paint('dim', `    … ${how} more`)] : []);
    const lines = this.rows.map((row, index) => this.renderRow(row, index, columns));
    return [
      ...hidden(first),
      ...lines.slice(first, Math.min(first + room, count)),
      ...hidden(count - first - room),
      ...lines.slice(count),
      this.complaint ? paint('yellow', `  ${this.complaint}`) : paint('dim', `  ${this.hint()}`),
    ].join('\n');
  }

  private hint(): string {
    const row = this.rows[this.cursor];
    if (typeof row === 'object' && 'action' in row && row.action === 'decline') {
      return 'Type a reason if you like · Enter declines all that is open here';
    }
    const isNote =
      typeof row === 'object' && this.question.kind !== 'multi' && !isBlank(this.draft);
    if (isNote) return 'Enter sends this, with your text as a note';
    const ticks = this.question.kind === 'multi' ? ' · Space ticks' : '';
    return `↑↓ move${ticks} · Enter sends · Ctrl+J new line · Ctrl+C quits`;
  }

  private renderRow(row: Row, index: number, columns: number): string {
    const hasFocus = index === this.cursor;
    const line = (text: string, aside = ''): string =>
      (hasFocus ? paint('cyan', `❯ ${text}`) : `  ${text}`) + paint('dim', aside);
    const box = (isTicked: boolean): string => (isTicked ? '[x] ' : '[ ] ');

    if (row === 'remember') return line(`${box(this.remembers)}Remember for this project`);
    if (row === 'text') {
      const isConfirm = this.question.kind === 'confirm';
      const placeholder = isConfirm
        ? 'Type yes or no'
        : this.choices.length > 0
          ? 'Type a number, or your own words'
          : 'Type your answer';
      const text = this.field.render(columns, hasFocus).join('\n    ');
      return line('› ') + text + (this.draft === '' ? paint('dim', placeholder) : '');
    }
    if ('action' in row)
      return hasFocus ? line(ACTION_LABELS[row.action]) : line('', ACTION_LABELS[row.action]);

    const { option } = row;
    const description = optionDescription(this.question, option);
    // The option in focus shows whole, however long.
    const length = hasFocus ? 4 * columns : columns - 24;
    const label = oneLine(option, length);
    const spare = length - label.length;
    return line(
      `${this.question.kind === 'multi' ? box(this.ticked.has(option)) : ''}${index + 1}. ${label}`,
      (option === this.question.recommended ? ' (recommended)' : '') +
        (description && spare > 10 ? ` · ${oneLine(description, spare)}` : ''),
    );
  }

  /** Whether the row is one that can be ticked. */
  private toggle(row: Row): boolean {
    if (row === 'remember') this.remembers = !this.remembers;
    else if (typeof row === 'object' && 'option' in row && this.question.kind === 'multi') {
      if (!this.ticked.delete(row.option)) this.ticked.add(row.option);
    } else return false;
    return true;
  }

  private submit(row: Row): Reply | undefined {
    if (row === 'remember') return void this.toggle(row);
    if ([...this.draft].length > LIMITS.answerCharacters) {
      return this.complain(
        `That is over the limit of ${LIMITS.answerCharacters.toLocaleString('en-US')} characters.`,
      );
    }
    const words = isBlank(this.draft) ? undefined : this.draft;
    if (typeof row === 'object' && 'action' in row) return this.act(row.action, words);

    const option = row === 'text' ? undefined : row.option;
    if (this.question.kind === 'multi') {
      const isChosen = (one: string): boolean =>
        this.ticked.size > 0 ? this.ticked.has(one) : one === option;
      const typed = words === undefined ? [] : readTypedAnswer(this.question, words);
      const all = [...new Set([this.choices.filter(isChosen), typed].flat())];
      if (all.length > 0) return this.answer({ answer: all });
    } else if (option !== undefined) {
      return this.answer({ answer: option, note: words });
    } else if (words !== undefined) {
      const answer = readTypedAnswer(this.question, words);
      const isValid = this.question.kind !== 'confirm' || this.choices.includes(String(answer));
      return isValid ? this.answer({ answer }) : this.complain('This one takes yes or no.');
    }
    return this.offer.preselects
      ? this.act('skip')
      : this.complain('Type an answer, or choose with ↑↓.');
  }

  private act(action: Action, words?: string): Reply {
    if (action === 'decline') return { action, reason: words ?? '' };
    if (action === 'back' || action === 'postpone') return { action };
    const answer = action === 'blank' ? '' : null;
    return this.answer({ answer, delegated: action === 'delegate', note: words });
  }

  private answer(given: Omit<PersonAnswer, 'questionId'>): Reply {
    return { answer: { questionId: this.question.id, ...given, remember: this.remembers } };
  }

  private complain(complaint: string): undefined {
    this.complaint = complaint;
    return undefined;
  }
}
