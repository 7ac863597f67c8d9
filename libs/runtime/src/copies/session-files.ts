import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { messageOf } from '@askfirst/protocol';

/** Where the clarifying-questions server keeps its files, beside a `package.json` and others. */
const SESSIONS_FOLDER = 'sessions';
/** In an export, beside the sessions' files, where no session's id can take its name. */
export const DECISIONS_FOLDER = 'decisions';
const MOST_HINTS = 5;

export interface SessionFiles {
  /** The file or folder that is read. */
  source: string;
  paths: string[];
  decisionsPaths: string[];
}

/** macOS leaves a `._NAME` beside each file on a foreign disk, and no session's id starts with a dot. */
function isJsonName(name: string): boolean {
  return /^[^.].*\.json$/i.test(name);
}

/** None for what is no folder, or may not be read. */
async function jsonNamesIn(folder: string): Promise<string[]> {
  return (await readdir(folder).catch(() => [])).filter(isJsonName);
}

async function nothingFound(folder: string, names: string[]): Promise<Error> {
  const hints: string[] = [];
  for (const name of names) {
    const below = join(folder, name);
    if (hints.length < MOST_HINTS && (await jsonNamesIn(below)).length > 0) hints.push(below);
  }
  const hint = hints.length > 0 ? `. Name a folder that does: ${hints.join(', ')}` : '';
  return new Error(`${folder} holds no .json files, so nothing was imported${hint}`);
}

/** `path` is one file, a folder of them, or the folder above `sessions`. Never resolves to none. */
export async function findSessionFiles(path: string): Promise<SessionFiles> {
  let names: string[];
  try {
    if (!(await stat(path)).isDirectory())
      return { source: path, paths: [path], decisionsPaths: [] };
    names = (await readdir(path)).sort();
  } catch (cause) {
    const isMissing = (cause as NodeJS.ErrnoException).code === 'ENOENT';
    const reason = isMissing ? 'there is no such file or folder' : messageOf(cause);
    throw new Error(`Cannot import ${path}: ${reason}`, { cause });
  }
  const here = names.filter(isJsonName);
  const below = join(path, SESSIONS_FOLDER);
  const holdsSessions = here.some((name) => /^session_/i.test(name));
  if (!holdsSessions && (await jsonNamesIn(below)).length > 0) return findSessionFiles(below);
  const decisionsPaths = (await jsonNamesIn(join(path, DECISIONS_FOLDER))).map((name) =>
    join(path, DECISIONS_FOLDER, name),
  );
  if (here.length + decisionsPaths.length === 0) throw await nothingFound(path, names);
  return { source: path, paths: here.map((name) => join(path, name)), decisionsPaths };
}
