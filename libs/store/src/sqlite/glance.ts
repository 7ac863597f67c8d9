// For a hook, which has no time to open a store. It imports no schema, and writes nothing.
import { existsSync } from 'node:fs';
import { toConversationColumn } from '../conversation-column';

const ACTIVE = 'SELECT 1 FROM session_rows WHERE conversation = $1';
const EARLIER = 'SELECT 1 FROM conversations WHERE id = $1';

/**
 * Whether a conversation may have an open question or an untold event, or with `orEarlier` any
 * event at all. True for a file that cannot be read now, or is in another format.
 */
export async function mayHoldConversation(
  file: string,
  id: string,
  { orEarlier }: { orEarlier: boolean },
): Promise<boolean> {
  if (!existsSync(file)) return false;
  const sqlite = (await import('./adapter')).connect(file);
  try {
    sqlite.begin('read');
    const query = orEarlier ? `${ACTIVE} UNION ALL ${EARLIER}` : ACTIVE;
    return (await sqlite.all(`${query} LIMIT 1`, [toConversationColumn({ id })])).length > 0;
  } catch {
    return true;
  } finally {
    sqlite.rollback();
    sqlite.close();
  }
}
