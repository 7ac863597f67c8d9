import { identityKeys, isReplacedBy } from '@askfirst/protocol';
import type { Decision, Review } from '../types';
import { isAboutAny } from './identity';
import type { Entry, Fault, ParsedFile } from './parse';

const MOST_WARNINGS = 10;

/** A merge can leave a thing decided twice. The later date wins, and a draw is for a person to settle. */
function latestOf(entries: Entry[], name: string): { latest: Decision[]; draws: Fault[] } {
  const dateOf = ({ decision }: Entry): string => decision.date ?? '';
  const answerOf = ({ decision }: Entry): string => JSON.stringify(decision.answer);
  const winners = new Map<string, Entry>();
  const draws: Fault[] = [];
  for (const entry of entries.toSorted((a, b) => dateOf(b).localeCompare(dateOf(a)))) {
    const keys = identityKeys(entry.decision);
    const rival = keys.map((key) => winners.get(key)).find(Boolean);
    if (!rival) {
      for (const key of keys) winners.set(key, entry);
    } else if (
      (dateOf(rival) === dateOf(entry) || !dateOf(entry)) &&
      answerOf(rival) !== answerOf(entry)
    ) {
      draws.push({
        message: `${name}, line ${entry.line}: line ${rival.line} decides the same thing differently; remove one of them`,
        names: [entry, rival].flatMap(({ decision }) => decision.topic ?? decision.question),
      });
    }
  }
  const kept = new Set(winners.values());
  return { latest: entries.filter((it) => kept.has(it)).map((it) => it.decision), draws };
}

/**
 * What holds, of files of which the first wins. An entry that can't be used may be the latest word
 * on its question, so no other entry answers that question in its place.
 */
export function decisionsInForce(files: { name: string; parsed: ParsedFile }[]): Review {
  let decisions: Decision[] = [];
  let faults: Fault[] = [];
  for (const { name, parsed } of files) {
    const { latest, draws } = latestOf(parsed.entries, name);
    faults = [...faults, ...parsed.faults, ...draws];
    const isInDoubt = isAboutAny(faults.flatMap(({ names }) => names));
    const isDecided = isReplacedBy(decisions);
    const added = latest.filter((decision) => !isInDoubt(decision) && !isDecided(decision));
    decisions = [...decisions, ...added];
  }
  const warnings = faults
    .slice(0, MOST_WARNINGS)
    .map(({ message }) => `${message}. Until then, no decision on that question is used.`);
  const untold = faults.length - warnings.length;
  if (untold > 0) warnings.push(`${untold} more of the decisions cannot be used either.`);
  return { decisions, warnings };
}
