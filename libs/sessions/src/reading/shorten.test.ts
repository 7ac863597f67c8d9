import fc from 'fast-check';
import { shorten } from './shorten';

const charactersOf = (text: string) =>
  Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);

test('a text is cut only if it is too long, between characters, and marked', () => {
  const character = fc.constantFrom('a', '東', '😀', 'e\u0301', '👩‍👩‍👧', '🇩🇪', '\r\n');
  fc.assert(
    fc.property(fc.array(character), fc.integer({ min: 1, max: 30 }), (characters, length) => {
      const text = characters.join('');
      const short = shorten(text, length);
      if (text.length <= length) return expect(short).toBe(text);
      const kept = charactersOf(short).slice(0, -1);
      expect(short).toBe(`${characters.slice(0, kept.length).join('')}…`);
      expect(short.length).toBeLessThanOrEqual(length);
      expect(short.length + characters[kept.length]!.length).toBeGreaterThan(length);
    }),
    { seed: 12 },
  );
});
