import { realpath, stat } from 'node:fs/promises';
import { homedir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { readInside } from './files';

/** A project's folder, and the git checkout that it is in, if any. */
export interface Place {
  dir: string;
  /** The checkout's top folder, or `dir` outside git. */
  root: string;
  gitDir?: string;
}

/** One of git's one-line files. Whatever is wrong with it, the project does without. */
async function readGitFile(folder: string, name: string): Promise<string | undefined> {
  const bytes = await readInside(folder, join(folder, name), 8).catch(() => undefined);
  return bytes?.toString().trim();
}

function realOrNothing(path: string): Promise<string | undefined> {
  return realpath(path).catch(() => undefined);
}

async function findGitDir(folder: string): Promise<string | undefined> {
  const dotGit = join(folder, '.git');
  const stats = await stat(dotGit).catch(() => undefined);
  if (!stats) return undefined;
  if (stats.isDirectory()) return realOrNothing(dotGit);
  // A worktree and a submodule have a file that points to their git folder.
  const pointer = /^gitdir: (.+)/.exec((await readGitFile(folder, '.git')) ?? '')?.[1];
  return (pointer && (await realOrNothing(resolve(folder, pointer)))) || dotGit;
}

async function isNoProject(folder: string): Promise<boolean> {
  return folder === dirname(folder) || folder === (await realOrNothing(homedir()));
}

/** Undefined for the disk's root, the home folder and anything that is not a folder. */
export async function locate(path: string): Promise<Place | undefined> {
  const dir = await realOrNothing(path);
  const stats = dir && (await stat(dir).catch(() => undefined));
  if (!dir || !stats || !stats.isDirectory() || (await isNoProject(dir))) return undefined;

  // A repository of dotfiles in the home folder does not make everything below it one project.
  let root = dir;
  do {
    const gitDir = await findGitDir(root);
    if (gitDir) return { dir, root, gitDir };
    root = dirname(root);
  } while (!(await isNoProject(root)));
  return { dir, root: dir };
}

/** From the project's folder up to its checkout's top. */
export function foldersUpward({ dir, root }: Place): string[] {
  return dir === root ? [dir] : [dir, ...foldersUpward({ dir: dirname(dir), root })];
}

export async function currentBranch({ gitDir }: Place): Promise<string | undefined> {
  const head = gitDir && (await readGitFile(gitDir, 'HEAD'));
  const branch = /^ref: refs\/heads\/(.+)$/.exec(head ?? '')?.[1];
  // A repository in the reftable format keeps this placeholder in HEAD.
  return branch === '.invalid' ? undefined : branch;
}

/** For a linked worktree: the main checkout, or the repository itself if it is bare. */
export async function mainCheckout({ gitDir }: Place): Promise<string | undefined> {
  const pointer = gitDir && (await readGitFile(gitDir, 'commondir'));
  const common = pointer && (await realOrNothing(resolve(gitDir, pointer)));
  if (!common || dirname(gitDir) !== join(common, 'worktrees')) return undefined;
  const hasCheckout = basename(common) === '.git' && !(await isNoProject(dirname(common)));
  return hasCheckout ? dirname(common) : common;
}
