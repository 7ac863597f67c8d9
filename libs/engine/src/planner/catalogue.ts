import data from '../../catalogue/load.mjs';
import type { Subject } from './subject';

/** A choice of technology. technologies.yaml explains the fields. */
export interface StackTopic {
  topic: string;
  askedAs: string;
  bearsOn?: string;
  values: Record<string, string>;
}

/** catalogue.test.ts checks the files against this, so that no run has to. */
export const CATALOGUE = data as {
  subjects: Subject[];
  technologies: StackTopic[];
  synonyms: string[];
  words: Record<string, string>;
  patterns: Record<string, string[]>;
};

/** The value for a task that rules a whole choice of technology out. */
export const NONE = 'None';

export const splitPhrases = (phrases = ''): string[] => phrases.trim().split(/,\s*/);

/** One of the lists in words.yaml. */
export function listed(name: string): string {
  const phrases = CATALOGUE.words[name];
  if (phrases === undefined) throw new Error(`words.yaml has no list "${name}"`);
  return phrases;
}

const sets = new Map<string, Set<string>>();

export function isListed(name: string, word = ''): boolean {
  if (!sets.has(name)) sets.set(name, new Set(splitPhrases(listed(name))));
  return sets.get(name)?.has(word) === true;
}

/** One of the expressions in patterns.yaml. The JavaScript engine keeps what it has compiled. */
export function pattern(name: string, flags = ''): RegExp {
  const source = CATALOGUE.patterns[name]?.join('|');
  if (source === undefined) throw new Error(`patterns.yaml has no pattern "${name}"`);
  const filled = source.replace(/\$\{(\w+)\}/g, (_, part: string) => pattern(part).source);
  return new RegExp(filled, flags);
}
