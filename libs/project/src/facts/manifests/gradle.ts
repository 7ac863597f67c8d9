// A Gradle script is a program, which is not run: only the names that it spells out are read.
import { at, fields, parseToml, quotedIn, strings } from '../formats';
import { JVM_SIGNS } from '../signs/jvm';
import { matchDependencies, matchSigns, matchTools } from '../signs/match';
import { type Manifest, withMembers } from './types';

const CATALOG = 'gradle/libs.versions.toml';

/** The configurations that are on the classpath of the program as it ships. */
const SHIPPED =
  /^(?:add\s*\(\s*)?["']?(?:(?:release|\w*Main)(?:Implementation|Api)|implementation|api|runtimeOnly|compile|runtime)\b/;
const PLUGIN = /^(?:id|alias|kotlin|apply)\b/;
/** A block whose dependencies are for tests or the build, or that only pins versions. */
const SIDE_BLOCK = /\b[Tt]est|[a-z]Test|\b(?:buildscript|constraints|dependencyManagement)\b/;

interface Statement {
  code: string;
  isInSideBlock: boolean;
}

function withoutComments(script: string): string {
  return script.replace(/("[^"\n]*"|'[^'\n]*')|\/\/.*|\/\*[^]*?(?:\*\/|$)/g, '$1');
}

function statements(script: string): Statement[] {
  // A line that ends in a comma or an opening bracket goes on.
  const joined = withoutComments(script).replace(/([,([])\s+/g, '$1');
  const found: Statement[] = [];
  const blocks: boolean[] = [];
  let code = '';
  for (const [token] of `${joined}\n`.matchAll(/"[^"\n]*"|'[^'\n]*'|[^"'{};\n]+|[^]/g)) {
    if (!'{};\n'.includes(token)) {
      code += token;
      continue;
    }
    const isInSideBlock = blocks.at(-1) ?? false;
    found.push({ code: code.trim(), isInSideBlock });
    if (token === '{') blocks.push(isInSideBlock || SIDE_BLOCK.test(code));
    if (token === '}') blocks.pop();
    code = '';
  }
  return found;
}

function withoutVersion(artifact: string): string {
  return artifact.split(':', 2).join(':');
}

/** A version catalog's artifacts and plugins, by the names that scripts use after `libs.`. */
function catalogEntries(toml: unknown): Map<string, string[]> {
  const entries = new Map<string, string[]>();
  const dotted = (alias: string): string => alias.replace(/[-_]/g, '.');
  for (const [table, prefix] of [
    ['libraries', ''],
    ['plugins', 'plugins.'],
  ] as const) {
    for (const [alias, it] of Object.entries(fields(at(toml, table)))) {
      const parts = strings([at(it, 'group'), at(it, 'name')]).join(':');
      const names = strings([it, at(it, 'module'), at(it, 'id'), parts]);
      entries.set(prefix + dotted(alias), names.map(withoutVersion));
    }
  }
  const libraries = new Map(entries);
  for (const [alias, bundle] of Object.entries(fields(at(toml, 'bundles')))) {
    const names = strings(bundle).flatMap((it) => libraries.get(dotted(it)) ?? []);
    entries.set(`bundles.${dotted(alias)}`, [...new Set(names)]);
  }
  return entries;
}

function catalogAliases(code: string): string[] {
  return (code.match(/(?<=\blibs\.)[\w.]+/g) ?? []).map((it) => it.replace(/\.get$/, ''));
}

function spelledOut(code: string): string[] {
  const named = (key: string): string[] =>
    new RegExp(`\\b${key}\\s*[:=]\\s*["']([^"']+)`).exec(code)?.slice(1) ?? [];
  return [
    ...quotedIn(code).map(withoutVersion),
    [...named('group'), ...named('name')].join(':'),
    ...(/^kotlin\s*\(|\bplugins\.kotlin/.test(code) ? ['org.jetbrains.kotlin.jvm'] : []),
  ];
}

export const GRADLE_MANIFESTS: Manifest[] = [
  {
    paths: ['build.gradle', 'build.gradle.kts'],
    async read(text, source) {
      const catalog = catalogEntries((await source.tomlUpward(CATALOG)).find(Boolean));
      const names = (some: Statement[]): string[] => {
        const aliases = new Set(some.flatMap(({ code }) => catalogAliases(code)));
        return [
          ...some.flatMap(({ code }) => spelledOut(code)),
          ...[...aliases].flatMap((alias) => catalog.get(alias) ?? []),
        ];
      };
      const all = statements(text);
      const own = all.filter(({ isInSideBlock }) => !isInSideBlock);
      const plugins = own.filter(({ code }) => PLUGIN.test(code));
      const runsOn = [
        ...plugins.filter(({ code }) => !/\bapply[\s(]+false/.test(code)),
        ...own.filter(({ code }) => SHIPPED.test(code)),
      ];
      return {
        clues: [
          // Subprojects often get their language through a plugin of the build's own.
          ...matchSigns({ language: JVM_SIGNS.language ?? {} }, names(plugins)),
          ...matchDependencies(JVM_SIGNS, names(runsOn), names(all)),
        ],
        chooses: all.some(({ code }) => catalogAliases(code).length > 0),
      };
    },
  },
  {
    paths: ['settings.gradle', 'settings.gradle.kts'],
    read(text) {
      const all = statements(text).map(({ code }) => code);
      const included = all
        .filter((code) => /^include\b/.test(code))
        .flatMap(quotedIn)
        .map((project) => project.replace(/^:/, '').replaceAll(':', '/'));
      const moved = all
        .filter((code) => /\.projectDir\s*=/.test(code))
        .flatMap((code) => quotedIn(code).slice(1))
        .map((folder) => folder.replace(/^\$\{?(?:rootDir|settingsDir)\}?\//, ''));
      const members = [...included, ...moved];
      // A new Gradle project has a single subproject, and is no monorepo for that.
      return included.length > 1
        ? withMembers([], members, 'Gradle multi-project')
        : { clues: [], members };
    },
  },
  {
    paths: [CATALOG],
    async read(text) {
      const names = [...catalogEntries(await parseToml(text)).values()].flat();
      return { clues: matchTools(JVM_SIGNS, names), offered: matchSigns(JVM_SIGNS, names) };
    },
  },
];
