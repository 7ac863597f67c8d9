import { foldPlural, plainWord, WORD, type Word } from './words';

/** One word of a phrase. */
interface Part {
  key: string;
  isPrefix: boolean;
  exact?: string;
}

interface Phrase {
  text: string;
  bucket: string;
  parts?: Part[];
}

const BUCKET_LETTERS = 3;
const ANY_NUMBER = 'number';

/** Keyed by the catalogue's phrase lists, never by a task's text, so it stays small. */
const phraseLists = new Map<string, Phrase[]>();

export const splitPhrases = (phrases = ''): string[] => phrases.trim().split(/,\s*/);

const startsWithDigit = (key: string): boolean => key >= '0' && key < ':';

/** Words that could match the same phrase share a bucket. */
export function bucketOf(key: string): string {
  return (startsWithDigit(key) ? ANY_NUMBER : key).slice(0, BUCKET_LETTERS);
}

function readParts(text: string): Part[] {
  return Array.from(text.matchAll(WORD), (match) => {
    const plain = plainWord(match[0]);
    const isPrefix = text[match.index + match[0].length] === '*';
    const exact = match[0] === match[0].toLowerCase() ? undefined : match[0];
    return { key: isPrefix ? plain : foldPlural(plain), isPrefix, exact };
  });
}

export const partsOf = (phrase: Phrase): Part[] => (phrase.parts ??= readParts(phrase.text));

/** Most phrases are ruled out by their first letters, so their parts are read only on demand. */
export function readPhrases(phrases: string): Phrase[] {
  let list = phraseLists.get(phrases);
  if (!list) {
    list = splitPhrases(phrases).map((text) => ({
      text,
      bucket: bucketOf(/^[a-z]{3}/.test(text) ? text : (readParts(text)[0]?.key ?? '')),
    }));
    phraseLists.set(phrases, list);
  }
  return list;
}

export function fits(word: Word, { key, isPrefix, exact }: Part): boolean {
  if (exact) return word.text === exact && word.after !== 'stop';
  if (key === ANY_NUMBER) return word.key === key || startsWithDigit(word.key);
  return isPrefix ? word.plain.startsWith(key) : word.key === key;
}
