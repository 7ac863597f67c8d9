// All that a hook needs to see that it has nothing to do, which it must see at many steps of a turn.
import { mayHoldConversation } from '@askfirst/store/glance';
import { databaseFileOf, type Settings } from './settings';

export { loadSettings } from './settings';

/** A server or PostgreSQL is asked by the hook itself. */
export async function mayHaveAsked(
  settings: Settings,
  conversationId: string,
  options: { orEarlier: boolean },
): Promise<boolean> {
  if (settings.remote || settings.databaseUrl) return true;
  return mayHoldConversation(databaseFileOf(settings), conversationId, options);
}
