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

let lines: Map<string, string[]> | undefined;

function linesOf(key: string): string[] {
  if (!lines) {
    lines = new Map();
    for (const [number, line] of SYNONYMS.trim().split('\n').entries()) {
      for (const entry of line.trim().split(' ')) {
        const root = entry.split('-').map(rootOf).join(' ');
        lines.set(root, [...(lines.get(root) ?? []), `#${number}`]);
      }
    }
  }
  return lines.get(key) ?? [];
}

/** The meanings of each of a run of plain words. A pair such as "log in" counts for both. */
export function meaningsOf(words: string[]): Meanings[] {
  const roots = words.map(rootOf);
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
