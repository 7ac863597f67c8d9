/** To wrap text without spaces, a browser takes time that grows with the square of its length. */
const LONGEST_RUN = 2000;

export function hasLongRun(text: string): boolean {
  return text.length > LONGEST_RUN && text.split(/\s/).some(({ length }) => length > LONGEST_RUN);
}

/** Pieces that wrap quickly, each as a block of its own. */
export function toPieces(text: string): string[] {
  return text.match(new RegExp(`[^]{1,${LONGEST_RUN}}`, 'gu')) ?? [];
}
