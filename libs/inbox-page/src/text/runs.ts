// To wrap a text, a browser takes time that grows with the square of its longest run without
// spaces, and of its longest line if that changes font or direction often.
const LONGEST_RUN = 2000;
const LONGEST_LINE = 10_000;

/** Ends after a line if it can, or else after a word. */
const PIECE = new RegExp(
  ['(?:\\n|$)', '\\s', ''].map((end) => `[^]{1,${LONGEST_RUN}}${end}`).join('|'),
  'gu',
);

export function isSlowToWrap(text: string): boolean {
  const hasLonger = (longest: number, between: RegExp): boolean =>
    text.length > longest && text.split(between).some(({ length }) => length > longest);
  return hasLonger(LONGEST_RUN, /\s/) || hasLonger(LONGEST_LINE, /\n/);
}

/** Pieces that wrap quickly, each as a block of its own. Most texts need only one. */
export function toPieces(text: string): string[] {
  if (text.length <= LONGEST_LINE && !isSlowToWrap(text)) return [text];
  return text.match(PIECE) ?? [];
}
