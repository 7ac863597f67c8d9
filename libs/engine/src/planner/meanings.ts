import { SYNONYMS } from './synonyms';
import { contentWords, foldPlural, FUNCTION_WORDS, plainWord, stem, WORD } from './words';

/** What a word may mean: its own stem, and the lines of `SYNONYMS` on which it stands. */
export type Meanings = string[];

export const NUMBER = '#number';
/** A proper name that may be a provider's: "using the Met Office". */
export const NAME = '#name';
const NUMERAL =
  /^(?:\d|(?:number|two|three|four|five|six|seven|eight|nine|ten|twelve|twenty|thirty|fifty|(?:dozen|hundred|thousand|million|billion)s?)$)/;

/** Forms that a stemmer cannot trace to their verb. */
const IRREGULAR = new Map(
  `shown:show kept:keep chosen:choose sent:send paid:pay written:write writer:write given:give made:make
  found:find told:tell held:hold built:build seen:see taken:take sold:sell bought:buy hidden:hide
  drawn:draw ran:run won:win winner:win spent:spend lost:lose`
    .split(/\s+/)
    .map((pair) => pair.split(':') as [string, string]),
);

/** British and American spellings get one stem. */
const rootOf = (word: string): string =>
  stem(
    (IRREGULAR.get(foldPlural(word)) ?? foldPlural(word))
      .replace(/(?<=.{3})is(e|ed|ing|ation)$/, 'iz$1')
      .replace(/(?<=.{3})our$/, 'or'),
  );

/** A word and its root start alike, unless the word is short or irregular. */
function startOf(word: string): string {
  const plain = word.length <= 4 || IRREGULAR.has(word) ? rootOf(word) : word;
  return plain.slice(0, 3).replace(/y$/, 'i');
}

interface Entry {
  words: string[];
  line: string;
  key?: string;
}

let entries: Map<string, Entry[]> | undefined;

function readEntries(): Map<string, Entry[]> {
  const byStart = new Map<string, Entry[]>();
  for (const [number, line] of SYNONYMS.trim().split('\n').entries()) {
    for (const entry of line.trim().split(' ')) {
      const words = entry.split('-');
      const start = startOf(words[0] ?? '');
      if (!byStart.has(start)) byStart.set(start, []);
      byStart.get(start)?.push({ words, line: `#${number}` });
    }
  }
  return byStart;
}

/** Stemming every entry would take as long as planning a round, so it is done on demand. */
function linesOf(key: string): string[] {
  const start = (key.split(' ')[0] ?? '').slice(0, 3).replace(/y$/, 'i');
  return ((entries ??= readEntries()).get(start) ?? [])
    .filter((entry) => (entry.key ??= entry.words.map(rootOf).join(' ')) === key)
    .map(({ line }) => line);
}

/** The meanings of each of a run of plain words. A pair such as "log in" counts for both. */
export function meaningsOf(words: string[]): Meanings[] {
  // "Cookieless" speaks of cookies, and "100mb" of a size.
  const roots = words.map((word) => rootOf(word.replace(/(?<=.{5})less$|^\d+(?=[a-z])/, '')));
  return roots.map((root, position) => {
    const plain = words[position] ?? '';
    const ofPair = [
      `${roots[position - 1] ?? ''} ${root}`,
      `${root} ${roots[position + 1] ?? ''}`,
    ].flatMap(linesOf);
    if (FUNCTION_WORDS.has(plain) && !/^(?:me|all|every|each|within)$/.test(plain)) return ofPair;
    return [root, ...linesOf(root), ...ofPair, ...(NUMERAL.test(plain) ? [NUMBER] : [])];
  });
}

/** All that the words of a text may mean. */
export const meaningsIn = (text: string): Set<string> =>
  new Set(meaningsOf((text.match(WORD) ?? []).map(plainWord)).flat());

/** Only the text's own words, without their synonyms. */
export const rootsIn = (text: string): Set<string> => new Set(contentWords(text).map(rootOf));
