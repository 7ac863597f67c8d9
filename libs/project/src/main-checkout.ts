// Git tells a worktree where its repository is, but not always where the main checkout is.
import { readdir } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { findGitDir, isRootOrHome, type Place, readGitFile, realOrNothing } from './repository';

const MOST_NEIGHBOURS = 2000;

/** The git folder that a linked worktree shares with the others. */
export async function sharedGitDir({ gitDir }: Place): Promise<string | undefined> {
  const pointer = gitDir && (await readGitFile(gitDir, 'commondir'));
  const shared = pointer && (await realOrNothing(resolve(gitDir, pointer)));
  return shared && dirname(gitDir) === join(shared, 'worktrees') ? shared : undefined;
}

async function setting(gitDir: string, name: 'bare' | 'worktree'): Promise<string | undefined> {
  const files = ['config.worktree', 'config'].map((file) => readGitFile(gitDir, file));
  const line = new RegExp(`^[ \\t]*${name} *= *"?([^"\\r\\n]+)`, 'im');
  return line.exec((await Promise.all(files)).join('\n'))?.[1];
}

async function pathsIn(folder: string): Promise<string[]> {
  const names = await readdir(folder).catch(() => []);
  return names.slice(0, MOST_NEIGHBOURS).map((name) => join(folder, name));
}

/** The one folder among these that points back to `gitDir`. Nothing else is trusted with a write. */
async function checkoutOf(gitDir: string, folders: string[]): Promise<string | undefined> {
  const found = new Set<string>();
  for (const folder of new Set(folders)) {
    const real = (await findGitDir(folder)) === gitDir && (await realOrNothing(folder));
    if (real && !(await isRootOrHome(real))) found.add(real);
  }
  return found.size === 1 ? [...found][0] : undefined;
}

/** A bare repository has no checkout of its own, so the worktree on its default branch stands in. */
async function defaultBranchWorktree(bare: string): Promise<string | undefined> {
  const head = await readGitFile(bare, 'HEAD');
  for (const gitDir of await pathsIn(join(bare, 'worktrees'))) {
    const dotGit =
      (await readGitFile(gitDir, 'HEAD')) === head && (await readGitFile(gitDir, 'gitdir'));
    if (dotGit) return checkoutOf(gitDir, [dirname(resolve(gitDir, dotGit))]);
  }
  return undefined;
}

/** For a linked worktree: the checkout that outlives it, if one can be found. */
export async function mainCheckout(place: Place): Promise<string | undefined> {
  const shared = await sharedGitDir(place);
  if (!shared) return undefined;
  // A submodule's git folder names its checkout.
  const named = await setting(shared, 'worktree');
  if (named) return checkoutOf(shared, [resolve(shared, named)]);
  if (basename(shared) === '.git') return checkoutOf(shared, [dirname(shared)]);
  if ((await setting(shared, 'bare')) === 'true') return defaultBranchWorktree(shared);
  // After `--separate-git-dir` only the checkout knows, so it is sought near the other two.
  const around = [place.root, shared].flatMap((it) => [dirname(it), dirname(dirname(it))]);
  return checkoutOf(shared, [...around, ...(await Promise.all(around.map(pathsIn))).flat()]);
}
