// Finds a passage of the page in the text that the agent wrote. Formatting drops marks, moves
// white space and names unseen characters, but leaves all else in order.
import { visible } from '@askfirst/text';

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

/** Takes in what `pattern` finds on either side of a stretch. */
function widened(
  source: string,
  [start, end]: number[],
  left: number,
  right: number,
  pattern: RegExp,
): number[] {
  let [from = 0, to = 0] = [start, end];
  for (let room = left; room > 0 && pattern.test(source.charAt(from - 1)); room--) from--;
  for (let room = right; room > 0 && pattern.test(source.charAt(to)); room--) to++;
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
  const found = [glyphs[first]?.start ?? 0, glyphs[last]?.end ?? source.length];
  // A mark that formatting dropped within the passage gets its partner at the edge.
  const marks = last - first + 1 > units.length ? Infinity : 0;
  const paired = widened(source, found, marks, marks, /[*`]/);
  const indentation = passage.length - passage.trimStart().length;
  const trailing = passage.length - passage.trimEnd().length;
  return source.slice(...widened(source, paired, indentation, trailing, /[ \t]/));
}
