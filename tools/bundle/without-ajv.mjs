/**
 * The MCP SDK loads Ajv, a third of its code, to validate what askfirst validates with TypeBox.
 * `_shims` is the SDK's own seam for runtimes that lack it.
 * @type {import('esbuild').Plugin}
 */
export const withoutAjv = {
  name: 'without-ajv',
  setup(bundler) {
    bundler.onResolve({ filter: /^@modelcontextprotocol\/server\/_shims$/ }, ({ path }) => ({
      path,
      namespace: 'without-ajv',
    }));
    bundler.onLoad({ filter: /./, namespace: 'without-ajv' }, () => ({
      contents: `
        export const process = globalThis.process;
        export class DefaultJsonSchemaValidator {
          getValidator() { throw new Error('askfirst is built without Ajv'); }
        }`,
    }));
  },
};
