import { AskfirstError } from './errors';
import { LIMITS } from './limits';

/** The position of the quote that ends the string opened at `start`, or the text's end. */
function endOfString(text: string, start: number): number {
  for (let end = text.indexOf('"', start + 1); end !== -1; end = text.indexOf('"', end + 1)) {
    let backslashes = 0;
    while (text[end - 1 - backslashes] === '\\') backslashes += 1;
    if (backslashes % 2 === 0) return end;
  }
  return text.length;
}

/**
 * Refuses JSON of too many or too deeply nested values before it is parsed: `[{},{},…]` takes
 * twenty times its length in memory. `name` is what to call the text.
 */
export function checkJsonShape(text: string, name: string): void {
  let values = 0;
  let depth = 0;
  for (let index = 0; index < text.length; index += 1) {
    const character = text[index];
    if (character === '"') index = endOfString(text, index);
    else if (character === ']' || character === '}') depth -= 1;
    else if (character === ',' || character === '[' || character === '{') {
      values += 1;
      if (character !== ',') depth += 1;
      if (values <= LIMITS.jsonValues && depth <= LIMITS.jsonDepth) continue;
      const limit =
        depth > LIMITS.jsonDepth
          ? `${LIMITS.jsonDepth} levels of nesting`
          : `${LIMITS.jsonValues.toLocaleString('en-US')} JSON values`;
      throw new AskfirstError('limit_exceeded', `${name} is over the limit of ${limit}`);
    }
  }
}
