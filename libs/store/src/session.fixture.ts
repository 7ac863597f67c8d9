import { randomUUID } from 'node:crypto';
import type { Session } from '@askfirst/protocol';

export const inHours = (hours: number): string =>
  new Date(Date.now() + hours * 3_600_000).toISOString();

/** A generated session with two open questions, unless `fields` say otherwise. */
export function aSession(fields: Partial<Session> = {}): Session {
  return {
    sessionId: `session_${randomUUID()}`,
    title: 'Build a shop',
    questions: ['q1', 'q2'].map((id) => ({
      id,
      text: `What about ${id}?`,
      category: 'other',
      options: [],
      kind: 'text',
    })),
    answers: [],
    createdAt: inHours(0),
    lastUpdated: inHours(0),
    expiresAt: inHours(1),
    ...fields,
  };
}

export const retitled =
  (title: string) =>
  (session: Session): Session => ({ ...session, title });
