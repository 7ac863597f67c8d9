import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { ROOT } from '../workspace/projects.mjs';
import { compilePage, PAGE_ENTRY } from './page.mjs';

/** @typedef {import('../workspace/projects.mjs').Project} Project */

const FILE = 'THIRD-PARTY-LICENSES.txt';
const BETWEEN_NOTICES = `\n\n${'=-'.repeat(40)}\n\n`;

/** Copied, not bundled, and without a licence file of its own. */
const SWAGGER_UI = 'Swagger UI, by SmartBear Software (Apache-2.0, whose text is above)';

/**
 * @param {string} folder A package's folder.
 * @returns {string}
 */
function noticeOf(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|notice)/i.test(file))
    .map((file) => readFileSync(join(folder, file), 'utf8'));
  return [`${name} ${version} (${license})`, ...texts].join('\n\n');
}

/**
 * Puts beside a bundle the licence of every package whose code went into it.
 * @param {import('esbuild').Metafile} bundle
 * @param {Project} project
 * @returns {Promise<void>}
 */
export async function writeLicenses({ inputs }, { name, folder }) {
  const ofPage = PAGE_ENTRY in inputs ? (await compilePage()).metafile.inputs : {};
  const packages = Object.keys({ ...inputs, ...ofPage }).flatMap(
    (input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? [],
  );
  const notices = [...new Set(packages)].sort().map((path) => noticeOf(resolve(ROOT, path)));
  if (name === 'api') notices.push(SWAGGER_UI);
  writeFileSync(join(ROOT, 'dist', folder, FILE), notices.join(BETWEEN_NOTICES));
}

/**
 * One file for the whole package, with each notice once.
 * @param {Project[]} projects
 * @returns {void}
 */
export function mergeLicenses(projects) {
  const notices = projects.flatMap(({ folder }) =>
    readFileSync(join(ROOT, 'dist', folder, FILE), 'utf8').split(BETWEEN_NOTICES),
  );
  writeFileSync(join(ROOT, 'dist', FILE), [...new Set(notices)].join(BETWEEN_NOTICES));
}
