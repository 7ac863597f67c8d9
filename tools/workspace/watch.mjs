import { watch } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './projects.mjs';

/** An editor saves a file in several steps. */
const SETTLE_MS = 100;

/**
 * @param {string[]} folders
 * @param {() => void} onChange
 * @returns {void}
 */
export function watchFolders(folders, onChange) {
  /** @type {NodeJS.Timeout | undefined} */
  let settling;
  for (const folder of folders) {
    watch(join(ROOT, folder), { recursive: true }, () => {
      clearTimeout(settling);
      settling = setTimeout(onChange, SETTLE_MS);
    });
  }
}
