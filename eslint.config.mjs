import js from '@eslint/js';
import nx from '@nx/eslint-plugin';
import { defineConfig, globalIgnores } from 'eslint/config';
import tseslint from 'typescript-eslint';

/** What each project may import, besides `protocol` and `text`. */
const LAYERS = {
  api: ['runtime', 'mcp-tools', 'inbox', 'http', 'sessions', 'files'],
  mcp: ['runtime', 'mcp-tools', 'desktop', 'sessions'],
  cli: ['runtime', 'agents', 'desktop', 'sessions', 'engine', 'files'],
  runtime: ['agents', 'channels', 'client', 'sessions', 'engine', 'store', 'project', 'files'],
  agents: ['engine', 'files'],
  'mcp-tools': ['agents', 'sessions', 'engine'],
  channels: ['sessions', 'store'],
  desktop: ['inbox', 'http', 'sessions'],
  inbox: ['sessions', 'http', 'inbox-page'],
  http: [],
  'inbox-page': [],
  client: [],
  sessions: ['engine', 'store', 'project'],
  engine: [],
  store: ['files'],
  project: ['files'],
  files: [],
  text: [],
  protocol: [],
  testing: [],
  tools: ['runtime', 'engine', 'store', 'testing'],
};

const TESTS = ['**/*.test.ts', '**/*.fixture.ts'];

const depConstraints = Object.entries(LAYERS).map(([sourceTag, below]) => ({
  sourceTag,
  onlyDependOnLibsWithTags: [...below, 'protocol', 'text'],
}));

const boundaries = (allow) => [
  'error',
  { allow, depConstraints, checkDynamicDependenciesExceptions: ['@askfirst/**'] },
];

export default defineConfig(
  globalIgnores(['dist', '.nx']),
  js.configs.recommended,
  tseslint.configs.strict,
  {
    plugins: { '@nx': nx },
    rules: {
      '@nx/enforce-module-boundaries': boundaries([]),
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      // TypeScript checks names, in the JavaScript files too.
      'no-undef': 'off',
    },
  },
  {
    files: ['**/*.ts', '**/*.tsx'],
    ignores: TESTS,
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-floating-promises': 'error',
    },
  },
  {
    files: ['libs/sessions/**/*.ts'],
    ignores: TESTS,
    rules: {
      '@typescript-eslint/no-restricted-imports': [
        'error',
        {
          paths: ['engine', 'store', 'project'].map((name) => ({
            name: `@askfirst/${name}`,
            allowTypeImports: true,
            message: 'sessions takes only the types; runtime hands it the instances.',
          })),
        },
      ],
    },
  },
  {
    files: TESTS,
    rules: {
      '@nx/enforce-module-boundaries': boundaries([
        '@askfirst/testing',
        '@askfirst/runtime',
        '@askfirst/store',
      ]),
      '@typescript-eslint/no-explicit-any': 'off',
      '@typescript-eslint/no-non-null-assertion': 'off',
    },
  },
);
