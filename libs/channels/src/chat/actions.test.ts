import fc from 'fast-check';
import { fromButtonData, toButtonData } from './actions';
import { cardKeyOf } from './records';

test("a button's data names its card and its action within 64 bytes, whatever the ids", () => {
  const id = fc.string({ unit: 'binary', maxLength: 1000, size: 'max' });
  const action = fc.record({
    verb: fc.constantFrom('choose', 'untick', 'delegate', 'yes'),
    index: fc.option(fc.nat(99), { nil: undefined }),
  });
  fc.assert(
    fc.property(id, id, action, (sessionId, questionId, given) => {
      const cardKey = cardKeyOf(sessionId, questionId, '1');
      const data = toButtonData(cardKey, given as any);
      expect(Buffer.byteLength(data)).toBeLessThanOrEqual(64);
      expect(fromButtonData(data)).toEqual({ cardKey, ...given });
    }),
    { seed: 1 },
  );
});

test.each([undefined, '', 'yes', '0123456789abcdef:approve', '0123456789abcdef:choose:-1'])(
  '%p is no button of ours',
  (data) => expect(fromButtonData(data)).toBeUndefined(),
);
