import { NEGATORS } from './negation';
import { isInside, type Passage, type Span } from './passage';
import type { Decision, Subject } from './subject';
import { findValue } from './values';
import { FUNCTION_WORDS, overlap, stem, stems, wordSet } from './words';

const EMPTY_OPTIONS = wordSet('yes no none nothing both neither all never nobody anyone everyone');
/** Two of an option's words this close together are that option: "a flat shipping rate". */
const NEAR = 3;
/** Two words of a longer option may well be chance. */
const MOST_WORDS_IF_REWORDED = 3;

const stemIndexes = new WeakMap<Passage, Map<string, number>>();

/** Where each stem first stands in a text. */
function stemIndex(text: Passage): Map<string, number> {
  let index = stemIndexes.get(text);
  if (!index) {
    index = new Map();
    for (const [position, { plain, negated }] of text.words.entries()) {
      const key = stem(plain);
      if (!negated && !index.has(key)) index.set(key, position);
    }
    stemIndexes.set(text, index);
  }
  return index;
}

/** Where a text chooses an option. `shared` are the words that don't tell it from the others. */
function findOption(
  text: Passage,
  option: string,
  raising: Span[],
  shared: Set<string>,
): Span | undefined {
  if (EMPTY_OPTIONS.has(option.toLowerCase())) return undefined;
  // "Dark mode" raises a subject; it doesn't choose the option "Dark".
  const isOwn = (span: Span): boolean => !raising.some((other) => isInside(span, other));
  const [named] = option.includes(',') ? [] : text.findAffirmed(option.toLowerCase());
  if (named) return isOwn(named) ? named : undefined;

  const telling = [...stems(option)].filter((word) => !shared.has(word));
  if (telling.length > MOST_WORDS_IF_REWORDED || /^no\b/i.test(option)) return undefined;
  const positions = telling
    .flatMap((word) => stemIndex(text).get(word) ?? [])
    .filter((position) => !raising.some(({ start, end }) => start <= position && position < end))
    .sort((first, second) => first - second);
  const at = positions.findIndex(
    (position, index) => (positions[index + 1] ?? Infinity) - position <= NEAR,
  );
  const [start, last] = at < 0 ? [] : positions.slice(at, at + 2);
  return start === undefined || last === undefined ? undefined : { start, end: last + 1 };
}

/** How a text answers a decision. */
export interface Statement {
  /** Set only if the words read as a fact alone: a value, an option by name, or "no reviews". */
  fact?: { value: string; quote: string; rulesOut?: true };
}

/** From the "no" or "without" to the end of what it rules out. */
function quoteDenial(text: Passage, { start, end }: Span): string | undefined {
  const lead = text.before(start, 3);
  const distance = lead.findIndex(({ plain }) => NEGATORS.has(plain));
  const rest = text.words.slice(end, end + 2);
  const length = rest.findIndex(
    ({ negated, after, plain }) => !negated || after !== 'space' || FUNCTION_WORDS.has(plain),
  );
  const last = end + (length < 0 ? rest.length : length);
  return distance < 0 ? undefined : text.quote({ start: start - distance - 1, end: last });
}

/** Whether a text answers a decision in the catalogue's words, or with a value. */
export function findStatement(
  text: Passage,
  decision: Decision,
  subject: Subject,
): Statement | undefined {
  if (text.words.length === 0) return undefined;
  const { settledBy, settledByValue = [], about, options, multiple } = decision;
  for (const kind of settledByValue) {
    const value = findValue(text.text, kind);
    // "Red" is as likely the wine's colour as the page's.
    if (value) return kind === 'colour' ? {} : { fact: { value, quote: value } };
  }
  const phrases = [...text.find(about), ...text.find(settledBy)];
  const denied = phrases.find(({ start }) => text.words[start]?.negated);
  if (denied) {
    const quote = quoteDenial(text, denied);
    return quote ? { fact: { value: quote, quote, rulesOut: true } } : {};
  }

  const [raising, shared] = [text.find(subject.raisedBy), stems(decision.text)];
  const chosen = options.flatMap((option) => {
    const span = findOption(text, option, raising, shared);
    return span ? [{ option, quote: text.quote(span) }] : [];
  });
  // One item of a list is seldom the whole list.
  if (chosen.length < (multiple ? 2 : 1) && !text.affirms(settledBy)) return undefined;
  const named = chosen.filter(({ option, quote }) => overlap(stems(option), stems(quote)) === 1);
  if (named.length === 0 || (named.length > 1 && !multiple)) return {};
  const join = (field: 'option' | 'quote'): string => named.map((one) => one[field]).join(', ');
  return { fact: { value: join('option'), quote: join('quote') } };
}
