import { markNegations, NEGATORS } from './negation';
import { bucketOf, fits, partsOf, readPhrases } from './phrases';
import { FUNCTION_WORDS, WORD, type Word, foldPlural, plainWord, wordSet } from './words';

/** Positions of words; `end` is the one after the last. */
export interface Span {
  start: number;
  end: number;
}

export function isInside(inner: Span, outer: Span): boolean {
  const isShorter = inner.end - inner.start < outer.end - outer.start;
  return isShorter && outer.start <= inner.start && inner.end <= outer.end;
}

const ENDS_REMARK = wordSet('and but with that which where so');
const LONGEST_REMARK = 10;

function readWords(text: string): Word[] {
  let previousEnd = 0;
  return Array.from(text.matchAll(WORD), (match) => {
    // The brackets of a call belong to its name.
    const gap = text.slice(previousEnd, match.index).replace('()', '');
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
    if (phrases === undefined || this.words.length === 0) return spans;
    for (const phrase of readPhrases(phrases)) {
      for (const start of this.buckets.get(phrase.bucket) ?? []) {
        const parts = partsOf(phrase);
        const isHere = parts.every((part, index) => {
          const word = this.words[start + index];
          return word !== undefined && fits(word, part) && (index === 0 || word.after === 'space');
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
