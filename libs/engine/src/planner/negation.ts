import { type Word, wordSet } from './words';

export const NEGATORS = wordSet('no without except excluding neither nor');
/** "Not" negates only these, because "login does not work" is about login. */
const NEGATED_BY_NOT = wordSet('a an need want use using add include require bother');
const NOT = wordSet('not dont doesnt wont never');
const WANTED = wordSet('needed required wanted necessary');
const ENDS_NEGATION = wordSet(`
  but with just only that which where when so because in on to using and then please instead`);
const NEGATION_REACH = 4;

/** In "no login, search or payments" the comma continues a list; in "no login, dark theme" not. */
function continuesList(words: Word[], position: number): boolean {
  return words
    .slice(position, position + NEGATION_REACH)
    .some(({ plain }) => plain === 'or' || plain === 'nor');
}

/** Sets `negated` on each word that the text rules out. */
export function markNegations(words: Word[]): void {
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

    const ruledOut = next === 'be' ? (words[position + 2]?.plain ?? '') : next;
    const isNot = NOT.has(word.plain) || word.plain === 'isnt' || word.plain === 'arent';
    if (isNot && WANTED.has(next)) {
      for (const earlier of words.slice(Math.max(0, position - 3), position).reverse()) {
        if (ENDS_NEGATION.has(earlier.plain)) break;
        earlier.negated = true;
        if (earlier.after !== 'space') break;
      }
    } else if (NEGATORS.has(word.plain) && next !== 'longer' && next !== 'more') {
      reach = NEGATION_REACH;
    } else if (isNot && (NEGATED_BY_NOT.has(ruledOut) || (isBreak && word.plain === 'not'))) {
      reach = NEGATION_REACH;
    }
  }
}
