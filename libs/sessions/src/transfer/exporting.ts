import type { Session, StoredImage } from '@askfirst/protocol';
import { merge } from './merging';
import { fromSessionFile, imageIdsOf } from './session-file';

/**
 * What would be lost if the session, with these images, were written over an earlier file.
 * Throws if that is no session file.
 */
export function lossInReplacing(
  earlierContent: unknown,
  session: Session,
  images: StoredImage[],
): string | undefined {
  const earlier = fromSessionFile(earlierContent);
  if (earlier.session.sessionId !== session.sessionId) return 'it holds another session';
  const merged = merge(session, earlier.session);
  if (merged.conflicts.length > 0) {
    return `it differs from the store on ${merged.conflicts.join(', ')}`;
  }
  if (merged.session !== session) return 'it holds more than the store, so import it first';
  const shown = imageIdsOf(session);
  const isLost = ({ id }: StoredImage): boolean =>
    shown.has(id) && !images.some((image) => image.id === id);
  return earlier.images.some(isLost) ? 'it holds an image that the store has lost' : undefined;
}
