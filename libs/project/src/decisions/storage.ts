import { basename, dirname, join } from 'node:path';
import { decodeText, encodeLike, makeFolder } from '@askfirst/files';
import { AskfirstError, LIMITS } from '@askfirst/protocol';
import { errorCode, isMissing, readInside, resolveInside, UnreadableFile } from '../files';
import type { DecisionsFile } from './location';
import { rewriteLocked } from './locked-write';

const MOST_KILOBYTES = LIMITS.decisionsBytes / 1024;

function explain({ name }: DecisionsFile, error: unknown): unknown {
  if (error instanceof UnreadableFile) {
    return new AskfirstError('invalid_input', `${name} ${error.message}`);
  }
  if (error instanceof AskfirstError || !errorCode(error)) return error;
  const message = `${name} could not be written (${errorCode(error)})`;
  return new AskfirstError('internal', message, { cause: error });
}

function readBytes({ root, path }: DecisionsFile): Promise<Buffer | undefined> {
  return readInside(root, path, MOST_KILOBYTES);
}

function normalise(raw: string): string {
  return raw.replace(/\r\n?/g, '\n');
}

/** The file's text with LF line endings and no BOM, or undefined if there is no file. */
export async function readText(file: DecisionsFile): Promise<string | undefined> {
  try {
    const bytes = await readBytes(file);
    return bytes && normalise(decodeText(bytes, file.name));
  } catch (error) {
    throw explain(file, error);
  }
}

/** Where `path` really is or would be, with links followed only inside `root`. */
async function destination(root: string, path: string): Promise<string> {
  try {
    return await resolveInside(root, path);
  } catch (error) {
    if (!isMissing(error) || path === root) throw error;
    return join(await destination(root, dirname(path)), basename(path));
  }
}

/** `change` sees text as `readText` gives it. The file keeps its line endings and its encoding. */
export async function changeText(
  file: DecisionsFile,
  change: (text: string | undefined) => string | undefined,
): Promise<void> {
  try {
    const path = await destination(file.root, file.path);
    makeFolder(dirname(path));
    await rewriteLocked(path, async () => {
      const bytes = await readBytes(file);
      const raw = bytes ? decodeText(bytes, file.name) : '';
      const text = change(normalise(raw) || undefined);
      if (text === undefined) return undefined;
      const lineEnding = /\r\n?|\n/.exec(raw)?.[0] ?? '\n';
      const next = encodeLike(text.replaceAll('\n', lineEnding), bytes);
      if (next.length > MOST_KILOBYTES * 1024) {
        const message = `${file.name} would be over the limit of ${MOST_KILOBYTES} KB`;
        throw new AskfirstError('limit_exceeded', message);
      }
      return next;
    });
  } catch (error) {
    throw explain(file, error);
  }
}
