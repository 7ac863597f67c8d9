import { matcher } from '../globs';
import { type Signs, TOOL_TOPICS, type Topic } from './types';

/** A fact without its file. `detail` is what in the file shows it. */
export interface Clue {
  topic: Topic;
  value: string;
  detail?: string;
  /** The project names this package manager as its own, where a lock file may be left over. */
  isDeclared?: boolean;
}

/** A name goes into evidence, so one that is not shaped like a package's or a file's is ignored. */
const NAME = /^[\p{L}\p{N} @./:_+-]{1,150}$/u;

/** What the names show, in the table's order and in any letter case. */
export function matchSigns(signs: Signs, names: string[]): (Clue & { detail: string })[] {
  const byKey = new Map(names.filter((it) => NAME.test(it)).map((it) => [it.toLowerCase(), it]));
  const keys = [...byKey.keys()];
  const find = (pattern: string): string | undefined =>
    byKey.get(pattern.includes('*') ? (keys.find(matcher(pattern)) ?? '') : pattern);

  return Object.entries(signs).flatMap(([topic, values]) =>
    Object.entries(values).flatMap(([value, patterns]) => {
      const detail = patterns.map((pattern) => find(pattern.toLowerCase())).find(Boolean);
      return detail ? [{ topic: topic as Topic, value, detail }] : [];
    }),
  );
}

/** Only the tools among the names: those that test, lint, build and install. */
export function matchTools(signs: Signs, names: string[]): Clue[] {
  return matchSigns(signs, names).filter(({ topic }) => TOOL_TOPICS.includes(topic));
}

/** The stack comes from what the project runs on. Its other dependencies show only its tools. */
export function matchDependencies(signs: Signs, runsOn: string[], others: string[]): Clue[] {
  return [...matchSigns(signs, runsOn), ...matchTools(signs, others)];
}
