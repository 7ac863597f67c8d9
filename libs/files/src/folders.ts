import { mkdirSync, statSync } from 'node:fs';
import { dirname } from 'node:path';

/**
 * Makes a folder and those above it, and returns the first that it made. Node's `recursive` option
 * tries for ever where a parent exists and yet refuses a child with ENOENT, as /proc does.
 */
export function makeFolder(path: string, mode?: number): string | undefined {
  const parent = dirname(path);
  const isParentMissing = parent !== path && !statSync(parent, { throwIfNoEntry: false });
  const first = isParentMissing ? makeFolder(parent, mode) : undefined;
  try {
    mkdirSync(path, { mode });
    return first ?? path;
  } catch (error) {
    if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) return first;
    throw error;
  }
}
