import { join } from 'node:path';
import { build } from 'esbuild';
import { ROOT } from '../workspace/projects.mjs';

const FOLDER = 'libs/inbox-page';
export const PAGE_ENTRY = `${FOLDER}/src/index.ts`;

/**
 * Lets esbuild drop the protocol's schemas, which the page never uses, and TypeBox with them.
 * @type {import('esbuild').Plugin}
 */
const withoutSchemas = {
  name: 'without-schemas',
  setup: (bundler) =>
    bundler.onResolve({ filter: /^\.\/\w+$/ }, ({ path, resolveDir }) =>
      resolveDir === join(ROOT, 'libs/protocol/src')
        ? { path: join(resolveDir, `${path}.ts`), sideEffects: false }
        : undefined,
    ),
};

/** @returns {Promise<{ script: string, style: string, metafile: import('esbuild').Metafile }>} */
async function compile() {
  const { outputFiles, metafile } = await build({
    absWorkingDir: ROOT,
    tsconfig: `${FOLDER}/tsconfig.json`,
    entryPoints: [`${FOLDER}/src/main.tsx`, `${FOLDER}/src/styles/index.css`],
    outdir: `dist/${FOLDER}`,
    write: false,
    bundle: true,
    minify: true,
    format: 'esm',
    target: ['chrome111', 'firefox115', 'safari16.4'],
    legalComments: 'none',
    metafile: true,
    logLevel: 'warning',
    plugins: [withoutSchemas],
  });
  /** @type {(ending: string) => string} */
  const output = (ending) => outputFiles.find(({ path }) => path.endsWith(ending))?.text ?? '';
  // In an inline script, "<!--" changes where HTML looks for the script's end.
  const script = output('.js').replaceAll('<!--', '\\x3c!--');
  return { script, style: output('.css'), metafile };
}

/** @type {ReturnType<typeof compile> | undefined} */
let compiled;

/** @type {typeof compile} */
export const compilePage = () => (compiled ??= compile());

/**
 * Fills in what the page's entry point declares, so that each bundle carries the page itself.
 * @type {import('esbuild').Plugin}
 */
export const embeddedPage = {
  name: 'embedded-page',
  setup: (bundler) =>
    bundler.onLoad({ filter: /inbox-page[\\/]src[\\/]index\.ts$/ }, async () => {
      const { script, style } = await compilePage();
      return { contents: JSON.stringify({ script, style }), loader: 'json' };
    }),
};
