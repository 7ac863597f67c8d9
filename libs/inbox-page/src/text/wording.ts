import type { Answer, InboxSession, Question } from '@askfirst/protocol';

const SUMMARY_LENGTH = 160;

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function projectOf({ project }: InboxSession): string {
  return project ?? 'No project';
}

export function agentOf({ client, askedBy }: InboxSession): string {
  return client && askedBy ? `${client} (${askedBy})` : (client ?? askedBy ?? 'An agent');
}

export function originOf(session: InboxSession): string {
  return `${projectOf(session)} · ${agentOf(session)}`;
}

/** The title's first line, without the commonest marks of Markdown. */
export function summaryOf({ title }: InboxSession): string {
  const [line = ''] = title.trimStart().slice(0, SUMMARY_LENGTH).split('\n');
  return line.replace(/^#+ |\*\*|`/g, '');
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
      return `Answered by ${answeredBy ?? 'a person'}, ${dateOf(answeredAt)}`;
    case 'agent':
      return `Answered by the agent, ${dateOf(answeredAt)}`;
    case 'remembered':
      return `Remembered from the project's decisions${decidedOn ? `, ${decidedOn}` : ''}`;
    case 'assumed':
      return 'Assumed by the agent';
  }
}

export function endingOf({ status, collected }: InboxSession): string {
  if (status === 'withdrawn') return 'Withdrawn';
  return `${status === 'declined' ? 'Declined' : 'Answered'} · ${collected ? 'collected' : 'not collected'}`;
}

/** For the person to paste into the agent's chat. */
export function fetchLine({ sessionId }: InboxSession): string {
  return `I have replied in askfirst. Call wait_for_answers with sessionId ${sessionId} to fetch it.`;
}
