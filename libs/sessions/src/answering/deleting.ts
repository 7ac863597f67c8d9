import { sessionNotFound } from '../records';
import type { Dependencies } from '../types';

export async function deleteSession({ store }: Dependencies, sessionId: string): Promise<void> {
  if (!(await store.delete(sessionId))) throw sessionNotFound();
}
