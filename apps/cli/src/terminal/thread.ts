// A session's exchange in words, for a card and for plain output.
import { type InboxSession, type ThreadEntry, threadOf } from '@askfirst/protocol';
import { oneLine, visible } from '@askfirst/text';
import { describeWithComments } from './describe';

const NAME_LENGTH = 40;

/** Its texts are printable. */
export interface Remark {
  /** Who did what. */
  label: string;
  text: string;
  /** Whether the agent has had it. Absent for the agent's own words. */
  receipt?: string;
  /** A person's message, or the agent's reply. */
  isMessage?: boolean;
}

const receiptOf = (isReceived: boolean): string => (isReceived ? 'received' : 'not received yet');
const who = (name = 'You'): string => oneLine(name, NAME_LENGTH);

function toRemark(entry: ThreadEntry): Remark {
  if (entry.kind !== 'answer') {
    const text = visible(entry.text);
    return entry.kind === 'reply'
      ? { label: 'The agent replied', text, isMessage: true }
      : {
          label: `${who(entry.from)} wrote`,
          text,
          receipt: receiptOf(entry.isReceived),
          isMessage: true,
        };
  }
  const { answer, isReplaced, isReceived } = entry;
  return {
    label: `${who(answer.answeredBy)} answered ${visible(answer.questionId)}`,
    text: describeWithComments(answer),
    receipt: isReplaced
      ? `${isReceived ? 'received' : 'never received'}, then changed`
      : receiptOf(isReceived),
  };
}

/** With a `questionId`, it leaves out what was said to the other questions. */
export function remarksOf(session: InboxSession, questionId?: string): Remark[] {
  // An interview's answers were given to no agent.
  const isShown = (entry: ThreadEntry): boolean =>
    entry.kind !== 'answer' ||
    (session.putToPerson && (!questionId || entry.answer.questionId === questionId));
  const remarks = threadOf(session).filter(isShown).map(toRemark);
  if (session.status !== 'declined' || questionId) return remarks;
  const isAnswered = (id: string): boolean =>
    session.answers.some((one) => one.questionId === id && one.source === 'person');
  const decline = {
    label: `${who(session.declinedBy)} declined`,
    text: visible(session.reason ?? '(no reason)'),
    receipt: receiptOf(session.unreceived.every(isAnswered)),
  };
  return [...remarks, decline];
}

export function headOf({ label, receipt }: Remark): string {
  return receipt ? `${label} (${receipt}):` : `${label}:`;
}

/** Further lines are indented, so that none can pass for another remark. */
export function describeRemark(remark: Remark): string {
  return `${headOf(remark)} ${remark.text.replaceAll('\n', '\n    ')}`;
}
