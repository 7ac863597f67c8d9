import wrapAnsi from 'wrap-ansi';

/** The screen lines of a text. `first` goes before the first, and as many spaces before the rest. */
export function wrap(text: string, columns: number, first = '', width = first.length): string[] {
  const room = Math.max(columns - width, 8);
  const lines = wrapAnsi(text.replaceAll('\t', '    '), room, { hard: true, trim: false });
  return lines.split('\n').map((line, index) => (index === 0 ? first : ' '.repeat(width)) + line);
}
