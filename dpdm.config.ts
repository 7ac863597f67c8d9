// The check for import circles, in each project's lint target. Imports of types count too.
export default {
  tsconfig: 'tsconfig.base.json',
  exitCode: 'circular:1',
  tree: false,
  warning: false,
  progress: false,
};
