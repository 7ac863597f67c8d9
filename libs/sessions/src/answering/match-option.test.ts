import fc from 'fast-check';
import { matchOption, readTypedAnswer } from '../index';

test.each([
  [['2', '4', '8'], '2', '2'],
  [['2', '4', '8'], '3', '8'],
  [['2', '4', '8'], '16', '16'],
  [['npm', 'pnpm'], 'PNPM', 'pnpm'],
  [['a', 'b'], '1 more thing', '1 more thing'],
  [['a', 'b'], ' 1', ' 1'],
  [['a', 'b'], '0', '0'],
  [['a', 'b'], '01', '01'],
  [['Ab', 'aB'], 'ab', 'ab'],
])('against %j, "%s" is "%s"', (options, typed, expected) => {
  expect(matchOption(options, typed)).toBe(expected);
});

test('text becomes an option only if it spells or numbers one', () => {
  const text = fc.string({ unit: fc.constantFrom(...'aAbB12 '), maxLength: 3 });
  fc.assert(
    fc.property(fc.array(text), text, (options, typed) => {
      const read = matchOption(options, typed);
      if (options.includes(typed)) expect(read).toBe(typed);
      if (read === typed) return;
      expect(options).toContain(read);
      expect(
        read.toLowerCase() === typed.toLowerCase() || options[Number(typed) - 1] === read,
      ).toBe(true);
    }),
    { seed: 2, numRuns: 500 },
  );
});

test.each([
  ['1, 3', ['a', 'c, d']],
  ['B,a', ['b', 'a']],
  ['c, d', ['c, d']],
  ['a, and one more', ['a, and one more']],
])('a multi reads "%s" as %j', (typed, expected) => {
  const question = {
    id: 'q1',
    text: '?',
    category: 'other',
    kind: 'multi',
    options: ['a', 'b', 'c, d'],
  } as const;
  expect(readTypedAnswer(question as any, typed)).toEqual(expected);
});
