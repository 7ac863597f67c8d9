// What fits in a result, for a caller whose results have a limit.
import type { Answer, Session } from '@askfirst/protocol';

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

/** Each answer goes whole or not at all, and a large one doesn't hold up those after it. */
export function leftOver<Item extends Answer>(answers: Item[], roomBytes = Infinity): Item[] {
  if (roomBytes === Infinity) return [];
  let free = roomBytes;
  return answers.filter((answer) => {
    const bytes = bytesInResult(answer) + (answer.images?.length ?? 0) * IMAGE_MENTION_BYTES;
    if (bytes > free) return true;
    free -= bytes;
    return false;
  });
}

/** The questions whose answers don't fit. New answers get room first, so a repeat brings the rest. */
export function omittedFrom({ answers, undelivered = [] }: Session, roomBytes?: number): string[] {
  const rank = ({ questionId }: Answer): number => Number(!undelivered.includes(questionId));
  const newFirst = answers.toSorted((one, other) => rank(one) - rank(other));
  return leftOver(newFirst, roomBytes).map(({ questionId }) => questionId);
}

/** A result for a caller with `roomBytes`. `omitted` names the questions whose answers it lacks. */
export type Fitted<Result> = Result & { omitted?: string[] };

export function withoutOmitted<Result extends { answers: Answer[] }>(
  result: Result,
  omitted: string[],
): Fitted<Result> {
  if (omitted.length === 0) return result;
  const answers = result.answers.filter(({ questionId }) => !omitted.includes(questionId));
  return { ...result, answers, omitted };
}
