import type { InboxSession } from '@askfirst/protocol';
import { oneLine } from '@askfirst/text';
import { describeOrigin } from '../describe';
import { paint } from '../style';
import type { Size } from '../terminal';
import { pointer } from './controls';
import { optionWindow } from './layout';
import { wrap } from './wrap';

function entryLines(session: InboxSession, hasFocus: boolean, columns: number): string[] {
  const { title, status, uncollected } = session;
  const state = [
    status === 'pending' ? 'still open' : status,
    uncollected > 0 && paint('yellow', `${uncollected} not collected`),
    paint('dim', describeOrigin(session)),
  ];
  return [
    ...wrap(oneLine(title, columns - 2), columns, pointer(hasFocus), 2),
    ...wrap(state.filter(Boolean).join(' · '), columns, '    '),
  ];
}

export function drawSessionList(
  sessions: InboxSession[],
  focus: number,
  status: string,
  { columns, rows }: Size,
): string {
  const above = ['', ...wrap(`${paint('inverse', ' Earlier sessions ')} ${status}`, columns)];
  const keys = '↑↓ move · Enter opens it, to change an answer or write · Ctrl+O goes back';
  const hint = sessions.length > 0 ? keys : 'None yet · Ctrl+O goes back';
  const below = wrap(paint('dim', hint), columns, '  ');
  const entries = sessions.map((one, index) => entryLines(one, index === focus, columns));
  const room = rows - 1 - above.length - below.length;
  return [...above, ...optionWindow(entries, focus, room), ...below].join('\n');
}
