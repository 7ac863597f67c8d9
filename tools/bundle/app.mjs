import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { ROOT } from '../workspace/projects.mjs';
import { writeApiManifest } from './api-manifest.mjs';
import { globalProcess } from './global-process.mjs';
import { bundleHook, HOOK_WORK } from './hook.mjs';
import { nodeBundle } from './options.mjs';
import { withoutAjv } from './without-ajv.mjs';

/**
 * The files behind `/docs`. Installing their package would bring four times as much.
 * @param {string} folder
 * @returns {void}
 */
function copySwaggerUi(folder) {
  cpSync(
    join(ROOT, 'node_modules/@fastify/swagger-ui/static'),
    join(ROOT, 'dist', folder, 'swagger-ui'),
    {
      recursive: true,
      filter: (file) => !file.endsWith('swagger-ui.js'),
    },
  );
}

/**
 * @param {import('../workspace/projects.mjs').Project} project
 * @returns {Promise<import('esbuild').Metafile>}
 */
export async function bundleApp({ name, folder }) {
  const { metafile } = await build({
    ...nodeBundle,
    entryPoints: [`${folder}/src/main.ts`, ...(name === 'cli' ? [HOOK_WORK] : [])],
    outdir: `dist/${folder}`,
    minify: true,
    plugins: [withoutAjv, globalProcess, ...(nodeBundle.plugins ?? [])],
  });
  if (name === 'cli') await bundleHook();
  if (name === 'api') {
    copySwaggerUi(folder);
    writeApiManifest(metafile, `dist/${folder}`);
  }
  return metafile;
}
