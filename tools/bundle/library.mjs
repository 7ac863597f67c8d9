import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { ROOT } from '../workspace/projects.mjs';
import { writeEnginePackage } from './engine-package.mjs';
import { nodeBundle, PUBLISHED } from './options.mjs';

/** Where one published library finds another, by the name that the source imports. */
const SIBLINGS = Object.fromEntries(
  PUBLISHED.map((name) => [`@askfirst/${name}`, `../${name}/index.js`]),
);

/** A page can import these, so they name nothing of Node's. */
const FOR_BROWSERS = ['engine', 'protocol'];

/**
 * Leaves `protocol` out, for the one copy that the libraries share.
 * @type {import('esbuild').Plugin}
 */
const sharedProtocol = {
  name: 'shared-protocol',
  setup: (bundler) =>
    bundler.onResolve({ filter: /^@askfirst\/protocol$/ }, ({ path }) => ({
      path: SIBLINGS[path],
      external: true,
    })),
};

/**
 * `index`, and each `@askfirst/NAME/PART` that tsconfig.base.json lists.
 * @param {string} name
 * @returns {Record<string, string>}
 */
function entryPointsOf(name) {
  /** @type {Record<string, [string]>} */
  const paths = JSON.parse(readFileSync(join(ROOT, 'tsconfig.base.json'), 'utf8')).compilerOptions
    .paths;
  return Object.fromEntries(
    Object.entries(paths).flatMap(([alias, [file]]) => {
      const [, library, part = 'index'] = alias.split('/');
      return library === name ? [[part, join(ROOT, file)]] : [];
    }),
  );
}

/**
 * @param {Record<string, string>} entries
 * @param {string} outdir
 * @returns {Promise<void>}
 */
async function bundleTypes(entries, outdir) {
  const [{ rollup }, { dts }] = await Promise.all([import('rollup'), import('rollup-plugin-dts')]);
  const types = await rollup({
    input: entries,
    external: 'protocol' in entries ? [] : [...Object.keys(SIBLINGS), /^node:/],
    plugins: [dts({ tsconfig: join(ROOT, 'tsconfig.base.json') })],
  });
  await types.write({ dir: join(ROOT, outdir), paths: SIBLINGS });
}

/**
 * @param {import('../workspace/projects.mjs').Project} project
 * @param {{ types: boolean }} options
 * @returns {Promise<import('esbuild').Metafile>}
 */
export async function bundleLibrary({ name, folder }, { types }) {
  const outdir = `dist/${folder}`;
  const isPublished = PUBLISHED.includes(name);
  // The engine's folder packs by itself, so it has its own copy of `protocol`.
  const standsAlone = name === 'engine';
  // For a library whose index also has what only the apps need.
  const forUsers = join(ROOT, folder, 'src/published.ts');
  const entries = {
    ...(existsSync(forUsers) ? { index: forUsers } : entryPointsOf(name)),
    ...(standsAlone && { protocol: join(ROOT, 'libs/protocol/src/index.ts') }),
  };
  const { metafile } = await build({
    ...nodeBundle,
    entryPoints: entries,
    outdir,
    // Chunks sit beside the entry, where the path to `protocol` holds.
    chunkNames: '[name]-[hash]',
    plugins: [...(standsAlone ? [] : [sharedProtocol]), ...nodeBundle.plugins],
    ...(isPublished ? {} : { packages: 'external' }),
    ...(FOR_BROWSERS.includes(name) && { banner: {} }),
  });
  if (isPublished && types) await bundleTypes(entries, outdir);
  if (standsAlone) writeEnginePackage(outdir);
  return metafile;
}
