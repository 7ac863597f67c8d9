// What fits in a result, for a caller whose results have a limit.
import type { Answer } from '@askfirst/protocol';

/** What an image takes at the least: the sentence that says how to fetch it. */
export const IMAGE_MENTION_BYTES = 350;

/**
 * No fewer than the bytes that a value takes as JSON within a JSON string. It adds up the parts,
 * because the whole may be too long for one string.
 */
export function bytesInResult(value: unknown): number {
  if (value === undefined) return 0;
  if (typeof value !== 'object' || value === null) {
    return Buffer.byteLength(JSON.stringify(JSON.stringify(value)));
  }
  const parts: unknown[] = Array.isArray(value) ? value : Object.entries(value).flat();
  return parts.reduce<number>((sum, part) => sum + bytesInResult(part) + 1, 2);
}

export class Room {
  constructor(private freeBytes = Infinity) {}

  /** Each piece goes whole or not at all, and a large one doesn't hold up those after it. */
  takes(piece: object & Pick<Answer, 'images'>): boolean {
    if (this.freeBytes === Infinity) return true;
    const bytes = bytesInResult(piece) + (piece.images?.length ?? 0) * IMAGE_MENTION_BYTES;
    if (bytes > this.freeBytes) return false;
    this.freeBytes -= bytes;
    return true;
  }
}
