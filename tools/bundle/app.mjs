import { build } from 'esbuild';
import { nodeBundle } from './options.mjs';

/**
 * @param {import('../workspace/projects.mjs').Project} project
 * @returns {Promise<import('esbuild').Metafile>}
 */
export async function bundleApp({ folder }) {
  const { metafile } = await build({
    ...nodeBundle,
    entryPoints: [`${folder}/src/main.ts`],
    outdir: `dist/${folder}`,
    minify: true,
    keepNames: false,
  });
  return metafile;
}
