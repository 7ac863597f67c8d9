import { existsSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** @typedef {{ name: string, folder: string }} Project */

/**
 * The workspace's projects, found without Nx, so that a git URL installs with plain Node.
 * @returns {Project[]}
 */
export function listProjects() {
  return ['libs', 'apps']
    .filter((group) => existsSync(join(ROOT, group)))
    .flatMap((group) => readdirSync(join(ROOT, group)).map((name) => `${group}/${name}`))
    .concat('tools')
    .filter((folder) => existsSync(join(ROOT, folder, 'project.json')))
    .map((folder) => ({ name: basename(folder), folder }));
}
