// Builds the named parts of dist, or all of them. Nx names one at a time, and no two write the same file.
import { chmodSync, copyFileSync, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { listProjects, ROOT } from '../workspace/projects.mjs';
import { bundleApp } from './app.mjs';
import { bundleLibrary } from './library.mjs';
import { mergeLicenses, writeLicenses } from './licenses.mjs';
import { PUBLISHED } from './options.mjs';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { 'skip-types': { type: 'boolean', default: false } },
});

/** @type {(project: import('../workspace/projects.mjs').Project) => boolean} */
const isApp = ({ folder }) => folder.startsWith('apps/');
const projects = listProjects().filter(({ name }) => name !== 'tools');
const shipped = projects.filter((project) => isApp(project) || PUBLISHED.includes(project.name));

/**
 * @param {import('../workspace/projects.mjs').Project} project
 * @returns {Promise<void>}
 */
async function buildProject(project) {
  rmSync(join(ROOT, 'dist', project.folder), { recursive: true, force: true });
  const bundle = await (isApp(project)
    ? bundleApp(project)
    : bundleLibrary(project, { types: !values['skip-types'] }));
  if (shipped.includes(project)) await writeLicenses(bundle, project);
}

/** @returns {void} */
function copyLauncher() {
  copyFileSync(join(ROOT, 'tools/launcher/index.mjs'), join(ROOT, 'dist/index.js'));
  chmodSync(join(ROOT, 'dist/index.js'), 0o755);
}

/** @type {Record<string, () => unknown>} */
const parts = {
  launcher: copyLauncher,
  ...Object.fromEntries(projects.map((project) => [project.name, () => buildProject(project)])),
  licenses: () => mergeLicenses(shipped),
};

mkdirSync(join(ROOT, 'dist'), { recursive: true });
for (const name of positionals.length > 0 ? positionals : Object.keys(parts)) {
  const build = parts[name];
  if (!build) throw new Error(`${name} is not one of ${Object.keys(parts).join(', ')}`);
  await build();
}
