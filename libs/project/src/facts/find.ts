import { relative } from 'node:path';
import type { Fact } from '@askfirst/protocol';
import { foldersUpward, locate } from '../repository';
import type { Findings } from '../types';
import { readMembers } from './members';
import { ruledOutBy } from './package-managers';
import { type Topic, TOPICS } from './signs/types';
import { type Finding, Survey } from './survey';
import { Tree } from './tree';

const MOST_WARNINGS = 5;

/** The topics that the top of a workspace settles, whatever its members hold. */
const SETTLED_AT_THE_TOP: Topic[] = ['package-manager', 'ci', 'monorepo'];
const TOO_LARGE =
  'The workspace is too large to read whole, so its stack is not given. Work in the folder of one package to get the facts of that package.';

/** Values that are only the default, each with those that show it is not the one in use. */
const GIVES_WAY_TO: Record<string, string[]> = {
  JavaScript: ['TypeScript'],
  Java: ['Kotlin', 'Scala'],
  pip: ['uv', 'Poetry', 'PDM', 'Pipenv'],
  PHPUnit: ['Pest'],
  unittest: ['pytest'],
};

/** One fact for each value, with its first evidence, in the order of the topics. */
function tidy(findings: Finding[]): Fact[] {
  const values = new Set(findings.map(({ value }) => value));
  return TOPICS.flatMap((topic) => {
    const byValue = new Map<string, Fact>();
    for (const { value, evidence } of findings.filter((it) => it.topic === topic)) {
      const givesWay = GIVES_WAY_TO[value]?.some((other) => values.has(other));
      if (!givesWay && !byValue.has(value)) byValue.set(value, { topic, value, evidence });
    }
    return [...byValue.values()];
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
  const survey = new Survey(new Tree(place.root));
  let facts: Finding[] = [];

  for (const path of foldersUpward(place)) {
    const folder = relative(place.root, path) || '.';
    const own = await survey.readFolder(folder);
    const isNearest = !facts.some(({ topic }) => topic === 'language');
    const members = isNearest ? await readMembers(survey, folder, own) : [];
    if (survey.isPartial) {
      // Half of a stack would be taken for the whole.
      const sure = [...facts, ...own.facts].filter((it) => SETTLED_AT_THE_TOP.includes(it.topic));
      return { facts: tidy(sure), warnings: [TOO_LARGE, ...sumUp(survey.warnings)] };
    }

    const ruledOut = ruledOutBy(own.facts);
    const isCurrent = (it: Finding): boolean => it.isDeclared || !ruledOut.includes(it.value);
    facts = facts.filter(isCurrent);
    // A package often leaves it to the workspace's root to say TypeScript or Kotlin.
    const overriding = facts.flatMap(({ value }) => GIVES_WAY_TO[value] ?? []);
    const settled = new Set(facts.map(({ topic }) => topic));
    const isNew = (it: Finding): boolean => !settled.has(it.topic) || overriding.includes(it.value);
    facts = facts.concat([...own.facts, ...members].filter(isCurrent).filter(isNew));
  }
  return { facts: tidy(facts), warnings: sumUp(survey.warnings) };
}
