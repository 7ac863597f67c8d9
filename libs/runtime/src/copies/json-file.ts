import { constants } from 'node:buffer';
import { readFile, stat } from 'node:fs/promises';
import { getHeapStatistics } from 'node:v8';
import { decodeText } from '@askfirst/files';
import { inMegabytes, messageOf } from '@askfirst/protocol';

/** A file is in memory as text of up to two bytes a character, as values, and as those of the store. */
const COPIES_IN_MEMORY = 6;
const SQLITE_HEADER = 'SQLite format 3';
const MEGABYTE = 1024 * 1024;

/** Running out of memory would end the process, and the other sessions' turn with it. */
export function checkFitsMemory(bytes: number): void {
  if (bytes > constants.MAX_STRING_LENGTH) {
    const limit = inMegabytes(Math.round(constants.MAX_STRING_LENGTH / MEGABYTE) * MEGABYTE);
    throw new Error(`it is over the ${limit} that Node.js can read as one text`);
  }
  if (bytes * COPIES_IN_MEMORY > getHeapStatistics().heap_size_limit) {
    const enough = (constants.MAX_STRING_LENGTH * COPIES_IN_MEMORY) / MEGABYTE;
    throw new Error(
      `it is too large for this process's memory. Set NODE_OPTIONS=--max-old-space-size=${Math.ceil(enough)}`,
    );
  }
}

export async function readJsonFile(file: string): Promise<unknown> {
  const stats = await stat(file);
  // Reading a pipe would never end.
  if (!stats.isFile()) throw new Error('it is not a file');
  checkFitsMemory(stats.size);
  const bytes = await readFile(file);
  if (bytes.toString('latin1', 0, SQLITE_HEADER.length) === SQLITE_HEADER) {
    throw new Error('it is a SQLite database. To restore it, put it in the place of askfirst.db');
  }
  const text = decodeText(bytes, 'it');
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new Error(`it is not JSON: ${messageOf(cause)}`, { cause });
  }
}
