import { AskfirstError, SESSION_ID_PATTERN, type StoredImage } from '@askfirst/protocol';
import type { Connection } from './connection';

const ID = new RegExp(SESSION_ID_PATTERN);

/** An id such as `..` would lead to another route. */
export function inPath(id: string, what: 'Session' | 'Image' = 'Session'): string {
  if (!ID.test(id)) throw new AskfirstError('not_found', `${what} not found`);
  return id;
}

/** `sessions` is the path under which this key reads them. */
export async function readImage(
  connection: Connection,
  sessions: string,
  sessionId: string,
  id: string,
): Promise<StoredImage> {
  const path = `${sessions}/${inPath(sessionId)}/images/${inPath(id, 'Image')}`;
  const { bytes, type } = await connection.patiently(() => connection.download({ path }));
  return {
    id,
    mimeType: type as StoredImage['mimeType'],
    data: Buffer.from(bytes).toString('base64'),
  };
}
