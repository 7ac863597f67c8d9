import fc from 'fast-check';
import { decisionKey } from './decision';

const SEEDED = { seed: 11, numRuns: 300 };
const words = fc.array(fc.stringMatching(/^[a-z]{1,8}$/), { minLength: 1, maxLength: 6 });

test('spacing, closing punctuation and the case of plain words do not count', () => {
  const gap = fc.constantFrom(' ', '  ', '\t', '\r\n');
  const closing = fc.constantFrom('', '?', ' ?', '.', '?!', '？');
  fc.assert(
    fc.property(words, gap, closing, (plain, space, end) => {
      const loud = space + plain.join(space).toUpperCase() + end;
      expect(decisionKey(loud)).toBe(decisionKey(plain.join(' ')));
    }),
    SEEDED,
  );
});

test('a sign anywhere before the end counts', () => {
  const sign = fc.constantFrom(...'-+!=<>*/\\~^&|%$#@.');
  fc.assert(
    fc.property(words, sign, fc.nat(), (plain, mark, place) => {
      const text = plain.join(' ');
      const at = place % text.length;
      expect(decisionKey(text.slice(0, at) + mark + text.slice(at))).not.toBe(decisionKey(text));
    }),
    SEEDED,
  );
});

test.each([
  ['git add .', 'git add'],
  ['cd ..', 'cd'],
  ['`a  b`', '`a b`'],
  ['"Paid"', '"paid"'],
  ['userId', 'userid'],
  ['rm -R', 'rm -r'],
])('%j is not %j', (one, other) => {
  expect(decisionKey(one)).not.toBe(decisionKey(other));
});
