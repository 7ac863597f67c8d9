import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { createEngine } from '@askfirst/engine';
import type { Session } from '@askfirst/protocol';
import { openSqliteStore } from '@askfirst/store';
import type { Sandbox } from '@askfirst/testing';

const AT_ONCE = 1000;
const WAITING = 20;
const DAY_MS = 24 * 60 * 60 * 1000;

/**
 * Stores sessions of five real questions. By default the first 20 wait for a person. Resolves to
 * the ids of the others.
 */
export async function seedSessions(
  { home }: Sandbox,
  count: number,
  change: (session: Session, index: number) => Partial<Session> = () => ({}),
): Promise<string[]> {
  const title = 'make me a booking site';
  const { questions, ...generation } = await createEngine().generate({ taskDescription: title });
  const store = await openSqliteStore(join(home, 'askfirst.db'));
  const ids = Array.from({ length: count }, () => `session_${randomBytes(16).toString('hex')}`);
  for (let start = 0; start < count; start += AT_ONCE) {
    const now = new Date().toISOString();
    const times = {
      createdAt: now,
      lastUpdated: now,
      expiresAt: new Date(Date.now() + DAY_MS).toISOString(),
    };
    await Promise.all(
      ids.slice(start, start + AT_ONCE).map((sessionId, offset) => {
        const putToPerson = start + offset < WAITING;
        const session = {
          sessionId,
          title,
          questions,
          answers: [],
          generation,
          putToPerson,
          ...times,
        };
        return store.insert({ ...session, ...change(session, start + offset) });
      }),
    );
  }
  await store.close();
  return ids.slice(WAITING);
}
