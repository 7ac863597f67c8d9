import { at, captureByLine, keys, parseJson, parseYaml, strings, values } from '../formats';
import { PRISMA_SIGNS } from '../signs/files';
import { JAVASCRIPT_SIGNS } from '../signs/javascript';
import { type Clue, matchSigns } from '../signs/match';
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

export const JAVASCRIPT_MANIFESTS: Manifest[] = [
  {
    paths: ['package.json'],
    async read(text) {
      const json = await parseJson(text);
      const packages = ['dependencies', 'devDependencies', 'peerDependencies'].flatMap((section) =>
        keys(at(json, section)),
      );
      const managers = strings(at(json, 'packageManager')).flatMap((it) => it.split('@', 1));
      const clues = [
        ...matchSigns(JAVASCRIPT_SIGNS, packages),
        ...matchSigns(MANAGERS, managers).map((clue) => ({ ...clue, detail: 'packageManager' })),
        ...builtInRunner(strings(at(json, 'scripts', 'test'))[0]),
      ];
      const members = strings(at(json, 'workspaces', 'packages') ?? at(json, 'workspaces'));
      return withMembers(clues, members, 'package.json workspaces');
    },
  },
  {
    paths: ['pnpm-workspace.yaml'],
    read: async (text) =>
      withMembers([], strings(at(await parseYaml(text), 'packages')), 'pnpm workspaces'),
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
      const clues = matchSigns(JAVASCRIPT_SIGNS, packages);
      return withMembers(clues, strings(at(json, 'workspace')), 'Deno workspace');
    },
  },
  {
    paths: ['prisma/schema.prisma'],
    read: (text) => ({
      clues: matchSigns(PRISMA_SIGNS, captureByLine(text, /^provider\s*=\s*"(\w+)"/)),
    }),
  },
];
