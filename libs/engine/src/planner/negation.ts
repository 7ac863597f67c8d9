import { isListed } from './catalogue';
import type { Word } from './words';

const REACH = 4;

/** Where the words start that a word rules out: after "no", or after "nobody needs to". */
function deniedFrom(words: Word[], position: number): number | undefined {
  const at = (index: number): string => words[index]?.plain ?? '';
  const word = at(position);
  const isNegator = isListed('negators', word) && !/^(?:longer|more)$/.test(at(position + 1));
  if (!isNegator && !isListed('denials', word)) return undefined;
  // "Nobody can post without signing in" asks for a sign-in.
  const earlier = words.slice(Math.max(0, position - REACH), position).map(({ plain }) => plain);
  const isDenied = /\b(?:nobody|no one|not|never|cannot|cant)\b/.test(earlier.join(' '));
  if (word === 'without' && isDenied) return undefined;
  let [next, isNeed] = [position + 1, false];
  for (; next <= position + 2 * REACH && words[next]?.after === 'space'; next++) {
    if (isListed('needs', at(next)) || /^(?:having|needing|to|for)$/.test(at(next))) isNeed = true;
    else if (!isListed('helping-words', at(next)) && !/^(?:users?|people)$/.test(at(next))) break;
  }
  // In "no user accounts" the word that was passed over is part of what is ruled out.
  if (isNeed) return /^users?$/.test(at(next - 1)) ? next - 1 : next;
  const isFlat = words[position]?.after !== 'space' || at(position - 1) === 'need';
  const denies = word === 'nobody' ? at(next).endsWith('s') : word === 'not' && isFlat;
  return isNegator || denies || word === 'never' ? position + 1 : undefined;
}

/** Sets `negated` on each word that the text rules out. */
export function markNegations(words: Word[]): void {
  let [from, reach] = [-1, 0];
  for (const [position, word] of words.entries()) {
    const ahead = words.slice(position, position + REACH).map(({ plain }) => plain);
    // In "no login, search or payments" the comma continues a list; in "no login, dark theme" not.
    const isBreak = word.after === 'stop' || (word.after === 'comma' && !ahead.includes('or'));
    // The "in" of "sign in or pay" ends nothing.
    const isEnd = word.plain === 'for' || isListed('negation-ends', word.plain);
    if (isBreak || (isEnd && ahead[1] !== 'or')) reach = 0;
    if (position === from && word.after === 'space') reach = REACH;
    if (reach > 0) [word.negated, reach] = [true, word.plain === 'or' ? REACH : reach - 1];

    const looksBack =
      (isListed('denials', word.plain) && isListed('wanted', ahead[ahead[1] === 'be' ? 2 : 1])) ||
      isListed('unwanted', word.plain) ||
      ahead.join(' ').startsWith('out of scope');
    if (!looksBack) from = deniedFrom(words, position) ?? from;
    for (let back = position - 1; looksBack && back >= position - REACH; back--) {
      const earlier = words[back];
      if (!earlier || (earlier.plain !== 'in' && isListed('negation-ends', earlier.plain))) break;
      earlier.negated = true;
      if (earlier.after !== 'space') break;
    }
  }
}
