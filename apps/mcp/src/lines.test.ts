import fc from 'fast-check';
import { splitLines } from './lines';

test('lines come out whole however they are chunked, and an overlong one harms no other', () => {
  const lines = fc.array(fc.string({ unit: fc.constantFrom('a', 'é', '東', '🙂'), maxLength: 20 }));
  fc.assert(
    fc.property(lines, fc.integer({ min: 1, max: 30 }), (written, chunkBytes) => {
      const read: (string | null)[] = [];
      const push = splitLines(24, {
        onLine: (line) => read.push(line),
        onOverlong: () => read.push(null),
      });
      const bytes = Buffer.from(written.map((line) => `${line}\n`).join(''));
      for (let at = 0; at < bytes.length; at += chunkBytes)
        push(bytes.subarray(at, at + chunkBytes));
      expect(read).toEqual(written.map((line) => (Buffer.byteLength(line) > 24 ? null : line)));
    }),
    { seed: 4 },
  );
});
