// Builds the named projects, or all of them. Plain Node, because npm runs it to install a git URL.
import { chmodSync, copyFileSync, mkdirSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { BUILD_STAMP, hasBundler } from '../workspace/freshness.mjs';
import { ensureInstalled } from '../workspace/prepare-checkout.mjs';
import { listProjects, ROOT } from '../workspace/projects.mjs';

const { values, positionals: names } = parseArgs({
  allowPositionals: true,
  options: { 'skip-types': { type: 'boolean', default: false } },
});

// npm calls `prepare` in the middle of an install of its own, but also for `npm link` and `npm pack`.
if (process.env.npm_lifecycle_event !== 'prepare' || !hasBundler()) ensureInstalled();

const { bundleApp } = await import('./app.mjs');
const { bundleLibrary } = await import('./library.mjs');
const { writeLicenses } = await import('./licenses.mjs');
const { compilePage } = await import('./page.mjs');

const startedAt = new Date();
const buildsAll = names.length === 0;
const projects = listProjects().filter(({ name }) => buildsAll || names.includes(name));
if (projects.length < names.length) {
  console.error(`askfirst: no such project among ${names.join(', ')}`);
  process.exit(2);
}

mkdirSync(join(ROOT, 'dist'), { recursive: true });
if (buildsAll) rmSync(BUILD_STAMP, { force: true });
copyFileSync(join(ROOT, 'tools/launcher/index.mjs'), join(ROOT, 'dist/index.js'));
chmodSync(join(ROOT, 'dist/index.js'), 0o755);

const bundles = await Promise.all(
  projects
    .filter(({ name }) => name !== 'tools')
    .map((project) => {
      rmSync(join(ROOT, 'dist', project.folder), { recursive: true, force: true });
      return project.folder.startsWith('apps/')
        ? bundleApp(project)
        : bundleLibrary(project, { types: !values['skip-types'] });
    }),
);

if (buildsAll) {
  writeLicenses([...bundles, (await compilePage()).metafile]);
  writeFileSync(BUILD_STAMP, '');
  utimesSync(BUILD_STAMP, startedAt, startedAt);
}
