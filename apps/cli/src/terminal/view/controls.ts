// The lines below a card's options: the field, Remember, the ways not to answer, and what keys do.
import { rememberScope } from '@askfirst/protocol';
import { oneLine, visible } from '@askfirst/text';
import { type Card, isGuarded } from '../state/card';
import { textOf } from '../state/field';
import {
  type Action,
  focusedRow,
  isApproval,
  leadsAway,
  sendsMessage,
  takesReason,
  wordsOf,
} from '../state/form';
import { paint } from '../style';
import { draftedCommentLines } from './picker';
import { wrap } from './wrap';

const ACTION_LABELS: Record<Action, string> = {
  askBack: 'Ask back',
  comment: 'Comment',
  blank: 'Send an empty reply',
  delegate: 'You decide',
  skip: 'Skip',
  back: 'Back',
  postpone: 'Later',
  decline: 'Decline',
};

const FIELD_LINES = 4;
const CARET = '▏';

export const pointer = (hasFocus: boolean): string => (hasFocus ? paint('cyan', '❯ ') : '  ');
export const box = (isTicked: boolean): string => (isTicked ? '[x] ' : '[ ] ');

function placeholder(card: Card): string {
  if (card.draft.picking) return 'Type a comment on this line';
  if (sendsMessage(card) || !card.question.id) return 'Type a message to the agent';
  if (takesReason(card)) return 'Type a reason if you like';
  if (isApproval(card.question)) return 'Type yes or no, or a note';
  return card.question.options.length > 0 ? 'Type a number, or your own words' : 'Type your answer';
}

/** The lines around the caret. */
function fieldLines(card: Card, columns: number): string[] {
  const { before, after } = card.draft.field;
  const hasFocus = focusedRow(card).kind === 'text';
  const caret = hasFocus || takesReason(card) ? paint('cyan', CARET) : '';
  const reach = FIELD_LINES * columns;
  const head = visible(before.slice(-reach)) + caret;
  const tail = before + after ? visible(after.slice(0, reach)) : paint('dim', placeholder(card));
  const lines = wrap(head + tail, columns, '    ');
  const caretLine = wrap(head, columns, '    ').length - 1;
  const first = Math.max(Math.min(caretLine - 2, lines.length - FIELD_LINES), 0);
  const shown = lines.slice(first, first + FIELD_LINES);
  const hasMoreAbove = first > 0 || before.length > reach;
  const hasMoreBelow = first + FIELD_LINES < lines.length || after.length > reach;
  return shown.map((line, index) => {
    if (index === 0)
      return `${pointer(hasFocus && !card.draft.picking)}${hasMoreAbove ? '…' : '›'} ${line.slice(4)}`;
    return index === shown.length - 1 && hasMoreBelow ? `  … ${line.slice(4)}` : line;
  });
}

function keepLines(card: Card, columns: number): string[] {
  const row = card.rows.find((one) => one.kind === 'keep');
  if (!row) return [];
  const start = pointer(focusedRow(card) === row) + box(card.draft.keepsAttached);
  return wrap(
    `Keep ${row.attached}. ${paint('dim', 'A new note replaces the old')}`,
    columns,
    start,
    6,
  );
}

function rememberLines(card: Card, columns: number): string[] {
  if (!card.rows.some(({ kind }) => kind === 'remember')) return [];
  const start = pointer(focusedRow(card).kind === 'remember') + box(card.draft.remembers);
  const scope = paint('dim', visible(rememberScope(card.question)));
  return wrap(`Remember for this project. ${scope}`, columns, start, 6);
}

function actionLines(card: Card, columns: number): string[] {
  const labels = card.rows.flatMap(({ kind }, index) => {
    if (!(kind in ACTION_LABELS)) return [];
    const label =
      kind === 'skip' && card.handsBack ? 'Skip to terminal' : ACTION_LABELS[kind as Action];
    return index === card.draft.focus ? paint('cyan', `❯ ${label}`) : paint('dim', `  ${label}`);
  });
  return wrap(labels.join('  '), columns);
}

function hint(card: Card, now: number): string {
  if (card.isSending) return 'Sending…';
  if (isGuarded(card, now)) return 'One moment…';
  if (card.draft.picking)
    return '↑↓ pick a line · Enter returns to the answer · An empty comment is removed';
  if (card.closed) {
    return card.closed.isRefused
      ? 'Enter goes on · Ctrl+Y then brings your text back'
      : 'Enter twice goes on';
  }
  const { kind } = focusedRow(card);
  const isMulti = card.question.kind === 'multi';
  const hasComments = card.draft.comments.length > 0;
  if (kind === 'comment') return 'Enter lets you pick lines of the details, and comment on them';
  if (kind === 'decline')
    return `Enter declines all that is still open here${hasComments ? ', without your comments' : ''}`;
  if (kind === 'skip' && card.handsBack) return "Enter hands this back to the agent's own terminal";
  if (kind === 'askBack' && card.isHeld)
    return `Enter sends your text${hasComments ? ' and comments' : ''} as a message. That ends this card, and the agent asks again`;
  if (kind === 'askBack')
    return 'Enter sends your text as a message, and the question stays open · ↑↓ move';
  if (sendsMessage(card))
    return '↑↓ move · Ctrl+J new line · Enter sends the message · Ctrl+G editor';
  if (kind === 'remember' || kind === 'keep') return 'Space or Enter ticks it';
  if (kind === 'postpone') return 'Enter leaves this open, and keeps your text';
  if (leadsAway(focusedRow(card))) return 'Enter goes there, and keeps your text unsent';
  const isNote = kind !== 'text' && !(isMulti && (kind === 'option' || kind === 'recommendation'));
  if (isNote && wordsOf(card.draft)) return 'Enter sends this, with your text as a note';
  return `↑↓ move · ${isMulti ? 'Space ticks' : 'Ctrl+J new line'} · Enter sends · Ctrl+G editor · Ctrl+C quits`;
}

function notices({ closed, complaint, stray, clipboard, draft }: Card, columns: number): string[] {
  const isUnsent = closed?.isRefused || textOf(draft.field) !== '' || draft.comments.length > 0;
  const wayBack = clipboard === stray ? ' · Ctrl+Y inserts it' : '';
  return [
    closed && `${isUnsent ? 'Not sent. ' : ''}${oneLine(closed.why, 2 * columns)}`,
    complaint && oneLine(complaint, 2 * columns),
    stray && `Typed too early: ${oneLine(stray, Math.max(columns - 42, 10))}${wayBack}`,
  ].flatMap((notice) => (notice ? wrap(paint('yellow', notice), columns, '  ') : []));
}

export function controlLines(card: Card, columns: number, now: number): string[] {
  return [
    ...(card.draft.picking ? [] : draftedCommentLines(card, columns)),
    ...fieldLines(card, columns),
    ...(card.closed || card.draft.picking
      ? []
      : [
          ...keepLines(card, columns),
          ...rememberLines(card, columns),
          ...actionLines(card, columns),
        ]),
    ...notices(card, columns),
    ...wrap(paint('dim', hint(card, now)), columns, '  '),
  ];
}
