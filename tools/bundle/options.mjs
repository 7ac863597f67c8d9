import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../workspace/projects.mjs';
import { embeddedCatalogue } from './catalogue.mjs';
import { embeddedPage } from './page.mjs';

/** @type {{ version: string, dependencies: Record<string, string>, exports: object }} */
const manifest = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));

/** Libraries that users import as `askfirst/NAME`. */
export const PUBLISHED = Object.keys(manifest.exports).map((path) => path.slice('./'.length));

// `dependencies` are installed beside the bundles, and whatever else is imported goes into them.
// typebox is both: the published types need it, and its hundreds of modules load slowly.
const external = Object.keys(manifest.dependencies).filter((name) => name !== 'typebox');

/** @satisfies {import('esbuild').BuildOptions} */
export const nodeBundle = {
  absWorkingDir: ROOT,
  tsconfig: 'tsconfig.base.json',
  bundle: true,
  splitting: true,
  platform: 'node',
  target: 'node20',
  format: 'esm',
  // jsonc-parser's `main` is UMD, whose requires no bundler can follow.
  alias: { 'jsonc-parser': 'jsonc-parser/lib/esm/main.js' },
  external,
  plugins: [embeddedPage, embeddedCatalogue],
  metafile: true,
  logLevel: 'warning',
  chunkNames: 'chunks/[name]-[hash]',
  // Bundled CommonJS code requires Node's own modules.
  banner: {
    js: "import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);",
  },
};
