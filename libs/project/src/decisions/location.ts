import { lstat } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { foldersUpward, mainCheckout, type Place } from '../repository';

export const DECISIONS_FILE = '.askfirst/decisions.yaml';

export interface DecisionsFile {
  /** No link is followed out of this folder. */
  root: string;
  path: string;
  /** What a message calls it. */
  name: string;
}

function exists(path: string): Promise<boolean> {
  return lstat(path).then(
    () => true,
    () => false,
  );
}

/**
 * The files that hold a project's decisions. The first is written to, and wins where they differ.
 * A linked worktree has two: the main checkout's, which outlives it, and its own branch's copy.
 */
export async function decisionsFiles(place: Place): Promise<[DecisionsFile, ...DecisionsFile[]]> {
  const { root } = place;
  const main = await mainCheckout(place);
  const filesIn = (folder: string): [DecisionsFile, ...DecisionsFile[]] => {
    const name = relative(root, join(folder, DECISIONS_FILE));
    const own = { root, path: join(root, name), name };
    if (!main) return [own];
    return [{ root: main, path: join(main, name), name: `${name} in the main checkout` }, own];
  };

  // A package of a monorepo may keep a file of its own.
  for (const folder of foldersUpward(place).slice(0, -1)) {
    const files = filesIn(folder);
    const found = await Promise.all(files.map(({ path }) => exists(path)));
    if (found.includes(true)) return files;
  }
  return filesIn(root);
}
