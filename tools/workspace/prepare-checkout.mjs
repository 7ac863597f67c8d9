// Installs and builds what a checkout lacks. It imports only Node's own modules, as it runs first.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './projects.mjs';

/** What npm last installed. */
const INSTALLED = 'node_modules/.package-lock.json';
/** A digest of the sources and of dist, as the last whole build left them. */
const RECEIPT = join(ROOT, 'dist/.receipt');
/** Covers all that the build targets in nx.json read. */
export const SOURCES = [
  ...[
    'apps',
    'libs',
    'tools/bundle',
    'tools/launcher',
    'tools/workspace/projects.mjs',
    'docs/embedding.md',
  ],
  ...['LICENSE', 'nx.json', 'package.json', 'tsconfig.base.json', INSTALLED],
];
const OUTPUTS = ['dist/apps', 'dist/libs', 'dist/index.js'];

const NX_ENVIRONMENT = {
  NX_WORKSPACE_ROOT_PATH: ROOT,
  // Saves starting a process for each of Nx's own plugins.
  NX_ISOLATE_PLUGINS: 'false',
};

/**
 * Runs a step with its output on stderr: stdout belongs to results and to the MCP protocol.
 * @param {string} command
 * @returns {boolean} Whether it succeeded.
 */
function runStep(command) {
  const env = { ...process.env, ...NX_ENVIRONMENT };
  const { status } = spawnSync(command, { cwd: ROOT, env, shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) console.error(`askfirst: "${command}" failed; its output is above.`);
  return status === 0;
}

/** @type {(lockFile: string) => Record<string, { version?: string, optional?: boolean }>} */
const packagesIn = (lockFile) => JSON.parse(readFileSync(join(ROOT, lockFile), 'utf8')).packages;

/** @returns {boolean} */
function isInstalled() {
  if (!existsSync(join(ROOT, INSTALLED))) return false;
  const installed = packagesIn(INSTALLED);
  return Object.entries(packagesIn('package-lock.json')).every(([path, { version, optional }]) =>
    installed[path] ? installed[path].version === version : path === '' || optional,
  );
}

/** @returns {void} */
export function ensureInstalled() {
  if (isInstalled()) return;
  console.error('askfirst: installing dependencies…');
  if (!runStep('npm ci --no-global --include=dev --ignore-scripts --loglevel=error')) {
    process.exit(1);
  }
}

/**
 * @param {string[]} paths Files and folders.
 * @returns {string}
 */
function digestOf(paths) {
  const hash = createHash('sha1');
  /** @type {(path: string) => void} */
  const add = (path) => {
    try {
      hash.update(path).update(readFileSync(join(ROOT, path)));
    } catch (error) {
      const { code } = /** @type {NodeJS.ErrnoException} */ (error);
      if (code === 'ENOENT') return;
      if (code !== 'EISDIR') throw error;
      for (const name of readdirSync(join(ROOT, path))) {
        if (!name.endsWith('.test.ts')) add(`${path}/${name}`);
      }
    }
  };
  paths.forEach(add);
  return hash.digest('hex');
}

/**
 * @param {string} command One that builds all of dist.
 * @returns {boolean} Whether it succeeded.
 */
export function buildWith(command) {
  const sources = digestOf(SOURCES);
  if (!runStep(command)) return false;
  // After an edit in the middle of the build, dist is of neither version.
  writeFileSync(RECEIPT, sources === digestOf(SOURCES) ? sources + digestOf(OUTPUTS) : '');
  return true;
}

/**
 * Nx decides what to build. It is not started when nothing at all has changed, because it would
 * take a second to copy dist anew from its cache, from under any program that is running.
 * @returns {boolean} Whether dist is now current.
 */
export function buildWhatChanged() {
  const receipt = existsSync(RECEIPT) && readFileSync(RECEIPT, 'utf8');
  if (receipt === digestOf(SOURCES) + digestOf(OUTPUTS)) return true;
  console.error('askfirst: building…');
  return buildWith(
    'npx --no nx run-many -t build --output-style=static-failures-only --skip-types',
  );
}

/** @returns {void} */
export function ensureBuilt() {
  ensureInstalled();
  if (!buildWhatChanged()) process.exit(1);
}
