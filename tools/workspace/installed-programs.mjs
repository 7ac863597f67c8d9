// An input of Nx's test targets: a digest of the programs that tests can find. A suite skips when
// its program is missing, and that result must not outlast the program's arrival or upgrade.
import { createHash } from 'node:crypto';
import { readdirSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';

/**
 * @template T
 * @param {() => T} read
 * @returns {T | undefined} Nothing for what is missing or not ours to read, which no test can run.
 */
function ifReadable(read) {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** @type {(folder: string) => string[]} */
const pathsIn = (folder) =>
  (ifReadable(() => readdirSync(folder)) ?? []).map((name) => join(folder, name));

const folders = new Set([
  // npm and Nx each add their own folders, whose packages the lock file covers.
  ...(process.env.PATH ?? '').split(delimiter).filter((folder) => !folder.includes('node_modules')),
  '/usr/sbin',
  join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'askfirst-test-clients'),
  ...pathsIn('/usr/lib/postgresql').map((version) => join(version, 'bin')),
]);

const hash = createHash('sha1');
for (const program of [...folders].flatMap(pathsIn)) {
  const file = ifReadable(() => statSync(program));
  hash.update(`${program} ${file?.size} ${file?.mtimeMs}\n`);
}
console.log(hash.digest('hex'));
