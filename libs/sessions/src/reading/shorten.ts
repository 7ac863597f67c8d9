let characters: Intl.Segmenter | undefined;

/** At most `length` UTF-16 units: whole characters, and … where more followed. */
export function shorten(text: string, length: number): string {
  if (text.length <= length) return text;
  characters ??= new Intl.Segmenter();
  const end = characters.segment(text.slice(0, length + 1)).containing(length - 1)?.index;
  // `join` copies. A slice, alone or in a template, would keep the whole text in memory.
  return [text.slice(0, end), '…'].join('');
}
