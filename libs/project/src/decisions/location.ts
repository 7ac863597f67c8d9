import { join, relative } from 'node:path';
import { exists } from '../files';
import { mainCheckout, sharedGitDir } from '../main-checkout';
import { foldersUpward, type Place } from '../repository';

export const DECISIONS_FILE = '.askfirst/decisions.yaml';

export interface DecisionsFile {
  /** No link is followed out of this folder. */
  root: string;
  path: string;
  /** What a message calls it. */
  name: string;
}

/**
 * The files that hold a project's decisions. The first is written to, and wins where they differ.
 * A linked worktree has the main checkout's, which outlives it, and its own branch's copy.
 */
export async function decisionsFiles(place: Place): Promise<[DecisionsFile, ...DecisionsFile[]]> {
  const { root } = place;
  const [main = root, shared] = await Promise.all([mainCheckout(place), sharedGitDir(place)]);
  const filesIn = (folder: string): [DecisionsFile, ...DecisionsFile[]] => {
    const name = relative(root, join(folder, DECISIONS_FILE));
    const fileIn = (top: string, where = ''): DecisionsFile => ({
      root: top,
      path: join(top, name),
      name: name + where,
    });
    // Version 0.1 kept a worktree's decisions there, and they still count.
    const inGitDir = shared ? [fileIn(shared, " in the repository's git folder")] : [];
    if (main === root) return [fileIn(root), ...inGitDir];
    return [fileIn(main, ' in the main checkout'), ...inGitDir, fileIn(root)];
  };

  // A package of a monorepo may keep a file of its own.
  for (const folder of foldersUpward(place).slice(0, -1)) {
    const files = filesIn(folder);
    const found = await Promise.all(files.map(({ path }) => exists(path)));
    if (found.includes(true)) return files;
  }
  return filesIn(root);
}
