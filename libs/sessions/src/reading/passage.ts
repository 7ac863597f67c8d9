import { foldForSearch, type Match } from '@askfirst/protocol';

const CHARACTERS_BEFORE = 40;
const CHARACTERS_AFTER = 80;

/** The longest start of the text that is no longer than that once it is folded. */
function unfoldedLength(text: string, foldedLength: number): number {
  let [low, high] = [0, text.length];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (foldForSearch(text.slice(0, middle)).length <= foldedLength) low = middle;
    else high = middle - 1;
  }
  return low;
}

const onOneLine = (text: string): string => text.replace(/\s+/g, ' ');

/** Where a folded word stands in a text that holds it, with a little of each side. */
export function passageOf(text: string, word: string): Match {
  const at = foldForSearch(text).indexOf(word);
  const start = unfoldedLength(text, at);
  // One character may fold to several, of which the word ends on the first.
  const firstLength = String.fromCodePoint(text.codePointAt(start) ?? 0).length;
  const end = Math.max(unfoldedLength(text, at + word.length), start + firstLength);
  const [from, to] = [Math.max(0, start - CHARACTERS_BEFORE), end + CHARACTERS_AFTER];
  const before = onOneLine(text.slice(from, start)).replace(/^[\udc00-\udfff]/, '');
  const after = onOneLine(text.slice(end, to)).replace(/[\ud800-\udbff]$/, '');
  return {
    before: (from > 0 ? '…' : '') + before.trimStart(),
    text: text.slice(start, end),
    after: after.trimEnd() + (to < text.length ? '…' : ''),
  };
}
