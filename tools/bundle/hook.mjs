// `askfirst hook` starts from a small bundle of its own, and goes on in the CLI's if there is work.
import { join } from 'node:path';
import { build } from 'esbuild';
import { ROOT } from '../workspace/projects.mjs';
import { globalProcess } from './global-process.mjs';
import { nodeBundle } from './options.mjs';

const FOLDER = 'apps/cli/src/hook';
const PROTOCOL = join(ROOT, 'libs/protocol/src');
/** An entry point of the CLI's bundle. */
export const HOOK_WORK = `${FOLDER}/act.ts`;

/** @type {import('esbuild').Plugin} */
const withoutTheWork = {
  name: 'without-the-work',
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\/act$/ }, () => ({ path: './act.js', external: true }));
    // Only the files that are used are then bundled, and not every schema with them.
    bundler.onResolve({ filter: /^\.\// }, ({ path, resolveDir }) =>
      resolveDir === PROTOCOL
        ? { path: join(resolveDir, `${path}.ts`), sideEffects: false }
        : undefined,
    );
  },
};

/** @returns {Promise<unknown>} */
export function bundleHook() {
  return build({
    ...nodeBundle,
    entryPoints: [`${FOLDER}/main.ts`],
    outdir: 'dist/apps/cli/hook',
    minify: true,
    plugins: [withoutTheWork, globalProcess],
  });
}
