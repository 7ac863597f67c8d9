import { listProjects } from './tools/workspace/projects.mjs';

export default {
  // Only for a test that hangs. One that drives Firefox can take a minute on two busy cores.
  testTimeout: 120_000,
  maxWorkers: 2,
  projects: listProjects().map(({ name, folder }) => ({
    displayName: name,
    roots: [`<rootDir>/${folder}`],
    testMatch: ['**/*.test.ts'],
    extensionsToTreatAsEsm: ['.ts', '.tsx'],
    moduleNameMapper: {
      '^@askfirst/([\\w-]+)$': '<rootDir>/libs/$1/src/index.ts',
      '^@askfirst/([\\w-]+)/([\\w-]+)$': '<rootDir>/libs/$1/src/$2/index.ts',
    },
    transform: { '\\.tsx?$': ['@swc/jest', { jsc: { target: 'es2022' } }] },
  })),
};
