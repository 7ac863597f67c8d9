// What a run of Jest left out, and why.
import { existsSync, readFileSync } from 'node:fs';
import { relative } from 'node:path';
import { ROOT } from './projects.mjs';

/**
 * @typedef {{ file: string, reason: string }} Skip
 * @typedef {{ name: string, assertionResults: { status: string }[] }} FileResult
 */

const REMEDY = `To add what is missing (Debian's packages, and the coding clients):
  npm run install-test-tools`;

/**
 * @param {string} log Where `reportMissing` in libs/testing wrote a line for each.
 * @returns {Skip[]}
 */
function readMissing(log) {
  if (!existsSync(log)) return [];
  const lines = readFileSync(log, 'utf8').trim().split('\n');
  return lines.map((line) => JSON.parse(line));
}

/**
 * @param {string} log
 * @param {FileResult[]} results Of the files whose skipped tests need a reason.
 * @returns {string[]} The lines of the report; none if everything ran.
 */
export function describeSkipped(log, results) {
  const missing = readMissing(log);
  const others = results
    .filter(({ name }) => !missing.some(({ file }) => file === name))
    .filter(({ assertionResults }) => assertionResults.some(({ status }) => status === 'pending'))
    .map(({ name }) => ({ file: name, reason: 'they need another system, or root' }));
  const skips = [...missing, ...others];

  const groups = [...new Set(skips.map(({ reason }) => reason))].sort().flatMap((reason) => {
    const files = skips.filter((skip) => skip.reason === reason).map(({ file }) => file);
    return [
      `Tests were skipped because ${reason}:`,
      ...[...new Set(files)].sort().map((file) => `  ${relative(ROOT, file)}`),
    ];
  });
  return missing.length > 0 ? [...groups, REMEDY] : groups;
}
