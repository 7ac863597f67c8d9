import { type Question, recommendedOptions } from '@askfirst/protocol';
import { oneLine, visible } from '@askfirst/text';
import type { Card } from '../state/card';
import {
  focusedRow,
  isApproval,
  namedOptions,
  type Row,
  takesReason,
  textRow,
} from '../state/form';
import { paint } from '../style';
import type { Size } from '../terminal';
import { headOf, type Remark } from '../thread';
import { describeOption } from './body';
import { box, controlLines, pointer } from './controls';
import { pickerLines } from './picker';
import { wrap } from './wrap';

const LEAST_BODY_LINES = 7;

/** What may change while a card shows. */
export interface Surroundings {
  header: string;
  thread: Remark[];
  footer: string;
}

function remarkLines(remark: Remark, columns: number): string[] {
  const head = paint(remark.receipt ? 'dim' : 'magenta', headOf(remark));
  return wrap(`${head} ${remark.text}`, columns, '  ', 4);
}

/** What never changes on a card, wrapped to one size of screen. */
interface Wrapped {
  size: Size;
  body: string[];
  options: string[][];
}

function wrapCard(body: string, question: Question, rows: Row[], size: Size): Wrapped {
  const { columns } = size;
  const recommended = recommendedOptions(question);
  const margin = question.kind === 'multi' ? 6 : 2;
  const whole = rows.slice(0, textRow(rows)).map((row, index) => {
    if (row.kind === 'change') {
      const { id, text } = row.question;
      return wrap(oneLine(`Change ${id}: ${text}`, columns - margin), columns - margin);
    }
    if (row.kind !== 'option') {
      return wrap(
        `Use the recommendation: ${visible(question.recommended ?? '')}`,
        columns - margin,
      );
    }
    const text = describeOption(question, row.option, recommended.includes(row.option));
    return wrap(text, columns - margin, isApproval(question) ? '' : `${index + 1}. `);
  });
  // An option that fills over a third of the screen is cut in the list, and given whole above it.
  const mostLines = Math.max(Math.floor(size.rows / 3), 2);
  const isLong = (lines: string[]): boolean => lines.length > mostLines;
  const cut = paint('dim', '   … the rest is under the question');
  return {
    size,
    body: [
      ...wrap(body, columns),
      ...whole.filter(isLong).flatMap((lines) => ['', ...lines.map((line) => `  ${line}`)]),
    ],
    options: whole.map((lines) =>
      isLong(lines) ? [...lines.slice(0, mostLines - 1), cut] : lines,
    ),
  };
}

/** As many options around `centre` as fit, each one whole. */
export function optionWindow(options: string[][], centre: number, room: number): string[] {
  if (options.flat().length <= room) return options.flat();
  let [first, end] = [centre, centre + 1];
  const fits = (from: number, to: number): boolean =>
    from >= 0 && to <= options.length && options.slice(from, to).flat().length < room;
  while (fits(first - 1, end) || fits(first, end + 1)) {
    if (fits(first, end + 1)) end += 1;
    if (fits(first - 1, end)) first -= 1;
  }
  const hidden = [
    first > 0 && `↑ ${first} more`,
    end < options.length && `↓ ${options.length - end} more`,
  ];
  return [
    ...options.slice(first, end).flat(),
    paint('dim', `  ${hidden.filter(Boolean).join(' · ')}`),
  ];
}

/** Fits one card to the screen. A long question scrolls, and a long list follows the focus. */
export class Layout {
  private wrapped?: Wrapped;
  private wrappedThread?: { thread: Remark[]; columns: number; lines: string[] };
  private top = 0;
  private page = 1;
  /** Whether the last drawing left out part of the question. */
  isCut = false;
  /** Whether any drawing has had its last line. */
  isShownToEnd = false;

  constructor(private readonly body: string) {}

  scroll(pages: number): void {
    this.top = Math.max(this.top + pages * this.page, 0);
  }

  draw(card: Card, { header, thread, footer }: Surroundings, size: Size, now: number): string {
    const { columns, rows } = size;
    if (this.wrapped?.size.columns !== columns || this.wrapped.size.rows !== rows) {
      this.wrapped = wrapCard(this.body, card.question, card.rows, size);
    }
    if (this.wrappedThread?.thread !== thread || this.wrappedThread.columns !== columns) {
      const lines = thread.flatMap((remark) => remarkLines(remark, columns));
      this.wrappedThread = { thread, columns, lines };
    }
    const body = [...this.wrapped.body, ...this.wrappedThread.lines];
    const above = header ? wrap(header, columns) : [];
    const below = [
      ...controlLines(card, columns, now),
      ...(footer ? wrap(footer, columns, '  ') : []),
    ];
    // The cursor rests on a line of its own.
    const room = rows - 1 - above.length - below.length;
    const { picking } = card.draft;
    if (picking)
      return [...above, ...pickerLines(card, picking.line, columns, room), ...below].join('\n');
    const options = this.optionLines(
      card,
      this.wrapped,
      room - Math.min(body.length, LEAST_BODY_LINES),
    );
    // Where the thread may be scrolled out of view, its latest part stays in it.
    const latest = body.length > room - options.length ? thread.slice(-1) : [];
    const pinned = latest.flatMap((remark) =>
      remarkLines({ ...remark, text: oneLine(remark.text, columns) }, columns),
    );
    const scrolled = this.bodyLines(body, room - options.length - pinned.length);
    this.isShownToEnd ||= !this.isCut || this.top + this.page >= this.wrapped.body.length;
    return [...above, ...scrolled, ...pinned, ...options, ...below].join('\n');
  }

  private optionLines(card: Card, { options }: Wrapped, room: number): string[] {
    const { question, rows, draft } = card;
    const named = focusedRow(card).kind === 'text' && !takesReason(card) ? namedOptions(card) : [];
    const isNamed = (row?: Row): boolean => row?.kind === 'option' && named.includes(row.option);
    const marked = options.map((lines, index) => {
      const row = rows[index];
      const isTicked =
        isNamed(row) || (row?.kind === 'option' && draft.ticked.includes(row.option));
      const tick = question.kind !== 'multi' ? '' : row?.kind === 'option' ? box(isTicked) : '    ';
      const mark = isNamed(row) && !tick ? paint('green', '● ') : pointer(index === draft.focus);
      return lines.map((line, at) => (at === 0 ? mark + tick : ' '.repeat(2 + tick.length)) + line);
    });
    const centre = draft.focus < options.length ? draft.focus : rows.findLastIndex(isNamed);
    return marked.length > 0 ? optionWindow(marked, Math.max(centre, 0), room) : [];
  }

  private bodyLines(body: string[], room: number): string[] {
    this.isCut = body.length > Math.max(room, 2);
    if (!this.isCut) return body;
    this.page = Math.max(room - 1, 1);
    this.top = Math.min(this.top, body.length - this.page);
    const end = this.top + this.page;
    const place = `Lines ${this.top + 1}–${end} of ${body.length} · PgUp PgDn or Alt+V Ctrl+V scroll`;
    return [
      ...body.slice(this.top, end),
      paint(end < body.length ? 'yellow' : 'dim', `  ${place}`),
    ];
  }
}
