import { join } from 'node:path';
import { build } from 'esbuild';
import { ROOT } from '../workspace/projects.mjs';
import { nodeBundle, PUBLISHED } from './options.mjs';

const PROTOCOL = '@askfirst/protocol';

/**
 * The libraries share one copy of `protocol`, so that `instanceof AskfirstError` holds across them.
 * @type {import('esbuild').Plugin}
 */
const sharedProtocol = {
  name: 'shared-protocol',
  setup: (bundler) =>
    bundler.onResolve({ filter: /^@askfirst\/protocol$/ }, () => ({
      path: '../protocol/index.js',
      external: true,
    })),
};

/**
 * @param {string} entry
 * @param {string} outdir
 * @returns {Promise<void>}
 */
async function bundleTypes(entry, outdir) {
  const [{ rollup }, { dts }] = await Promise.all([import('rollup'), import('rollup-plugin-dts')]);
  const types = await rollup({
    input: join(ROOT, entry),
    external: [PROTOCOL, /^node:/],
    plugins: [dts({ tsconfig: join(ROOT, 'tsconfig.base.json') })],
  });
  await types.write({
    file: join(ROOT, outdir, 'index.d.ts'),
    paths: { [PROTOCOL]: '../protocol/index.js' },
  });
}

/**
 * @param {import('../workspace/projects.mjs').Project} project
 * @param {{ types: boolean }} options
 * @returns {Promise<import('esbuild').Metafile>}
 */
export async function bundleLibrary({ name, folder }, { types }) {
  const entry = `${folder}/src/index.ts`;
  const outdir = `dist/${folder}`;
  const isPublished = PUBLISHED.includes(name);
  const { metafile } = await build({
    ...nodeBundle,
    entryPoints: [entry],
    outdir,
    // Chunks sit beside the entry, where the path to `protocol` holds.
    chunkNames: '[name]-[hash]',
    plugins: [sharedProtocol, ...nodeBundle.plugins],
    ...(isPublished ? {} : { packages: 'external' }),
    // A page can import `protocol`, so it names nothing of Node's.
    ...(name === 'protocol' ? { banner: {} } : {}),
  });
  if (isPublished && types) await bundleTypes(entry, outdir);
  return metafile;
}
