import { at, keys, parseToml, parseYaml, strings, values } from '../formats';
import { type Clue, matchSigns } from '../signs/match';
import { PYTHON_SIGNS } from '../signs/python';
import { type Manifest, withMembers } from './types';

/** The name that a requirement starts with, normalised as PyPI does. */
function packageNames(requirements: string[]): string[] {
  return requirements.flatMap(
    (it) => /^[a-z\d][\w.-]*/i.exec(it.trim())?.[0].replace(/[_.]/g, '-') ?? [],
  );
}

/** Conda's `channel::name`. */
function withoutChannel(requirement: string): string {
  return requirement.split('::').at(-1) ?? '';
}

function cluesIn(requirements: string[]): Clue[] {
  return matchSigns(PYTHON_SIGNS, packageNames(requirements));
}

export const PYTHON_MANIFESTS: Manifest[] = [
  {
    paths: ['pyproject.toml'],
    async read(text) {
      const toml = await parseToml(text);
      const poetry = at(toml, 'tool', 'poetry');
      const lists = [
        at(toml, 'project', 'dependencies'),
        ...values(at(toml, 'project', 'optional-dependencies')),
        ...values(at(toml, 'dependency-groups')),
        ...values(at(toml, 'tool', 'pdm', 'dev-dependencies')),
        at(toml, 'tool', 'uv', 'dev-dependencies'),
        at(toml, 'build-system', 'requires'),
      ];
      const tables = [
        at(poetry, 'dependencies'),
        at(poetry, 'dev-dependencies'),
        ...values(at(poetry, 'group')).map((group) => at(group, 'dependencies')),
      ];
      const clues = matchSigns(PYTHON_SIGNS, [
        ...packageNames([...lists.flatMap(strings), ...tables.flatMap(keys)]),
        ...keys(at(toml, 'tool')).map((tool) => `tool.${tool}`),
      ]);
      const members = strings(at(toml, 'tool', 'uv', 'workspace', 'members'));
      return withMembers(clues, members, 'uv workspace');
    },
  },
  {
    paths: ['requirements.txt', 'requirements-*.txt', '*-requirements.txt', 'requirements/*.txt'],
    read: (text) => ({ clues: cluesIn(text.split('\n')) }),
  },
  {
    paths: ['Pipfile'],
    async read(text) {
      const toml = await parseToml(text);
      return { clues: cluesIn([at(toml, 'packages'), at(toml, 'dev-packages')].flatMap(keys)) };
    },
  },
  {
    paths: ['environment.yml'],
    async read(text) {
      const items = [at(await parseYaml(text), 'dependencies')].flat();
      return {
        clues: cluesIn(
          items.flatMap((item) => strings(at(item, 'pip') ?? item)).map(withoutChannel),
        ),
      };
    },
  },
  {
    paths: ['setup.py'],
    read(text) {
      // A program, so only a literal list is read. Extras put brackets inside its strings.
      const [, after = ''] = text.replace(/#.*/g, '').split(/install_requires\s*=\s*\[/, 2);
      const tokens: string[] = after.match(/"[^"\n]*"|'[^'\n]*'|\]/g) ?? [];
      const list = tokens.slice(0, Math.max(tokens.indexOf(']'), 0));
      return { clues: cluesIn(list.map((quoted) => quoted.slice(1))) };
    },
  },
];
