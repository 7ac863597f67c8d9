import { type Image, imageTypeOf, inMegabytes, LIMITS, messageOf } from '@askfirst/protocol';
import { get, set } from 'idb-keyval';
import { answerIn, isImagePath } from '../model/draft';
import { draftIn } from '../model/model';
import { request } from './server';
import { isStorageFailing } from './storage';
import { dispatch, model, randomId } from './store';

export class UnusableImage extends Error {}

/** Those that are not stored yet, or could not be. They can be sent all the same. */
const attached = new Map<string, Promise<Blob>>();

/** A copy, as the file on disk may change or go before it is sent. Its name may be wrong too. */
async function copyOf(file: File): Promise<Blob> {
  const bytes = await file.arrayBuffer().catch(() => {
    throw new UnusableImage(`${file.name} cannot be read.`);
  });
  const type = imageTypeOf(new Uint8Array(bytes));
  if (!type) throw new UnusableImage(`${file.name} is not a PNG, JPEG, WebP or GIF image.`);
  return new Blob([bytes], { type });
}

/** The image is in the draft at once, so that a send which follows takes it along. */
async function attachImage(sessionId: string, questionId: string, file: File): Promise<void> {
  if (file.size > LIMITS.imageBytes) {
    throw new UnusableImage(`${file.name} is over the limit of ${inMegabytes(LIMITS.imageBytes)}.`);
  }
  const { imageIds } = answerIn(draftIn(model.peek(), sessionId), questionId);
  if (imageIds.length === LIMITS.imagesPerAnswer) {
    throw new UnusableImage(`An answer takes at most ${LIMITS.imagesPerAnswer} images.`);
  }
  const imageId = randomId();
  const copy = copyOf(file);
  attached.set(imageId, copy);
  dispatch({ type: 'attach', sessionId, questionId, imageId });
  const image = await copy.catch((error: unknown) => {
    dispatch({ type: 'detach', sessionId, questionId, imageId });
    throw error;
  });
  set(imageId, image).then(
    () => attached.delete(imageId),
    () => (isStorageFailing.value = true),
  );
}

/** Attaches what it can, and says on the card why it left the rest. */
export async function attachImages(
  sessionId: string,
  questionId: string,
  files: File[],
): Promise<void> {
  const problems = await Promise.all(
    files.map((file) => attachImage(sessionId, questionId, file).then(() => [], messageOf)),
  );
  const text = [...new Set(problems.flat())].join(' ');
  if (text) dispatch({ type: 'report', sessionId, problem: { text } });
}

export async function readImage(imageId: string): Promise<Blob> {
  if (isImagePath(imageId)) return (await request(imageId)).blob();
  const image = await (attached.get(imageId) ?? get<Blob>(imageId).catch(() => undefined));
  if (!image) throw new UnusableImage('The browser no longer has an attached image. Remove it.');
  return image;
}

export async function encodeImage(imageId: string): Promise<Image> {
  const image = await readImage(imageId);
  const reader = new FileReader();
  await new Promise((resolve, reject) => {
    reader.onload = resolve;
    reader.onerror = () =>
      reject(new UnusableImage('An attached image cannot be read. Remove it.'));
    reader.readAsDataURL(image);
  });
  const url = String(reader.result);
  return { mimeType: image.type as Image['mimeType'], data: url.slice(url.indexOf(',') + 1) };
}
