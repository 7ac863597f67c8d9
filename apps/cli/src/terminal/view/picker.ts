// What a card shows of the comments in its draft.
import { oneLine, visible } from '@askfirst/text';
import { plural } from '../../output';
import { linesOf } from '../state/commenting';
import type { Form } from '../state/form';
import { paint } from '../style';
import { wrap } from './wrap';

const ROWS_PER_LINE = 3;
const MOST_LISTED = 3;

/** The details as they were written, around the line that is picked. */
export function pickerLines(
  { question, draft }: Form,
  line: number,
  columns: number,
  room: number,
): string[] {
  const lines = linesOf(question);
  const first = Math.max(line - room, 0);
  const entries = lines.slice(first, line + room).map((text, offset) => {
    const isPicked = first + offset === line;
    const comment = draft.comments.find((one) => one.line === first + offset);
    const rows = wrap(
      visible(text.slice(0, (ROWS_PER_LINE + 1) * columns)),
      columns,
      isPicked ? '❯ ' : '  ',
    );
    const shown = rows.length > ROWS_PER_LINE ? [...rows.slice(0, ROWS_PER_LINE - 1), '  …'] : rows;
    if (isPicked) return shown.map((row) => paint('cyan', row));
    return comment
      ? [...shown, ...wrap(paint('yellow', oneLine(comment.text, columns - 6)), columns, '    » ')]
      : shown;
  });
  const rows = entries.flat();
  const height = Math.max(room - 1, 1);
  const middle = entries.slice(0, line - first).flat().length - Math.floor((height - 1) / 2);
  const top = Math.max(Math.min(middle, rows.length - height), 0);
  return [...rows.slice(top, top + height), paint('dim', `  Line ${line + 1} of ${lines.length}`)];
}

export function draftedCommentLines({ draft: { comments } }: Form, columns: number): string[] {
  if (comments.length === 0) return [];
  const half = Math.floor(columns / 2) - 6;
  return [
    paint('yellow', `  ${plural(comments.length, 'comment')} to go with your answer:`),
    ...comments
      .slice(0, MOST_LISTED)
      .flatMap(({ quote, text }) =>
        wrap(`${paint('dim', oneLine(quote, half))} » ${oneLine(text, half)}`, columns, '    '),
      ),
    ...(comments.length > MOST_LISTED ? [paint('dim', '    … Comment shows them all')] : []),
  ];
}
