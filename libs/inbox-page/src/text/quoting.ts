// Finds a passage of the page in the text that the agent wrote. Formatting drops marks, moves
// white space and names unseen characters, but leaves all else in order.
import { visible } from '@askfirst/text';

type Stretch = [start: number, end: number];

interface Glyph {
  unit: string;
  /** Where its character is in the source. All the glyphs of a name share one. */
  start: number;
  end: number;
}

function glyphsOf(source: string): Glyph[] {
  const shown = visible(source);
  const glyphs: Glyph[] = [];
  for (let start = 0, at = 0; start < source.length;) {
    if (source.startsWith('\r\n', start)) start++;
    const character = String.fromCodePoint(source.codePointAt(start) ?? 0);
    const isNamed = !shown.startsWith(character, at);
    const drawn = isNamed ? shown.slice(at, shown.indexOf('⟩', at) + 1) : character;
    const end = start + character.length;
    for (const unit of unitsOf(drawn)) glyphs.push({ unit, start, end });
    at += drawn.length;
    start = end;
  }
  return glyphs;
}

function unitsOf(text: string): string[] {
  return text.replace(/\s+/g, '').split('');
}

/** Takes in the characters that `pattern` matches on either side, up to so many of them. */
function widened(
  source: string,
  [start, end]: Stretch,
  pattern: RegExp,
  left = Infinity,
  right = Infinity,
): Stretch {
  let [from, to] = [start, end];
  while (start - from < left && pattern.test(source.charAt(from - 1))) from--;
  while (to - end < right && pattern.test(source.charAt(to))) to++;
  return [from, to];
}

/** The stretch of `source` that shows as `passage`, after `before`. Empty for white space alone. */
export function quoteOf(source: string, before: string, passage: string): string {
  const units = unitsOf(passage);
  if (units.length === 0) return '';
  const glyphs = glyphsOf(source);
  let last = -1;
  for (const unit of [...unitsOf(before), ...units]) {
    do last++;
    while (last < glyphs.length - 1 && glyphs[last]?.unit !== unit);
  }
  // Back from the end, or a list's dash could be taken for that of a rule above it.
  let first = last + 1;
  for (const unit of units.toReversed()) {
    do first--;
    while (first > 0 && glyphs[first]?.unit !== unit);
  }
  const found: Stretch = [glyphs[first]?.start ?? 0, glyphs[last]?.end ?? source.length];
  // A mark that formatting dropped within the passage gets its partner at the edge.
  const paired = last - first + 1 > units.length ? widened(source, found, /[*`]/) : found;
  const indentation = passage.length - passage.trimStart().length;
  const trailing = passage.length - passage.trimEnd().length;
  return source.slice(...widened(source, paired, /[ \t]/, indentation, trailing));
}
