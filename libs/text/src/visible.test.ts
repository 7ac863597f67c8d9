import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { visible } from './visible';

test.each([
  ['rm \u202etxt.exe', 'rm ⟨U+202E⟩txt.exe'],
  ['a\u200bb\u200dc\u00add\ufeff', 'a⟨U+200B⟩b⟨U+200D⟩c⟨U+00AD⟩d⟨U+FEFF⟩'],
  ['\u001b[2J\rx\u009b\u2028', '⟨U+001B⟩[2J⟨U+000D⟩x⟨U+009B⟩⟨U+2028⟩'],
  ['rm a\u00a0b \u3164\u2800', 'rm a⟨U+00A0⟩b ⟨U+3164⟩⟨U+2800⟩'],
  ['🏴\u{e0072}\u{e006d}\u{e007f}', '🏴⟨U+E0072⟩⟨U+E006D⟩⟨U+E007F⟩'],
  ['❤\ufe0f\ufe0f 1\ufe0f \ud800', '❤\ufe0f⟨U+FE0F⟩ 1⟨U+FE0F⟩ ⟨U+D800⟩'],
  ['one\r\n\ttwo', 'one\n\ttwo'],
])('names what cannot be seen (%#)', (text, shown) => {
  expect(visible(text)).toBe(shown);
});

test.each([
  '👩🏽\u200d💻 👨\u200d👩\u200d👧 🏳\ufe0f\u200d🌈 ⚠\ufe0f 1\ufe0f\u20e3 🇳🇴',
  '🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}',
  'می\u200cخواهم क्\u200dष ශ්\u200dරී שלום',
  'ภาษา\u200bไทย 葛\u{e0100}城\u3000市',
  'Continuer\u00a0? «\u202foui\u202f» 10\u00a0km',
])('leaves %s as it is', (text) => {
  expect(visible(text)).toBe(text);
});

test('loses no character, and leaves no control or direction mark', () => {
  const unit = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 1 }),
    fc.constantFrom(...'\u202e\u2066\u200f\u200d\u200c\ufe0f\u00a0\u001b👩ب1a'),
  );
  fc.assert(
    fc.property(fc.string({ unit }), (text) => {
      const shown = visible(text);
      expect(shown).not.toMatch(/[^\P{Cc}\t\n]|\p{Bidi_Control}/u);
      expect(visible(shown)).toBe(shown);
      expect(
        shown.replace(/⟨U\+(\w+)⟩/g, (_, code) => String.fromCodePoint(parseInt(code, 16))),
      ).toBe(text);
    }),
    { seed: 11, numRuns: 1000 },
  );
});
