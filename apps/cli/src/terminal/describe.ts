import { type Answer, answerText, type InboxSession } from '@askfirst/protocol';
import { oneLine } from '../output';

const ECHO_LENGTH = 200;
const NAME_LENGTH = 40;

/** What was recorded, on one line. */
export function describeAnswer({
  answer,
  delegated,
  note,
}: Pick<Answer, 'answer' | 'delegated' | 'note'>): string {
  const noAnswer = delegated ? '(you decide)' : '(skipped)';
  const text = answer === null ? noAnswer : oneLine(answerText(answer), ECHO_LENGTH) || '(empty)';
  return note ? `${text} (note: ${oneLine(note, ECHO_LENGTH)})` : text;
}

export function describeOrigin({ project, branch, client, askedBy }: InboxSession): string {
  const names = [project ?? 'no project', branch, client, askedBy];
  return names.flatMap((name) => (name ? oneLine(name, NAME_LENGTH) : [])).join(' · ');
}
