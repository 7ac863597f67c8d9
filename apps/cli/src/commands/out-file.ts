import { accessSync, appendFileSync, constants, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { messageOf } from '@askfirst/protocol';

function checkFree(file: string): void {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (stats?.isDirectory() || /[\\/]$/.test(file)) throw new Error('it is a folder');
  // A pipe, a device or an empty file has nothing to lose.
  if (stats?.isFile() && stats.size > 0) {
    throw new Error('it exists, and --out replaces no file. Remove it, or give another name');
  }
  accessSync(stats ? file : dirname(file), constants.W_OK);
}

function cannotWrite(file: string, cause: unknown, advice = ''): Error {
  return new Error(`Cannot write ${file}: ${messageOf(cause)}${advice}`, { cause });
}

/** Before any question is asked, so that a refusal costs no answers. */
export function checkOutFile(file: string): void {
  try {
    checkFree(file);
  } catch (error) {
    throw cannotWrite(file, error);
  }
}

/** `rescue` is the command that prints the same text. */
export function writeOutFile(file: string, text: string, rescue: string): void {
  try {
    // The file may have been made while the person answered.
    checkFree(file);
    appendFileSync(file, text);
  } catch (error) {
    throw cannotWrite(file, error, `. Nothing is lost: ${rescue}`);
  }
}
