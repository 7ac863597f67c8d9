import fc from 'fast-check';
import { escapeForSlack } from '../escaping';
import { sections } from './blocks';
import { asTyped } from './typed';

test('sections hold the whole text, within the limit and in whole characters', () => {
  const run = fc
    .tuple(fc.constantFrom('a', '🙂', '\n', 'line\n'), fc.nat(3500))
    .map(([unit, count]) => unit.repeat(count));
  fc.assert(
    fc.property(fc.array(run, { maxLength: 4 }), (runs) => {
      const parts = sections(runs.join('')).map((block: any) => block.text.text as string);
      expect(parts.join('')).toBe(runs.join(''));
      expect(parts.filter((part) => part.length > 3000 || /\p{Surrogate}/u.test(part))).toEqual([]);
    }),
    { seed: 1 },
  );
});

test("undoes Slack's escaping of any text", () => {
  const unit = fc.constantFrom('&', '<', '>', '&amp;', '&lt;', '|', ':a:', '<@U1>', 'x', '\n');
  fc.assert(
    fc.property(fc.string({ unit }), (text) => expect(asTyped(escapeForSlack(text))).toBe(text)),
    { seed: 1 },
  );
});

test.each([
  ['see <https://a.example/?x=1&amp;y=2>', 'see https://a.example/?x=1&y=2'],
  ['edit <http://main.rs|main.rs>', 'edit main.rs'],
  ['<mailto:a@b.example|a@b.example>', 'a@b.example'],
  ['<https://a.example|the docs>', 'the docs (https://a.example)'],
  ['<!channel> <#C1|general>', '@channel #general'],
])('reads %s as it was typed', (sent, typed) => expect(asTyped(sent)).toBe(typed));

test('an emoji is its character again, and other words between colons stay', () => {
  const emoji = { type: 'emoji', name: '+1', unicode: '1f44d-1f3fd' };
  expect(asTyped(':+1::skin-tone-4: at 1:30:00', [{ type: 'rich_text', elements: [emoji] }])).toBe(
    '👍🏽 at 1:30:00',
  );
});
