import { at, captureByLine, keys, parseJson, parseYaml, strings, values } from '../formats';
import { PRISMA_SIGNS } from '../signs/files';
import {
  BUILD_TIME_SIGNS,
  BUILT_WITH,
  DOCUMENTATION_BUILDERS,
  JAVASCRIPT_SIGNS,
} from '../signs/javascript';
import { type Clue, matchDependencies, matchSigns } from '../signs/match';
import type { Signs } from '../signs/types';
import { type Manifest, withMembers } from './types';

const MANAGERS: Signs = {
  'package-manager': { pnpm: ['pnpm'], Yarn: ['yarn'], npm: ['npm'], Bun: ['bun'] },
};

/** Test runners that come with the runtime, and so show only in the test script. */
function builtInRunner(script = ''): Clue[] {
  const words = script.split(/\s+/);
  const clue = (value: string): Clue[] => [{ topic: 'test-runner', value, detail: 'scripts.test' }];
  if (words.includes('--test') && words.some((it) => /^(?:node|tsx)$/.test(it))) {
    return clue('node:test');
  }
  return /\bbun test\b/.test(script) ? clue('bun test') : [];
}

function declaredManagers(json: unknown): Clue[] {
  const declared = (names: string[], detail: string): Clue[] =>
    matchSigns(MANAGERS, names).map((clue) => ({ ...clue, detail, isDeclared: true }));
  const pinned = strings(at(json, 'packageManager')).flatMap((it) => it.split('@', 1));
  if (pinned.length > 0) return declared(pinned, 'packageManager');
  const engines = [at(json, 'devEngines', 'packageManager')].flat();
  return declared(strings(engines.map((engine) => at(engine, 'name'))), 'devEngines');
}

/** A published library has frameworks in `devDependencies` to test against them. An app is built with them. */
function compiledIn(json: unknown): string[] {
  const isLibrary =
    at(json, 'private') !== true &&
    ['exports', 'files', 'module', 'types', 'peerDependencies'].some((field) => at(json, field));
  const names = new Set(keys(at(json, 'devDependencies')));
  return Object.entries(isLibrary ? {} : BUILT_WITH)
    .filter(([framework, builders]) => names.has(framework) && builders.some((it) => names.has(it)))
    .map(([framework]) => framework);
}

function packageClues(runsOn: string[], all: string[]): Clue[] {
  return [
    ...matchSigns(BUILD_TIME_SIGNS, all),
    ...matchDependencies(JAVASCRIPT_SIGNS, runsOn, all),
  ];
}

export const JAVASCRIPT_MANIFESTS: Manifest[] = [
  {
    paths: ['package.json'],
    async read(text) {
      const json = await parseJson(text);
      const packages = (section: string): string[] => keys(at(json, section));
      const peers = packages('peerDependencies').filter(
        (name) => at(json, 'peerDependenciesMeta', name, 'optional') !== true,
      );
      const runsOn = [...packages('dependencies'), ...peers, ...compiledIn(json)];
      const clues = [
        ...packageClues(runsOn, [...runsOn, ...packages('devDependencies')]),
        ...declaredManagers(json),
        ...builtInRunner(strings(at(json, 'scripts', 'test'))[0]),
      ];
      const members = strings(at(json, 'workspaces', 'packages') ?? at(json, 'workspaces'));
      return {
        ...withMembers(clues, members, 'package.json workspaces'),
        isOnlyTools:
          runsOn.length === 0 &&
          packages('devDependencies').length > 0 &&
          !['main', 'exports', 'bin'].some((field) => at(json, field)),
        isDocumentation: DOCUMENTATION_BUILDERS.some((name) => runsOn.includes(name)),
      };
    },
  },
  {
    paths: ['pnpm-workspace.yaml'],
    async read(text) {
      const members = strings(at(await parseYaml(text), 'packages'));
      return withMembers([{ topic: 'package-manager', value: 'pnpm' }], members, 'pnpm workspaces');
    },
  },
  {
    paths: ['lerna.json'],
    read: async (text) => ({ clues: [], members: strings(at(await parseJson(text), 'packages')) }),
  },
  {
    paths: ['deno.json', 'deno.jsonc'],
    async read(text) {
      const json = await parseJson(text);
      const packages = strings(values(at(json, 'imports'))).flatMap(
        (specifier) => /^npm:(@?[^@]+)/.exec(specifier)?.[1] ?? [],
      );
      const members = strings(at(json, 'workspace', 'members') ?? at(json, 'workspace'));
      return withMembers(packageClues(packages, packages), members, 'Deno workspace');
    },
  },
  {
    paths: ['schema.prisma', 'prisma/*.prisma', 'prisma/schema/*.prisma'],
    read(text) {
      const providers = captureByLine(text, /^(?:\w+ \w+ *\{\s*)?provider\s*=\s*"([\w-]+)"/);
      return { clues: matchSigns(PRISMA_SIGNS, providers) };
    },
  },
];
