import { relative } from 'node:path';
import type { Fact } from '@askfirst/protocol';
import { foldersUpward, locate } from '../repository';
import type { Findings } from '../types';
import { TOPICS } from './signs/types';
import { Survey } from './survey';
import { Tree } from './tree';

const MOST_MEMBERS = 40;
const MOST_VALUES_PER_TOPIC = 6;
const MOST_WARNINGS = 5;

/** Where a repository that declares no workspace usually keeps its parts. */
const USUAL_PARTS = ['frontend', 'backend', 'client', 'server', 'web', 'api', 'app', 'ui', 'src'];
const USUAL_GROUPS = ['apps', 'services', 'packages', 'libs'];

/** Values that are only the default, each with those that show it is not the one in use. */
const GIVES_WAY_TO: Record<string, string[]> = {
  JavaScript: ['TypeScript'],
  Java: ['Kotlin', 'Scala'],
  pip: ['uv', 'Poetry', 'PDM', 'Pipenv'],
  PHPUnit: ['Pest'],
};

async function usualMembers(tree: Tree, folder: string): Promise<string[]> {
  const present = await tree.names(folder, [...USUAL_PARTS, ...USUAL_GROUPS]);
  return [
    ...USUAL_PARTS.filter((name) => present.includes(name)),
    ...USUAL_GROUPS.filter((name) => present.includes(name)).map((name) => `${name}/*`),
  ];
}

async function memberFolders(tree: Tree, folder: string, patterns: string[]): Promise<string[]> {
  const wanted = new Set<string>();
  const excluded = new Set([folder]);
  for (const pattern of patterns.slice(0, 2 * MOST_MEMBERS)) {
    const paths = await tree.expand(folder, pattern.replace(/^!/, ''), MOST_MEMBERS);
    for (const path of paths) (pattern.startsWith('!') ? excluded : wanted).add(path);
  }
  return [...wanted].filter((path) => !excluded.has(path)).slice(0, MOST_MEMBERS);
}

/** One fact for each value, with its first evidence, in the order of the topics. */
function tidy(facts: Fact[]): Fact[] {
  const values = new Set(facts.map(({ value }) => value));
  return TOPICS.flatMap((topic) => {
    const byValue = new Map<string, Fact>();
    for (const fact of facts) {
      const givesWay = GIVES_WAY_TO[fact.value]?.some((value) => values.has(value));
      if (fact.topic === topic && !givesWay && !byValue.has(fact.value)) {
        byValue.set(fact.value, fact);
      }
    }
    return [...byValue.values()].slice(0, MOST_VALUES_PER_TOPIC);
  });
}

function sumUp(warnings: string[]): string[] {
  const distinct = [...new Set(warnings)];
  const more = distinct.length - MOST_WARNINGS;
  return more > 1
    ? [...distinct.slice(0, MOST_WARNINGS), `${more} more manifests were skipped.`]
    : distinct;
}

/**
 * The nearest folder with a manifest speaks first, together with its members. The folders above it
 * add only the topics that are still open, so a package is not told its siblings' frameworks.
 */
export async function findFacts(dir: string): Promise<Findings> {
  const place = await locate(dir);
  if (!place) return { facts: [], warnings: [] };
  const tree = new Tree(place.root);
  const survey = new Survey(tree);
  const facts: Fact[] = [];

  for (const path of foldersUpward(place)) {
    const folder = relative(place.root, path) || '.';
    const { facts: found, members } = await survey.readFolder(folder);
    if (!facts.some(({ topic }) => topic === 'language')) {
      const declared = await memberFolders(tree, folder, members);
      const parts =
        declared.length > 0
          ? declared
          : await memberFolders(tree, folder, await usualMembers(tree, folder));
      for (const member of parts) {
        found.push(...(await survey.readFolder(member)).facts);
      }
    }
    // A package often leaves it to the workspace's root to say TypeScript or Kotlin.
    const overriding = facts.flatMap(({ value }) => GIVES_WAY_TO[value] ?? []);
    const settled = new Set(facts.map(({ topic }) => topic));
    facts.push(...found.filter((it) => !settled.has(it.topic) || overriding.includes(it.value)));
  }
  return { facts: tidy(facts), warnings: sumUp(survey.warnings) };
}
