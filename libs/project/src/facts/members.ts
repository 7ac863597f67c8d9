import { relative, sep } from 'node:path';
import { roleOf } from './folder-roles';
import { alternatives, hasWildcard, isCostly, matcher } from './globs';
import type { Finding, FolderFindings, Survey } from './survey';
import type { Tree } from './tree';

/** Where a repository usually keeps the parts that no workspace declares. */
const USUAL_PARTS = ['frontend', 'backend', 'client', 'server', 'web', 'api', 'app', 'ui', 'src'];
const USUAL_GROUPS = ['apps/*', 'services/*', 'packages/*', 'libs/*'];

const MOST_PATTERN_CHARACTERS = 1000;
const MOST_PATTERN_PARTS = 20;
const MOST_WILDCARD_PATTERNS = 200;
const MOST_PATTERNS = 2000;

function partsOf(pattern: string): string[] {
  const parts = pattern.replace(/^!/, '').split('/', MOST_PATTERN_PARTS);
  return parts.filter((part) => part !== '' && part !== '.');
}

/** The patterns with their braces expanded. Undefined if they are beyond the limits. */
function patternsIn(written: string[]): string[] | undefined {
  const patterns: string[] = [];
  for (const pattern of new Set(written)) {
    if (pattern.length > MOST_PATTERN_CHARACTERS || patterns.length > MOST_PATTERNS)
      return undefined;
    patterns.push(...alternatives(pattern, MOST_PATTERNS + 1));
  }
  const wildcards = patterns.filter((it) => hasWildcard(it) || it.startsWith('!'));
  const areTooMany = patterns.length > MOST_PATTERNS || wildcards.length > MOST_WILDCARD_PATTERNS;
  return areTooMany || wildcards.some(isCostly) ? undefined : patterns;
}

async function foldersFor(tree: Tree, folder: string, written: string[]): Promise<string[]> {
  const patterns = patternsIn(written);
  if (!patterns) {
    tree.isPartial = true;
    return [];
  }
  const excluded = patterns
    .filter((it) => it.startsWith('!'))
    .map((it) => matcher(partsOf(it).join('/')));
  const found = new Set<string>();
  for (const pattern of patterns) {
    const parts = partsOf(pattern);
    if (pattern.startsWith('!') || roleOf(parts.join('/')) === 'aside') continue;
    for (const path of await tree.expand(folder, parts)) found.add(path);
  }
  return [...found].filter((path) => {
    // With the slash, `!old/**` covers `old` itself.
    const member = `${relative(folder, path).replaceAll(sep, '/')}/`;
    return path.split(sep)[0] !== '..' && !excluded.some((fits) => fits(member));
  });
}

function languagesOf(facts: Finding[]): string[] {
  return facts
    .filter(({ topic }) => topic === 'language')
    .map(({ value }) => (value === 'TypeScript' ? 'JavaScript' : value));
}

/**
 * What a folder's members say, and theirs in turn. Tests show only their runner, and examples and
 * documentation nothing.
 */
export async function readMembers(
  survey: Survey,
  top: string,
  own: FolderFindings,
): Promise<Finding[]> {
  const seen = new Set([top]);

  async function read(
    folder: string,
    patterns: string[],
    languagesToSkip = new Set<string>(),
  ): Promise<Finding[]> {
    const facts: Finding[][] = [];
    for (const member of await foldersFor(survey.tree, folder, patterns)) {
      const role = roleOf(relative(top, member));
      if (seen.has(member) || role === 'aside' || survey.isPartial) continue;
      seen.add(member);
      const found = await survey.readFolder(member);
      if (found.isDocumentation || languagesOf(found.facts).some((it) => languagesToSkip.has(it)))
        continue;
      facts.push(
        found.facts.filter(({ topic }) => role === 'product' || topic === 'test-runner'),
        await read(member, found.members),
      );
    }
    return facts.flat();
  }

  const declared = await read(top, own.members);
  const exclusions = own.members.filter((pattern) => pattern.startsWith('!'));
  const parts = await read(top, [...USUAL_PARTS, ...exclusions]);
  // A package in the workspace's own language that it doesn't list was left out on purpose.
  const grouped = await read(top, [...USUAL_GROUPS, ...exclusions], new Set(languagesOf(declared)));
  const isListAlone = !own.chooses && seen.size === 1;
  return [...declared, ...parts, ...grouped, ...(isListAlone ? own.offered : [])];
}
