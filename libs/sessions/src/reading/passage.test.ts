import { foldForSearch, searchWords } from '@askfirst/protocol';
import fc from 'fast-check';
import { passageOf } from './passage';

test.each([
  ['Straße und MÜNCHEN', 'münch', { before: 'Straße und ', text: 'MÜNCH', after: 'EN' }],
  ['ﾛｸﾞｲﾝの認証', 'ログ', { before: '', text: 'ﾛｸﾞ', after: 'ｲﾝの認証' }],
  ['one\n\ntwo', 'two', { before: 'one ', text: 'two', after: '' }],
])('marks the match in %p as it was written', (text, word, passage) =>
  expect(passageOf(text, word)).toEqual(passage),
);

test('a passage holds its word, is short, and cuts no character in two', () => {
  const unit = fc.constantFrom('a', 'B', ' ', 'ß', 'İ', 'e\u0301', '🙂', '認', '㍿', '\n');
  const side = fc.string({ unit, maxLength: 200, size: 'max' });
  fc.assert(
    fc.property(side, fc.string({ unit, minLength: 1 }), side, (before, middle, after) => {
      const [word] = searchWords(middle);
      fc.pre(word !== undefined);
      const passage = passageOf(before + middle + after, word!);
      const line = passage.before + passage.text + passage.after;
      expect(foldForSearch(line)).toContain(word);
      expect(passage.text).not.toBe('');
      expect(line.length).toBeLessThan(160);
      expect(Object.values(passage).join(' ')).not.toMatch(/\p{Surrogate}|\n/u);
    }),
    { seed: 1 },
  );
});
