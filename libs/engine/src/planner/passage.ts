import { FUNCTION_WORDS, WORD, foldPlural, plainWord, wordSet } from './words';

export interface Word {
  /** As written. */
  text: string;
  plain: string;
  key: string;
  offset: number;
  /** What stands between this word and the one before. */
  after: 'space' | 'comma' | 'stop';
  /** Ruled out: "no login", "payments are not needed". */
  negated: boolean;
}

/** Positions of words; `end` is the one after the last. */
export interface Span {
  start: number;
  end: number;
}

export function isInside(inner: Span, outer: Span): boolean {
  const isShorter = inner.end - inner.start < outer.end - outer.start;
  return isShorter && outer.start <= inner.start && inner.end <= outer.end;
}

interface Part {
  key: string;
  isPrefix: boolean;
  exact?: string;
}

const NEGATORS = wordSet('no without except excluding neither nor');
/** "Not" negates only these, because "login does not work" is about login. */
const NEGATED_BY_NOT = wordSet('a an need want use using add include require bother');
const NOT = wordSet('not dont doesnt wont never');
const WANTED = wordSet('needed required wanted necessary');
const ENDS_NEGATION = wordSet(`
  but with just only that which where when so because in on to using and then please instead`);
const NEGATION_REACH = 4;
const ENDS_REMARK = wordSet('and but with that which where so');
const LONGEST_REMARK = 10;
const BUCKET_LETTERS = 3;

function readWords(text: string): Word[] {
  let previousEnd = 0;
  return Array.from(text.matchAll(WORD), (match) => {
    const gap = text.slice(previousEnd, match.index);
    const isStop = previousEnd === 0 || /[.!?:;]\s|[\n()]/.test(gap);
    const plain = plainWord(match[0]);
    previousEnd = match.index + match[0].length;
    return {
      text: match[0],
      plain,
      key: foldPlural(plain),
      offset: match.index,
      after: isStop ? 'stop' : gap.includes(',') ? 'comma' : 'space',
      negated: false,
    };
  });
}

/** In "no login, search or payments" the comma continues a list; in "no login, dark theme" not. */
function continuesList(words: Word[], position: number): boolean {
  return words
    .slice(position, position + NEGATION_REACH)
    .some(({ plain }) => plain === 'or' || plain === 'nor');
}

function markNegations(words: Word[]): void {
  let reach = 0;
  for (const [position, word] of words.entries()) {
    const next = words[position + 1]?.plain ?? '';
    const isBreak =
      word.after === 'stop' || (word.after === 'comma' && !continuesList(words, position));
    if (isBreak || ENDS_NEGATION.has(word.plain)) reach = 0;
    if (word.plain === 'for' && words[position - 1]?.plain !== 'need') reach = 0;
    if (reach > 0) {
      word.negated = true;
      reach = word.plain === 'or' ? NEGATION_REACH : reach - 1;
    }

    const isNot = NOT.has(word.plain) || word.plain === 'isnt' || word.plain === 'arent';
    if (isNot && WANTED.has(next)) {
      for (const earlier of words.slice(Math.max(0, position - 3), position).reverse()) {
        if (ENDS_NEGATION.has(earlier.plain)) break;
        earlier.negated = true;
        if (earlier.after !== 'space') break;
      }
    } else if (NEGATORS.has(word.plain) && next !== 'longer' && next !== 'more') {
      reach = NEGATION_REACH;
    } else if (isNot && (NEGATED_BY_NOT.has(next) || (isBreak && word.plain === 'not'))) {
      reach = NEGATION_REACH;
    }
  }
}

function readPhrase(phrase: string): Part[] {
  return Array.from(phrase.matchAll(WORD), (match) => {
    const plain = plainWord(match[0]);
    const isPrefix = phrase[match.index + match[0].length] === '*';
    const exact = match[0] === match[0].toLowerCase() ? undefined : match[0];
    return { key: isPrefix ? plain : foldPlural(plain), isPrefix, exact };
  });
}

function fits(word: Word | undefined, { key, isPrefix, exact }: Part): boolean {
  if (!word) return false;
  if (exact) return word.text === exact && word.after !== 'stop';
  if (key === 'number') return word.key === key || /^\d/.test(word.key);
  return isPrefix ? word.plain.startsWith(key) : word.key === key;
}

const bucketOf = (key: string): string => (/^\d/.test(key) ? 'num' : key.slice(0, BUCKET_LETTERS));

export const splitPhrases = (phrases = ''): string[] => phrases.split(',').map((one) => one.trim());

/** A text, indexed so that looking for a phrase costs little however long the text is. */
export class Passage {
  readonly words: Word[];
  private readonly buckets = new Map<string, number[]>();

  constructor(readonly text: string) {
    this.words = readWords(text);
    markNegations(this.words);
    for (const [position, { key, plain }] of this.words.entries()) {
      for (const name of new Set([bucketOf(key), bucketOf(plain)])) {
        const bucket = this.buckets.get(name);
        if (bucket) bucket.push(position);
        else this.buckets.set(name, [position]);
      }
    }
  }

  /**
   * Every place where one of the comma-separated phrases stands, negated or not, in order.
   * A phrase matches whole words, singular or plural, in any case. `renam*` matches any ending,
   * `number` matches digits too, and `Go` matches only that spelling, inside a sentence.
   */
  find(phrases?: string): Span[] {
    const spans: Span[] = [];
    for (const phrase of splitPhrases(phrases)) {
      // Most phrases are ruled out by their first letters, which spares reading them.
      const opening = /^[a-z]{3}/.exec(phrase)?.[0];
      if (opening && !this.buckets.has(opening)) continue;
      const parts = readPhrase(phrase);
      if (!parts[0]) continue;
      for (const start of this.buckets.get(bucketOf(parts[0].key)) ?? []) {
        const isHere = parts.every((part, index) => {
          const word = this.words[start + index];
          return fits(word, part) && (index === 0 || word?.after === 'space');
        });
        if (isHere) spans.push({ start, end: start + parts.length });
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

  /** Up to `count` words before a position, within its clause, the nearest first. */
  before(position: number, count: number): Word[] {
    const found: Word[] = [];
    for (let at = position; found.length < count && this.words[at]?.after === 'space'; at--) {
      found.push(...this.words.slice(at - 1, at));
    }
    return found;
  }

  /** The words of a span as they were written. */
  quote({ start, end }: Span): string {
    const [first, last] = [this.words[start], this.words[end - 1]];
    return first && last ? this.text.slice(first.offset, last.offset + last.text.length) : '';
  }

  /**
   * A span with enough around it to make sense alone: its clause if that is a short aside
   * ("guests can cancel until noon"), and otherwise the words that cling to it ("checkout page").
   */
  remarkAround(span: Span): string {
    const clause = this.widen(span, (plain) => ENDS_REMARK.has(plain));
    if (clause.start > 0 && clause.end - clause.start <= LONGEST_REMARK) return this.quote(clause);
    const core = this.widen(span, (plain) => FUNCTION_WORDS.has(plain) && !NEGATORS.has(plain));
    // A task's first word is its verb.
    return this.quote({ start: Math.min(span.start, core.start || 1), end: core.end });
  }

  private widen(span: Span, stopsAt: (plain: string) => boolean): Span {
    const lead = this.before(span.start, LONGEST_REMARK);
    const tail = this.words.slice(span.end, span.end + LONGEST_REMARK);
    const left = lead.findIndex(({ plain }) => stopsAt(plain));
    const right = tail.findIndex(({ plain, after }) => after !== 'space' || stopsAt(plain));
    return {
      start: span.start - (left < 0 ? lead.length : left),
      end: span.end + (right < 0 ? tail.length : right),
    };
  }
}
