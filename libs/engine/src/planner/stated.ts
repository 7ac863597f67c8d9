import { isInside, type Passage, type Span } from './passage';
import type { Decision, Subject } from './subject';
import { findValue } from './values';
import { stem, stems, wordSet } from './words';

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

/** The words of a text that answer a decision, if any do. */
export function findStatement(
  text: Passage,
  decision: Decision,
  subject: Subject,
): string | undefined {
  if (text.words.length === 0) return undefined;
  const { settledBy, settledByValue = [], about, options, multiple } = decision;
  const [phrase] = [
    ...text.find(about).filter(({ start }) => text.words[start]?.negated),
    ...text.find(settledBy),
  ];
  const value = settledByValue.map((kind) => findValue(text.text, kind)).find(Boolean);
  if (value) return value;
  if (phrase) return text.remarkAround(phrase);

  const [raising, shared] = [text.find(subject.raisedBy), stems(decision.text)];
  const [first, second] = options.flatMap(
    (option) => findOption(text, option, raising, shared) ?? [],
  );
  // One item of a list is seldom the whole list.
  return first && (second || !multiple) ? text.remarkAround(first) : undefined;
}
