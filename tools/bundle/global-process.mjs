/**
 * Importing `node:process` reads each of its properties, and so opens all three standard streams,
 * which takes a quarter of Node's own start. env-paths needs only the global.
 * @type {import('esbuild').Plugin}
 */
export const globalProcess = {
  name: 'global-process',
  setup(bundler) {
    bundler.onResolve({ filter: /^node:process$/ }, ({ importer }) =>
      importer.includes('env-paths') ? { path: 'process', namespace: 'global' } : undefined,
    );
    bundler.onLoad({ filter: /^process$/, namespace: 'global' }, () => ({
      contents: 'export default process',
    }));
  },
};
