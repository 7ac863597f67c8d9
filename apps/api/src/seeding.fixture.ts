import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Session, StoredImage } from '@askfirst/protocol';
import { openSqliteStore } from '@askfirst/store';
import { createSandbox, type Sandbox } from '@askfirst/testing';

const AT_ONCE = 200;
const HOUR_MS = 3_600_000;

export const idOf = (number: number): string => `session_${String(number).padStart(32, '0')}`;

export const withHeap = (megabytes: number): Sandbox =>
  createSandbox({ NODE_OPTIONS: `--max-old-space-size=${megabytes}` });

/** The fields of a session that waits with this one question. */
export const asking = (text: string, details?: string): Partial<Session> => ({
  title: text,
  questions: [{ id: 'q1', text, details, category: 'other', options: [], kind: 'text' }],
  putToPerson: true,
});

/** Writes sessions straight to the store, oldest first, with the ids of `idOf`. */
export async function seed(
  { home }: Sandbox,
  count: number,
  fieldsOf: (number: number) => Partial<Session>,
  images?: StoredImage[],
): Promise<void> {
  mkdirSync(home, { recursive: true });
  const store = await openSqliteStore(join(home, 'askfirst.db'));
  const start = Date.now() - HOUR_MS;
  const insert = (number: number): Promise<boolean> => {
    // Several share a millisecond, as in a burst.
    const createdAt = new Date(start + Math.floor(number / 7)).toISOString();
    const session = {
      sessionId: idOf(number),
      title: 'A task',
      questions: [],
      answers: [],
      createdAt,
      lastUpdated: createdAt,
      ...fieldsOf(number),
    };
    return store.insert(session, images);
  };
  for (let first = 0; first < count; first += AT_ONCE) {
    const length = Math.min(AT_ONCE, count - first);
    await Promise.all(Array.from({ length }, (_, offset) => insert(first + offset)));
  }
  await store.close();
}
