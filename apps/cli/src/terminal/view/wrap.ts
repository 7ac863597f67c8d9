import wrapAnsi from 'wrap-ansi';

// wrap-ansi takes time that grows with the square of a word's length, unless it is all ASCII.
const LONGEST_WORD = 4000;
/** A colour's escape sequence is never cut. */
const PIECE = new RegExp(`(?:\\p{Cc}\\[[\\d;]*m|.){1,${LONGEST_WORD}}`, 'gsu');

function breakLongWords(text: string): string {
  return text.replace(/[^ \n]+/g, (word) => word.match(PIECE)?.join('\n') ?? word);
}

/** The screen lines of a text. `first` goes before the first, and as many spaces before the rest. */
export function wrap(text: string, columns: number, first = '', width = first.length): string[] {
  const room = Math.max(columns - width, 8);
  const words = breakLongWords(text.replaceAll('\t', '    '));
  const lines = wrapAnsi(words, room, { hard: true, trim: false });
  return lines.split('\n').map((line, index) => (index === 0 ? first : ' '.repeat(width)) + line);
}
