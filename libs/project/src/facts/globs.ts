import { braceExpand, Minimatch } from 'minimatch';

/** Each further star multiplies the time that a match can take, and no real pattern has as many. */
const MOST_STARS_IN_A_NAME = 3;
const MOST_COMPILED = 5000;

const OPTIONS = {
  dot: true,
  nocase: true,
  nobrace: true,
  noext: true,
  nocomment: true,
  nonegate: true,
};

const compiled = new Map<string, Minimatch>();

/** Whether a name or a path fits a glob, in any letter case. */
export function matcher(pattern: string): (path: string) => boolean {
  if (compiled.size >= MOST_COMPILED) compiled.clear();
  const glob = compiled.get(pattern) ?? new Minimatch(pattern, OPTIONS);
  compiled.set(pattern, glob);
  return (path) => glob.match(path);
}

export function hasWildcard(pattern: string): boolean {
  return /[*?[]/.test(pattern);
}

export function isCostly(pattern: string): boolean {
  return pattern.split('/').some((name) => name.split('*').length - 1 > MOST_STARS_IN_A_NAME);
}

/** `{apps,libs}/*` is two patterns. */
export function alternatives(pattern: string, most: number): string[] {
  return braceExpand(pattern, { braceExpandMax: most });
}
