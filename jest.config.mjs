import { listProjects } from './tools/workspace/projects.mjs';

export default {
  testTimeout: 60_000,
  maxWorkers: 2,
  projects: listProjects().map(({ name, folder }) => ({
    displayName: name,
    roots: [`<rootDir>/${folder}`],
    testMatch: ['**/*.test.ts'],
    extensionsToTreatAsEsm: ['.ts', '.tsx'],
    moduleNameMapper: { '^@askfirst/([\\w-]+)$': '<rootDir>/libs/$1/src/index.ts' },
    transform: { '\\.tsx?$': ['@swc/jest', { jsc: { target: 'es2022' } }] },
  })),
};
