import { at, fields, keys, parseToml, parseYaml, quotedIn, strings, values } from '../formats';
import { type Clue, matchDependencies, matchSigns } from '../signs/match';
import { PYTHON_MANAGERS, PYTHON_SIGNS } from '../signs/python';
import { type Manifest, type Source, withMembers } from './types';

/** The words in the names of requirements files that are installed where the program runs. */
const SHIPPED_FILE =
  /^(?:requirements|txt|in|base|common|core|main|default|app|api|web|server|runtime|prod|production|lock)$/;
/** A comment that heads a part of a requirements file, such as `# Testing`. */
const SIDE_HEADING =
  /^#\W*(?:for )?(?:dev|development|tests?|testing|lint|linting|docs|documentation|optional)\b/i;

/** The name that a requirement starts with, normalised as PyPI does. */
function packageNames(requirements: string[]): string[] {
  return requirements.flatMap(
    (it) => /^[a-z\d][\w.-]*/i.exec(it.trim())?.[0].replace(/[_.]/g, '-') ?? [],
  );
}

function cluesIn(runsOn: string[], others: string[]): Clue[] {
  return matchDependencies(PYTHON_SIGNS, packageNames(runsOn), packageNames(others));
}

function pyprojectRunsOn(toml: unknown): string[] {
  const poetry = at(toml, 'tool', 'poetry');
  const required = [at(poetry, 'dependencies'), at(poetry, 'group', 'main', 'dependencies')]
    .flatMap((table) => Object.entries(fields(table)))
    .filter(([name, details]) => name !== 'python' && at(details, 'optional') !== true);
  return [...strings(at(toml, 'project', 'dependencies')), ...required.map(([name]) => name)];
}

function pyprojectGroups(toml: unknown): string[] {
  const tool = at(toml, 'tool');
  const lists = [
    ...values(at(toml, 'project', 'optional-dependencies')),
    ...values(at(toml, 'dependency-groups')),
    ...values(at(tool, 'pdm', 'dev-dependencies')),
    ...values(at(tool, 'hatch', 'envs')).map((env) => at(env, 'dependencies')),
    at(tool, 'uv', 'dev-dependencies'),
    at(toml, 'build-system', 'requires'),
  ];
  const tables = [
    at(tool, 'poetry', 'dev-dependencies'),
    ...values(at(tool, 'poetry', 'group')).map((group) => at(group, 'dependencies')),
  ];
  return [...lists.flatMap(strings), ...tables.flatMap(keys)];
}

/** Beside a pyproject.toml that lists the needs, a general list is a developer's environment. */
async function isOutranked(source: Source): Promise<boolean> {
  const [pyproject] = await source.tomlUpward('pyproject.toml');
  return pyprojectRunsOn(pyproject).length > 0;
}

/** Without those under a side heading, and those that a compiled file has for another package. */
function directRequirements(text: string): string[] {
  const direct: string[] = [];
  let isAside = false;
  // An entry is a line and the indented ones after it, which hold its hashes and `# via`.
  for (const entry of text.split(/\n(?![ \t]+[#-])/)) {
    const via = entry.split(/# via\b/, 2)[1];
    if (entry.trim() === '') isAside = false;
    else if (entry.startsWith('#')) isAside ||= SIDE_HEADING.test(entry);
    else if (!isAside && (via === undefined || /\s-r |\(/.test(via))) direct.push(entry);
  }
  return direct;
}

/** setup.py is a program, so only a literal list is read: in place, or in a variable. */
function installRequires(code: string): string[] {
  const variable = /install_requires["']?\s*[=:]\s*([A-Za-z_]\w{0,99})/.exec(code)?.[1];
  const start = new RegExp(`\\b${variable ?? 'install_requires'}["']?\\s*[=:]\\s*[[(]`);
  const [, after = ''] = code.split(start, 2);
  // Extras put brackets inside the strings.
  const tokens: string[] = after.match(/"[^"\n]*"|'[^'\n]*'|[\])]/g) ?? [];
  const end = tokens.findIndex((token) => token.length === 1);
  return tokens.slice(0, Math.max(end, 0)).map((quoted) => quoted.slice(1));
}

function runner(value: string, detail: string): Clue[] {
  return [{ topic: 'test-runner', value, detail }];
}

/** unittest comes with Python, so it is in no list of packages. */
function unittestCommand(text: string): Clue[] {
  return /-m unittest\b/.test(text) ? runner('unittest', '-m unittest') : [];
}

export const PYTHON_MANIFESTS: Manifest[] = [
  {
    paths: ['pyproject.toml'],
    async read(text) {
      const toml = await parseToml(text);
      const tools = keys(at(toml, 'tool')).map((tool) => `tool.${tool}`);
      const clues = [
        ...cluesIn(pyprojectRunsOn(toml), pyprojectGroups(toml)),
        ...matchSigns(PYTHON_SIGNS, tools),
        ...matchSigns(PYTHON_MANAGERS, tools).map((clue) => ({ ...clue, isDeclared: true })),
        ...unittestCommand(text),
      ];
      const workspace = at(toml, 'tool', 'uv', 'workspace');
      const members = [
        ...strings(at(workspace, 'members')),
        ...strings(at(workspace, 'exclude')).map((folder) => `!${folder}`),
      ];
      return withMembers(clues, members, 'uv workspace');
    },
  },
  {
    paths: [
      'requirements*.txt',
      'requirements*.in',
      '*-requirements.txt',
      '*_requirements.txt',
      'requirements/*.txt',
      'requirements/*.in',
    ],
    async read(text, source) {
      const isShipped =
        source.name.split(/[/._-]/).every((word) => SHIPPED_FILE.test(word)) &&
        !(source.name === 'requirements.txt' && (await isOutranked(source)));
      return { clues: cluesIn(isShipped ? directRequirements(text) : [], text.split('\n')) };
    },
  },
  {
    paths: ['Pipfile'],
    async read(text) {
      const toml = await parseToml(text);
      return { clues: cluesIn(keys(at(toml, 'packages')), values(toml).flatMap(keys)) };
    },
  },
  {
    paths: ['environment.yml', 'environment.yaml'],
    async read(text, source) {
      const all = [at(await parseYaml(text), 'dependencies')]
        .flat()
        .flatMap((item) => strings(at(item, 'pip') ?? item))
        .flatMap((requirement) => requirement.split('::').slice(-1));
      const clues = [
        ...matchSigns({ language: { Python: ['python'] } }, packageNames(all)),
        ...cluesIn((await isOutranked(source)) ? [] : all, all),
      ];
      return { clues };
    },
  },
  {
    paths: ['setup.py'],
    read(text) {
      const code = text.replace(/#.*/g, '');
      return { clues: cluesIn(installRequires(code), quotedIn(code)) };
    },
  },
  {
    paths: ['setup.cfg', 'tox.ini'],
    read(text) {
      const option =
        text.split(/\n(?=[^\s#])/).find((it) => /^install_requires\s*=/.test(it)) ?? '';
      const runsOn = option.slice(option.indexOf('=') + 1).split('\n');
      const listed = text.split('\n').filter((line) => /^\s/.test(line));
      return { clues: [...cluesIn(runsOn, listed), ...unittestCommand(text)] };
    },
  },
  {
    paths: ['', 'tests/', 'test/', 'tests/unit/'].flatMap((folder) => [
      `${folder}test*.py`,
      `${folder}*_test.py`,
    ]),
    samples: 5,
    read(text) {
      if (/^(?:import|from) pytest\b/m.test(text)) return { clues: runner('pytest', 'pytest') };
      // Tests of any runner may import `unittest.mock`.
      const isUnittest = /^(?:import|from) unittest\s/m.test(text) && /TestCase\b/.test(text);
      return { clues: isUnittest ? runner('unittest', 'TestCase') : [] };
    },
  },
];
