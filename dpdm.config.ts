// The check for import circles, in each project's lint target. Imports of types count too.
export default {
  tsconfig: 'tsconfig.base.json',
  exitCode: 'circular:1',
  tree: false,
  warning: false,
  progress: false,
  // The one circle that is left: a tool call names the type of what it presents.
  skipImports: ['libs/mcp-tools/src/tool.ts:libs/mcp-tools/src/presenting.ts'],
};
