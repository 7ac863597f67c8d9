import { stemmer } from 'stemmer';
import { isListed } from './catalogue';

export interface Word {
  /** As written. */
  text: string;
  plain: string;
  /** The same for singular and plural. */
  key: string;
  offset: number;
  /** What stands between this word and the one before. */
  after: 'space' | 'comma' | 'stop';
  /** Ruled out: "no login", "payments are not needed". */
  negated: boolean;
}

export const isFunctionWord = (plain?: string): boolean => isListed('function-words', plain);

/** One key for a word's singular and plural. It is only compared, so it need not be a real word. */
export function foldPlural(word: string): string {
  if (word.length < 4 || isListed('not-plural', word)) return word;
  if (/ies?$/.test(word)) return word.replace(/ies?$/, 'y');
  if (/(?:ss|sh|ch|x|tus)es?$/.test(word)) return word.replace(/es?$/, '');
  if (word.endsWith('zzes')) return word.slice(0, -3);
  return /[^s]s$/.test(word) && !word.endsWith('tus') ? word.slice(0, -1) : word;
}

/** A word keeps the marks that name a technology: C++, C#, .NET. Hyphens and dots split it. */
export const WORD = /\.(?:net|Net|NET)\b|[\p{L}\p{N}]+(?:['’]\p{L}+|\+\+|#)?/gu;

/** Lower case, without a possessive or a contracted verb; "don't" becomes "dont". */
export const plainWord = (word: string): string =>
  word.toLowerCase().replace(/['’](?:(t)$|.+)/, '$1');

export const contentWords = (text: string): string[] =>
  (text.match(WORD) ?? []).map(plainWord).filter((word) => !isFunctionWord(word));

/** The stemmer's patterns slow down on very long input, which is no English word anyway. */
export const stem = (word: string): string => (word.length > 40 ? word : stemmer(word));

export const stems = (text: string): Set<string> => new Set(contentWords(text).map(stem));

/** The share of all their words that two texts have in common, from 0 to 1. */
export function overlap(first: Set<string>, second: Set<string>): number {
  const shared = [...first].filter((word) => second.has(word)).length;
  return shared === 0 ? 0 : shared / (first.size + second.size - shared);
}

/** Statistical detectors misjudge text as short as a task, so this counts telltale words. */
export function isEnglish(words: Word[]): boolean {
  let [english, foreign, latinLetters, otherLetters] = [0, 0, 0, 0];
  for (const { plain } of words) {
    const isAscii = /^[ -~]+$/.test(plain);
    if (!isAscii && /(?!\p{Script=Latin})\p{L}/u.test(plain)) otherLetters += plain.length;
    else latinLetters += plain.length;
    if (isFunctionWord(plain)) english++;
    else if (isListed('foreign-words', plain)) foreign++;
    else if (!isAscii) foreign += 0.5;
  }
  const isOtherScript = otherLetters > latinLetters || (otherLetters > 0 && english === 0);
  return !isOtherScript && (foreign < 1 || foreign <= english);
}
