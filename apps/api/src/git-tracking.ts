import { spawnSync } from 'node:child_process';
import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

function isInRepository(folder: string): boolean {
  const parent = dirname(folder);
  return existsSync(join(folder, '.git')) || (parent !== folder && isInRepository(parent));
}

/** Where the content goes, past any link. */
function realPlace(path: string): string {
  return existsSync(path) ? realpathSync(path) : join(realPlace(dirname(path)), basename(path));
}

/** In a repository, it is true unless git says otherwise: git may be missing, or distrust the owner. */
export function gitWouldTrack(file: string): boolean {
  const real = realPlace(file);
  if (!isInRepository(dirname(real))) return false;
  // A tracked file never counts as ignored. A repository's fsmonitor setting names a program to run.
  const args = ['-c', 'core.fsmonitor=false', 'check-ignore', '--quiet', '--', basename(real)];
  return spawnSync('git', args, { cwd: dirname(real), stdio: 'ignore' }).status !== 0;
}
