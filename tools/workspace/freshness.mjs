import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './projects.mjs';

/** In place after a build of every project, and dated when that build began. */
export const BUILD_STAMP = join(ROOT, 'dist/.built');

const BUILD_INPUTS = ['apps', 'libs', 'tools/bundle', 'tools/launcher'];

/** @type {(file: string) => number} */
const modifiedAt = (file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** @returns {boolean} */
export function hasBundler() {
  return existsSync(join(ROOT, 'node_modules/esbuild'));
}

/** @returns {boolean} */
export function isInstalled() {
  const installedAt = modifiedAt(join(ROOT, 'node_modules/.package-lock.json'));
  // npm writes the lock file a moment after its own record of an install.
  const slackMs = 5000;
  return hasBundler() && installedAt + slackMs >= modifiedAt(join(ROOT, 'package-lock.json'));
}

/** @returns {boolean} */
export function isBuilt() {
  const builtAt = modifiedAt(BUILD_STAMP);
  const sources = BUILD_INPUTS.filter((folder) => existsSync(join(ROOT, folder))).flatMap(
    (folder) =>
      readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' })
        .filter((file) => !/\.(test\.ts|md)$/.test(file))
        .map((file) => join(ROOT, folder, file)),
  );
  return [join(ROOT, 'package-lock.json'), ...sources].every((file) => modifiedAt(file) <= builtAt);
}
