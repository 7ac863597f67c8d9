import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { createEngine } from '@askfirst/engine';
import { openSqliteStore } from '@askfirst/store';
import type { Sandbox } from '@askfirst/testing';

const AT_ONCE = 1000;
const WAITING = 20;
const DAY_MS = 24 * 60 * 60 * 1000;

/** Stores sessions of five real questions. The first 20 wait for a person; resolves to the others. */
export async function seedSessions({ home }: Sandbox, count: number): Promise<string[]> {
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
      ids.slice(start, start + AT_ONCE).map((sessionId, index) =>
        store.insert({
          sessionId,
          title,
          questions,
          answers: [],
          generation,
          putToPerson: start + index < WAITING,
          ...times,
        }),
      ),
    );
  }
  await store.close();
  return ids.slice(WAITING);
}
