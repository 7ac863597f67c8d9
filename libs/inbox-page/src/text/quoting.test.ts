import { visible } from '@askfirst/text';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { quoteOf } from './quoting';

test.each([
  ['Use **Postgres** here', 'Use ', 'Postgres', 'Postgres'],
  ['Use **Postgres** here', 'Use ', 'Postgres here', '**Postgres** here'],
  ['See [docs](https://a.b) now', 'See ', 'docs (https://a.b) now', 'docs](https://a.b) now'],
  ['One\n\n---\n\n- two', 'One', '- two', '- two'],
  ['| a | b |\n|---|---|\n| -1 | 2 |', 'ab', '-12', '-1 | 2'],
  ['```sh\nsh\n  rm \u202etxt \n```', 'shsh\n', '  rm ⟨U+202E⟩txt ', '  rm \u202etxt '],
  ['a\u200bb', 'a⟨U+2', '00B⟩b', '\u200bb'],
  ['⟨U+200B⟩ is a name\r\nnext', '', '⟨U+200B⟩ is a name\nnext', '⟨U+200B⟩ is a name\r\nnext'],
])('finds in %j, after %j, the passage %j', (source, before, passage, quote) => {
  expect(quoteOf(source, before, passage)).toBe(quote);
});

test('any passage of an unformatted text is quoted as it was written', () => {
  const letter = fc.constantFrom('a', 'b', '😀', '\u202e', '\0', '⟨', '⟩', '-');
  const text = fc
    .array(fc.oneof(letter, fc.constantFrom(' ', '\n', '\r\n')))
    .map((all) => all.join(''));
  fc.assert(
    fc.property(text, letter, text, letter, text, (before, first, middle, last, after) => {
      const quote = first + middle + last;
      expect(quoteOf(before + quote + after, visible(before), visible(quote))).toBe(quote);
    }),
    { seed: 14 },
  );
});
