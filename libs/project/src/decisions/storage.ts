import { isUtf8 } from 'node:buffer';
import { mkdir } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { AskfirstError } from '@askfirst/protocol';
import { errorCode, isMissing, readInside, resolveInside, UnreadableFile } from '../files';
import type { DecisionsFile } from './location';
import { rewriteLocked } from './locked-write';

const MOST_KILOBYTES = 4096;
const BOM = '\uFEFF';

function explain({ name }: DecisionsFile, error: unknown): unknown {
  if (error instanceof UnreadableFile) {
    return new AskfirstError('invalid_input', `${name} ${error.message}`);
  }
  if (error instanceof AskfirstError || !errorCode(error)) return error;
  const message = `${name} could not be written (${errorCode(error)})`;
  return new AskfirstError('internal', message, { cause: error });
}

async function readRaw({ root, path }: DecisionsFile): Promise<string | undefined> {
  const bytes = await readInside(root, path, MOST_KILOBYTES);
  if (bytes && (!isUtf8(bytes) || bytes.includes(0))) {
    throw new UnreadableFile('is not UTF-8 text; save it as UTF-8');
  }
  return bytes?.toString();
}

function normalise(raw: string): string {
  return raw.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
}

/** The file's text with LF line endings and no BOM, or undefined if there is no file. */
export async function readText(file: DecisionsFile): Promise<string | undefined> {
  try {
    const raw = await readRaw(file);
    return raw && normalise(raw);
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

/** `change` sees text as `readText` gives it. The file keeps its line endings and any BOM. */
export async function changeText(
  file: DecisionsFile,
  change: (text: string | undefined) => string | undefined,
): Promise<void> {
  try {
    const path = await destination(file.root, file.path);
    await mkdir(dirname(path), { recursive: true });
    await rewriteLocked(path, async () => {
      const raw = (await readRaw(file)) ?? '';
      const text = change(normalise(raw) || undefined);
      if (text === undefined) return undefined;
      const lineEnding = /\r\n?|\n/.exec(raw)?.[0] ?? '\n';
      const next = (raw.startsWith(BOM) ? BOM : '') + text.replaceAll('\n', lineEnding);
      if (Buffer.byteLength(next) > MOST_KILOBYTES * 1024) {
        const message = `${file.name} would be over the limit of ${MOST_KILOBYTES} KB`;
        throw new AskfirstError('limit_exceeded', message);
      }
      return next;
    });
  } catch (error) {
    throw explain(file, error);
  }
}
