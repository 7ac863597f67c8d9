import { createHash } from 'node:crypto';

/** 16 characters that stand for the parts, and tell nothing of them. */
export function digestOf(...parts: unknown[]): string {
  return createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 16);
}
