import fc from 'fast-check';
import { format } from './layout';

const unit = fc.constantFrom('@ann', '/start', 'a.io', '🙂', '<b>', '*', ' ', '\n', 'word', '#1');
const passage = fc.record({
  text: fc.string({ unit, maxLength: 300, size: 'max' }),
  isCode: fc.boolean(),
});

test('whatever Telegram would link is inside one of at most 100 entities, and no text changes', () => {
  fc.assert(
    fc.property(fc.array(passage, { maxLength: 4 }), (passages) => {
      const { text, entities } = format([{ text: 'Heading' }, ...passages]);
      expect(entities.length).toBeLessThanOrEqual(100);
      for (const one of passages) expect(text).toContain(one.text.trim());
      for (const { offset, length } of entities) {
        expect(length).toBeGreaterThan(0);
        expect(offset + length).toBeLessThanOrEqual(text.trimEnd().length);
        expect(text.slice(offset, offset + length)).not.toMatch(/\p{Surrogate}/u);
      }
      const isCovered = (at: number) =>
        entities.some(({ offset, length }) => offset <= at && at < offset + length);
      const linkable = [...text.matchAll(/@ann|\/start|a\.io/g)];
      expect(linkable.filter(({ index }) => !isCovered(index))).toEqual([]);
    }),
    { seed: 1 },
  );
});
