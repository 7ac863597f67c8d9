import { constants } from 'node:fs';
import { lstat, open, realpath } from 'node:fs/promises';
import { basename, isAbsolute, relative, sep } from 'node:path';

/** Says why a file was not read, as the end of a sentence that starts with its name. */
export class UnreadableFile extends Error {}

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

export function isMissing(error: unknown): boolean {
  return errorCode(error) === 'ENOENT' || errorCode(error) === 'ENOTDIR';
}

export function exists(path: string): Promise<boolean> {
  return lstat(path).then(
    () => true,
    () => false,
  );
}

function isInside(root: string, path: string): boolean {
  const way = relative(root, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

/** Follows links, but neither out of `root` nor to a `.env` file. */
export async function resolveInside(root: string, path: string): Promise<string> {
  const real = await realpath(path);
  if (!isInside(root, real)) throw new UnreadableFile('links to somewhere outside the project');
  if (/^\.env|\.env$/i.test(basename(real))) throw new UnreadableFile('links to a .env file');
  return real;
}

/** A regular file's bytes, or undefined if there is no such file. */
export async function readInside(
  root: string,
  path: string,
  mostKilobytes: number,
): Promise<Buffer | undefined> {
  try {
    // Without O_NONBLOCK, opening a FIFO would wait for a writer.
    const flags = constants.O_RDONLY | constants.O_NONBLOCK;
    const file = await open(await resolveInside(root, path), flags);
    try {
      const stats = await file.stat();
      if (!stats.isFile()) throw new UnreadableFile('is not a regular file');
      if (stats.size > mostKilobytes * 1024) {
        throw new UnreadableFile(`is over the limit of ${mostKilobytes} KB`);
      }
      return await file.readFile();
    } finally {
      await file.close();
    }
  } catch (error) {
    if (isMissing(error)) return undefined;
    if (error instanceof UnreadableFile) throw error;
    throw new UnreadableFile(`could not be read (${errorCode(error)})`, { cause: error });
  }
}

/** The one-based line of a position in a text. */
export function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split('\n').length;
}
