import { stemmer } from 'stemmer';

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

export const wordSet = (words: string): Set<string> => new Set(words.trim().split(/\s+/));

export const FUNCTION_WORDS = wordSet(`
  a about after all also an and any are as at be because been before being between both but by can
  could did do does each either every for from had has have he her his how i if in into is it its
  just may me more most must my no nor not of on once only onto or other our out over per please
  shall she should so some such than that the their them then there these they this those through
  to under until up us via was we were what when where whether which while who whom whose why will
  with within without would you your`);

/** Words that end in s and mean something else without it. */
const NOT_PLURAL = wordSet('news windows rails https pandas does ours goods its has was his this');

/** One key for a word's singular and plural. It need not be a word: both sides get the same. */
export function foldPlural(word: string): string {
  if (word.length < 4 || NOT_PLURAL.has(word)) return word;
  if (word.endsWith('ies')) return `${word.slice(0, -3)}y`;
  if (word.endsWith('ie')) return `${word.slice(0, -2)}y`;
  if (/(?:ss|sh|ch|x|tus)es?$/.test(word)) return word.replace(/es?$/, '');
  if (word.endsWith('zzes')) return word.slice(0, -3);
  return /[^s]s$/.test(word) && !word.endsWith('tus') ? word.slice(0, -1) : word;
}

/** A word keeps the marks that name a technology: C++, C#, .NET. Hyphens and dots split it. */
export const WORD = /\.(?:net|Net|NET)\b|[\p{L}\p{N}]+(?:['’]\p{L}+|\+\+|#)?/gu;

/** Lower case, without a possessive or a contracted verb; "don't" becomes "dont". */
export function plainWord(word: string): string {
  return word.toLowerCase().replace(/['’](?:(t)$|.+)/, '$1');
}

export function contentWords(text: string): string[] {
  return (text.match(WORD) ?? []).map(plainWord).filter((word) => !FUNCTION_WORDS.has(word));
}

const LONGEST_WORD = 40;

/** The stemmer's patterns slow down on very long input, which is no English word anyway. */
export const stem = (word: string): string => (word.length > LONGEST_WORD ? word : stemmer(word));

export const stems = (text: string): Set<string> => new Set(contentWords(text).map(stem));

/** The share of all their words that two texts have in common, from 0 to 1. */
export function overlap(first: Set<string>, second: Set<string>): number {
  const shared = [...first].filter((word) => second.has(word)).length;
  return shared === 0 ? 0 : shared / (first.size + second.size - shared);
}
