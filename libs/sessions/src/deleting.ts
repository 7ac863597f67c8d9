import { sessionNotFound } from './records';
import type { Dependencies } from './types';

/** Removes a session for good. What was remembered from it stays in its project's decisions. */
export async function deleteSession({ store }: Dependencies, sessionId: string): Promise<void> {
  if (!(await store.delete(sessionId))) throw sessionNotFound();
}
