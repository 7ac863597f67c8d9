import {
  type Answer,
  type InboxSession,
  isHandedBack,
  type Question,
  type StoredMessage,
} from '@askfirst/protocol';
import { quoteQuestion, visible } from '@askfirst/text';

export const TELL = 'Message the agent';

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function projectOf({ project }: InboxSession): string {
  return visible(project ?? 'No project');
}

export function agentOf({ client, askedBy }: InboxSession): string {
  return visible(client && askedBy ? `${client} (${askedBy})` : (client ?? askedBy ?? 'An agent'));
}

export function summaryOf({ title }: InboxSession): string {
  return quoteQuestion(title);
}

/** The first question that is still open, or else the first. */
export function questionOf({ title, questions, open }: InboxSession): string {
  return quoteQuestion((questions.find(({ id }) => id === open[0]) ?? questions[0])?.text ?? title);
}

export function ageOf(timestamp: string, now: number): string {
  const minutes = Math.floor((now - Date.parse(timestamp)) / 60_000);
  if (minutes < 1) return 'now';
  if (minutes < 60) return `${minutes} min`;
  return minutes < 24 * 60 ? `${Math.floor(minutes / 60)} h` : `${Math.floor(minutes / 1440)} d`;
}

export function clockOf(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export function dateOf(timestamp: string): string {
  return new Date(timestamp).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' });
}

export function optionLabel({ kind }: Question, option: string): string {
  if (kind !== 'confirm') return option;
  return option === 'yes' ? 'Yes' : 'No';
}

export function sourceOf({ source, answeredBy, decidedOn, answeredAt }: Answer): string {
  switch (source) {
    case 'person':
      return `Answered by ${visible(answeredBy ?? 'a person')}, ${dateOf(answeredAt)}`;
    case 'agent':
      return `Answered by the agent, ${dateOf(answeredAt)}`;
    case 'remembered':
      return `Remembered from the project's decisions${decidedOn ? `, ${visible(decidedOn)}` : ''}`;
    case 'assumed':
      return 'Assumed by the agent';
  }
}

export function isRemembered({ source }: Answer): boolean {
  return source === 'remembered';
}

export function endingOf(session: InboxSession): string {
  const { status, dialog, collected, answers } = session;
  if (status === 'withdrawn') return dialog ? 'Moved on' : 'Withdrawn';
  if (isHandedBack(session)) return 'Left to the terminal';
  if (status === 'answered' && answers.length > 0 && answers.every(isRemembered))
    return 'Remembered';
  return `${status === 'declined' ? 'Declined' : 'Answered'} · ${collected ? 'collected' : 'not collected'}`;
}

/** The agent's reply, if it has had the last word. */
export function latestReply({ messages }: InboxSession): StoredMessage | undefined {
  const last = messages.at(-1);
  return last?.isReply ? last : undefined;
}

/** For the person to paste into the agent's chat. */
export function fetchLine({ sessionId }: InboxSession): string {
  return `I have replied in askfirst. Call wait_for_answers with sessionId ${sessionId} to fetch it.`;
}
