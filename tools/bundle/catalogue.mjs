import { pathToFileURL } from 'node:url';

/**
 * Puts the planner's catalogue into a bundle, in place of the module that reads its files.
 * @type {import('esbuild').Plugin}
 */
export const embeddedCatalogue = {
  name: 'embedded-catalogue',
  setup: (bundler) =>
    bundler.onLoad({ filter: /engine[\\/]catalogue[\\/]load\.mjs$/ }, async ({ path }) => {
      const { default: catalogue } = await import(pathToFileURL(path).href);
      // JavaScript engines read JSON faster than the same data as source.
      const json = JSON.stringify(JSON.stringify(catalogue));
      return { contents: `export default JSON.parse(${json});` };
    }),
};
