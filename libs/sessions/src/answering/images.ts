import { createHash } from 'node:crypto';
import {
  AskfirstError,
  type Image,
  imageTypeOf,
  inMegabytes,
  LIMITS,
  type StoredImage,
} from '@askfirst/protocol';
import type { Dependencies } from '../types';

/**
 * Checks an image, because a model's API refuses the whole turn over a broken one.
 * Its id is its digest, so that an answer sent twice is the same answer.
 */
export function toStoredImage({ data }: Image): StoredImage {
  if (Buffer.byteLength(data, 'base64') > LIMITS.imageBytes) {
    throw new AskfirstError(
      'too_large',
      `An image is over the limit of ${inMegabytes(LIMITS.imageBytes)}`,
    );
  }
  const bytes = Buffer.from(data, 'base64');
  const mimeType = imageTypeOf(bytes);
  if (!mimeType) {
    throw new AskfirstError(
      'invalid_input',
      "An image's data is not PNG, JPEG, WebP or GIF in base64",
    );
  }
  const id = createHash('sha256').update(bytes).digest('hex').slice(0, 32);
  return { id, mimeType, data: bytes.toString('base64') };
}

export async function readImage(
  { store }: Dependencies,
  sessionId: string,
  imageId: string,
): Promise<StoredImage> {
  const image = await store.readImage(sessionId, imageId);
  if (!image) throw new AskfirstError('not_found', 'Image not found');
  return image;
}
