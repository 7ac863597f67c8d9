import { type Image, IMAGE_TYPES, inMegabytes, LIMITS } from '@askfirst/protocol';
import { get, set } from 'idb-keyval';
import { answerDraftOf, changeAnswer, forgetImages } from './drafts';
import { isStorageFailing } from './storage';

/** Those attached since the page loaded, which can be sent even if storing them failed. */
const attached = new Map<string, Blob>();

/** Attaches what it can, and returns why it left the rest. */
export function attachImages(sessionId: string, questionId: string, files: File[]): string {
  const imageIds = [...answerDraftOf(sessionId, questionId).imageIds];
  const problems = files.flatMap((file) => {
    if (!IMAGE_TYPES.some((type) => type === file.type)) {
      return `${file.name} is not a PNG, JPEG, WebP or GIF image.`;
    }
    if (file.size > LIMITS.imageBytes) {
      return `${file.name} is over the limit of ${inMegabytes(LIMITS.imageBytes)}.`;
    }
    if (imageIds.length === LIMITS.imagesPerAnswer) {
      return `An answer takes at most ${LIMITS.imagesPerAnswer} images.`;
    }
    const imageId = crypto.getRandomValues(new Uint32Array(3)).join('-');
    imageIds.push(imageId);
    attached.set(imageId, file);
    // A copy, as the file on disk may change or go before it is sent.
    file
      .arrayBuffer()
      .then((bytes) => {
        const copy = new Blob([bytes], { type: file.type });
        attached.set(imageId, copy);
        return set(imageId, copy);
      })
      .then(() => attached.delete(imageId))
      .catch(() => (isStorageFailing.value = true));
    return [];
  });
  changeAnswer(sessionId, questionId, { imageIds });
  return [...new Set(problems)].join(' ');
}

export function removeImage(sessionId: string, questionId: string, imageId: string): void {
  const imageIds = answerDraftOf(sessionId, questionId).imageIds.filter((id) => id !== imageId);
  changeAnswer(sessionId, questionId, { imageIds });
  forgetImages([imageId]);
}

export class LostImage extends Error {}

export async function readImage(imageId: string): Promise<Blob> {
  const image = attached.get(imageId) ?? (await get<Blob>(imageId).catch(() => undefined));
  if (!image) throw new LostImage('The browser no longer has an attached image. Remove it.');
  return image;
}

export async function encodeImage(imageId: string): Promise<Image> {
  const image = await readImage(imageId);
  const reader = new FileReader();
  await new Promise((resolve, reject) => {
    reader.onload = resolve;
    reader.onerror = () => reject(new LostImage('An attached image cannot be read. Remove it.'));
    reader.readAsDataURL(image);
  });
  const url = String(reader.result);
  return { mimeType: image.type as Image['mimeType'], data: url.slice(url.indexOf(',') + 1) };
}
