import fc from 'fast-check';
import { checkJsonShape } from './json-shape';
import { LIMITS } from './limits';

const check = (text: string) => () => checkJsonShape(text, 'it');

test('takes values and nesting up to the limits, and refuses one more', () => {
  const list = (length: number) => JSON.stringify(Array(length).fill(0));
  const nested = (depth: number) => '['.repeat(depth) + ']'.repeat(depth);
  expect(check(list(LIMITS.jsonValues))).not.toThrow();
  expect(check(list(LIMITS.jsonValues + 1))).toThrow('it is over the limit of 50,000 JSON values');
  expect(check(nested(LIMITS.jsonDepth))).not.toThrow();
  expect(check(nested(LIMITS.jsonDepth + 1))).toThrow('64 levels of nesting');
});

test('counts nothing inside a string, and all that follows one', () => {
  const deep = '['.repeat(LIMITS.jsonDepth);
  const text = fc.string({ unit: fc.constantFrom('\\', '"', ']', ',', 'a') });
  fc.assert(
    fc.property(text, text, (before, after) => {
      expect(check(JSON.stringify([before + deep + after]))).not.toThrow();
      expect(check(`[${JSON.stringify(before)},${deep}`)).toThrow('nesting');
    }),
    { seed: 1 },
  );
});
