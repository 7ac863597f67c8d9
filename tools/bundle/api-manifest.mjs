import { readFileSync, writeFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join } from 'node:path';
import { ROOT } from '../workspace/projects.mjs';

/** Loaded through `createRequire`, which the bundler does not follow. */
const REQUIRED = ['libsql'];

/**
 * @typedef {object} LockEntry
 * @property {Record<string, string>} [dependencies]
 * @property {Record<string, string>} [optionalDependencies]
 * @property {Record<string, string>} [peerDependencies]
 * @property {Record<string, { optional?: boolean }>} [peerDependenciesMeta]
 */

/** @type {(file: string) => ReturnType<typeof JSON.parse>} */
const readJson = (file) => JSON.parse(readFileSync(join(ROOT, file), 'utf8'));

/**
 * The entries of a lock file that these packages need, found as Node finds them.
 * @param {Record<string, LockEntry>} locked
 * @param {string[]} names
 * @returns {Record<string, LockEntry>}
 */
function entriesNeededBy(locked, names) {
  const needed = new Set();
  /** @type {(name: string, from: string) => void} */
  const add = (name, from) => {
    const path = `${from && `${from}/`}node_modules/${name}`;
    const entry = locked[path];
    if (!entry && from) add(name, from.slice(0, Math.max(0, from.lastIndexOf('/node_modules/'))));
    if (!entry || needed.has(path)) return;
    needed.add(path);
    const peers = Object.keys(entry.peerDependencies ?? {}).filter(
      (peer) => !entry.peerDependenciesMeta?.[peer]?.optional,
    );
    const others = Object.keys({ ...entry.dependencies, ...entry.optionalDependencies });
    for (const next of [...others, ...peers]) add(next, path);
  };
  for (const name of names) add(name, '');
  return Object.fromEntries(Object.entries(locked).filter(([path]) => needed.has(path)));
}

/**
 * Lets the API's folder run alone: `npm ci` there installs what its bundle imports, in the
 * versions that the workspace tests.
 * @param {import('esbuild').Metafile} bundle
 * @param {string} outdir
 * @returns {void}
 */
export function writeApiManifest({ outputs }, outdir) {
  const { version, license, engines, overrides, dependencies: all } = readJson('package.json');
  const imported = Object.values(outputs)
    .flatMap(({ imports }) => imports)
    .filter(({ external, path }) => external && !isBuiltin(path))
    .map(({ path }) => path);
  const names = Object.keys(all).filter((name) =>
    [...imported, ...REQUIRED].some((path) => `${path}/`.startsWith(`${name}/`)),
  );
  const dependencies = Object.fromEntries(names.map((name) => [name, all[name]]));
  const name = 'askfirst-api';
  const own = { name, version, license, engines, dependencies };
  const { lockfileVersion, packages } = readJson('package-lock.json');

  const files = {
    'package.json': {
      ...own,
      private: true,
      type: 'module',
      scripts: { start: 'node main.js' },
      overrides,
    },
    'package-lock.json': {
      name,
      version,
      lockfileVersion,
      packages: { '': own, ...entriesNeededBy(packages, names) },
    },
  };
  for (const [file, content] of Object.entries(files)) {
    writeFileSync(join(ROOT, outdir, file), `${JSON.stringify(content, null, 2)}\n`);
  }
}
