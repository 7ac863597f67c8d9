import { realpath, stat } from 'node:fs/promises';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { exists, readInside } from './files';
import { isProgramFolder } from './program-folders';

/** A project's folder, and the git checkout that it is in, if any. */
export interface Place {
  dir: string;
  /** The checkout's top folder, or `dir` outside git. */
  root: string;
  gitDir?: string;
}

/** One of git's own files. Whatever is wrong with it, the project does without. */
export async function readGitFile(folder: string, name: string): Promise<string | undefined> {
  const bytes = await readInside(folder, join(folder, name), 256).catch(() => undefined);
  return bytes?.toString().trim();
}

export function realOrNothing(path: string): Promise<string | undefined> {
  return realpath(path).catch(() => undefined);
}

export async function findGitDir(folder: string): Promise<string | undefined> {
  const dotGit = join(folder, '.git');
  const stats = await stat(dotGit).catch(() => undefined);
  if (!stats) return undefined;
  if (stats.isDirectory()) return realOrNothing(dotGit);
  // A worktree and a submodule have a file that points to their git folder.
  const pointer = /^gitdir: (.+)/.exec((await readGitFile(folder, '.git')) ?? '')?.[1];
  return (pointer && (await realOrNothing(resolve(folder, pointer)))) || dotGit;
}

export async function isRootOrHome(folder: string): Promise<boolean> {
  return folder === dirname(folder) || folder === (await realOrNothing(homedir()));
}

async function isGitDir(folder: string): Promise<boolean> {
  const parts = ['HEAD', 'objects', 'refs'].map((name) => exists(join(folder, name)));
  return !(await Promise.all(parts)).includes(false);
}

/** Undefined for the disk's root, the home folder, a program's or git's own folder, and a file. */
export async function locate(path: string): Promise<Place | undefined> {
  const dir = await realOrNothing(path);
  const stats = dir && (await stat(dir).catch(() => undefined));
  if (!dir || !stats || !stats.isDirectory() || (await isRootOrHome(dir))) return undefined;

  // A repository of dotfiles in the home folder does not make everything below it one project.
  let root = dir;
  do {
    const gitDir = await findGitDir(root);
    if (gitDir) return { dir, root, gitDir };
    if (await isGitDir(root)) return undefined;
    root = dirname(root);
  } while (!(await isRootOrHome(root)));
  return (await isProgramFolder(dir)) ? undefined : { dir, root: dir };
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
