import { isListed, splitPhrases } from './catalogue';
import { markNegations } from './negation';
import { foldPlural, plainWord, WORD, type Word } from './words';

/** Positions of words; `end` is the one after the last. */
export interface Span {
  start: number;
  end: number;
}

const LONGEST_NAME = 10;
const NAME_ENDS = ['function-words', 'after-names', 'finite-verbs'];
export const NOWHERE: Span = { start: 0, end: 0 };

export const holds = ({ start, end }: Span, position: number): boolean =>
  start <= position && position < end;

export function isInside(inner: Span, outer: Span): boolean {
  const isShorter = inner.end - inner.start < outer.end - outer.start;
  return isShorter && outer.start <= inner.start && inner.end <= outer.end;
}

/** Words that could match the same phrase share a bucket. */
function bucketOf(text: string): string {
  if (/^[a-z]{3}/.test(text)) return text.slice(0, 3);
  return /^\d/.test(text) ? 'num' : (/^[^ *'’-]{0,3}/.exec(text)?.[0] ?? '').toLowerCase();
}

type WordTest = (word: Word) => boolean;
type Phrase = { text: string; bucket: string; tests?: WordTest[] };

const toPhrase = (text: string): Phrase => ({ text, bucket: bucketOf(text) });

function readPhrase(phrase: string): WordTest[] {
  return Array.from(phrase.matchAll(WORD), ({ 0: text, index }) => {
    const [plain, key] = [plainWord(text), foldPlural(plainWord(text))];
    if (text !== text.toLowerCase()) return (word) => word.text === text && word.after !== 'stop';
    if (key === 'number') return (word) => word.key === key || /^\d/.test(word.key);
    if (phrase[index + text.length] === '*') return (word) => word.plain.startsWith(plain);
    return (word) => word.key === key;
  });
}

/** Keyed by the catalogue's phrase lists, never by a task's text, so it stays small. */
const phraseLists = new Map<string, Phrase[]>();

function readWords(text: string): Word[] {
  let previousEnd = 0;
  return Array.from(text.matchAll(WORD), ({ 0: written, index: offset }) => {
    // The brackets of a call belong to its name.
    const gap = text.slice(previousEnd, offset).replace('()', '');
    const isStop = previousEnd === 0 || /[.!?:;]\s|[\n()]/.test(gap);
    const after = isStop ? 'stop' : gap.includes(',') ? 'comma' : 'space';
    const plain = plainWord(written);
    previousEnd = offset + written.length;
    return { text: written, plain, key: foldPlural(plain), offset, after, negated: false };
  });
}

/** A text, indexed so that looking for a phrase costs little however long the text is. */
export class Passage {
  readonly words: Word[];
  private readonly buckets = new Map<string, number[]>();

  constructor(readonly text: string) {
    this.words = readWords(text);
    markNegations(this.words);
    for (const [position, { key, plain }] of this.words.entries()) {
      for (const name of new Set([bucketOf(key), bucketOf(plain)])) {
        if (!this.buckets.has(name)) this.buckets.set(name, []);
        this.buckets.get(name)?.push(position);
      }
    }
  }

  /** The plain word at a position, or none. */
  at(position: number): string {
    return this.words[position]?.plain ?? '';
  }

  /**
   * Every place where one of the comma-separated phrases stands, negated or not, in order.
   * A phrase matches whole words, singular or plural, in any case. `renam*` matches any ending,
   * `number` matches digits too, and `Go` matches only that spelling, inside a sentence.
   */
  find(phrases?: string): Span[] {
    const spans: Span[] = [];
    if (phrases === undefined || this.words.length === 0) return spans;
    if (!phraseLists.has(phrases)) phraseLists.set(phrases, splitPhrases(phrases).map(toPhrase));
    for (const phrase of phraseLists.get(phrases) ?? []) {
      for (const start of this.buckets.get(phrase.bucket) ?? []) {
        // Most phrases are ruled out by their first letters, and are never read further.
        const tests = (phrase.tests ??= readPhrase(phrase.text));
        const isHere = tests.every((fits, index) => {
          const word = this.words[start + index];
          return word !== undefined && fits(word) && (index === 0 || word.after === 'space');
        });
        if (isHere) spans.push({ start, end: start + tests.length });
      }
    }
    return spans.sort((first, second) => first.start - second.start || second.end - first.end);
  }

  /** As `find`, without the places where the phrase is ruled out. */
  findAffirmed(phrases?: string): Span[] {
    return this.find(phrases).filter(({ start }) => !this.words[start]?.negated);
  }

  affirms(phrases?: string): boolean {
    return this.findAffirmed(phrases).length > 0;
  }

  /** Up to `count` plain words before a position, within its clause, the nearest first. */
  before(position: number, count: number): string[] {
    const found: string[] = [];
    for (let at = position; found.length < count && this.words[at]?.after === 'space'; at--) {
      found.push(this.at(at - 1));
    }
    return found;
  }

  /** The first position from `start` on whose word passes a test, or else the end of the text. */
  seek(start: number, test: (word: Word, position: number) => boolean): number {
    let position = start;
    for (let word; (word = this.words[position]) && !test(word, position);) position++;
    return position;
  }

  /** Whether the word at a position, or its singular, is on a list in words.yaml. */
  is(list: string, position: number): boolean {
    return isListed(list, this.at(position)) || isListed(list, this.words[position]?.key);
  }

  /** `count` plain words from a position on, with spaces between. */
  plain(start: number, count: number): string {
    return Array.from({ length: count }, (_, index) => this.at(start + index)).join(' ');
  }

  /** The noun phrase at a position, without its article. */
  nameAt(position: number): Span {
    const start = this.seek(position, ({ plain }) => !isListed('before-names', plain));
    const end = this.seek(start, ({ plain, after, offset }, at) => {
      if (at >= start + LONGEST_NAME) return true;
      // A hyphen binds ("sign-in page"), and "a fast, secure wiki" goes on past its comma.
      if (/\w-\w/.test(this.text.slice(offset - 2, offset + 1))) return false;
      if (at > start && (after === 'stop' || (after === 'comma' && at > start + 1))) return true;
      const pair = plain === 'to' ? this.plain(at, 2) : this.plain(at - 1, 2);
      if (/^(?:(?:sign|log) (?:in|up)|to do)$/.test(pair)) return false;
      return NAME_ENDS.some((list) => isListed(list, plain));
    });
    return { start, end };
  }

  /** The words of a span as they were written. */
  quote({ start, end }: Span): string {
    const [first, last] = [this.words[start], this.words[end - 1]];
    return first && last ? this.text.slice(first.offset, last.offset + last.text.length) : '';
  }

  /** A span that is ruled out, with the words of its clause that say so. */
  quoteDenial({ start, end }: Span): string {
    const lead = this.before(start, 6);
    const distance = lead.findIndex((word) => /^(?:no|without|not|never|nobody|\w+nt)$/.test(word));
    const last = this.seek(end, (word, at) => word.after !== 'space' || at > end + 2);
    return this.quote(distance < 0 ? { start, end: last } : { start: start - distance - 1, end });
  }
}
