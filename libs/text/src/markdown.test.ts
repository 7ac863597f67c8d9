import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { oneLine, quoteQuestion } from './excerpts';
import { type Block, readMarkdown } from './markdown';
import { plainText } from './spans';

function textOf(block: Block): string {
  if ('spans' in block) return plainText(block.spans);
  if ('items' in block) return block.items.map((one) => one.marker + plainText(one.spans)).join('');
  if ('rows' in block) return block.rows.flat().map(plainText).join('');
  return block.type === 'code' ? block.label + block.text : '';
}

const read = (text: string): string => readMarkdown(text).map(textOf).join('\n');

function textsOf(...units: string[]) {
  return fc.string({ unit: fc.constantFrom(...units), maxLength: 60, size: 'max' });
}

const PLAIN = [...'ab1\\/.()<>&;+!=  \n\n\t', '- ', '> ', '2. ', '    ', 'http://a'];

test('whatever the marks around them, all other characters stay, in order', () => {
  const marks = [...'*_~`#|-:[]', '**', '```', '\n|-|-|\n', '](http://a)', '\n## '];
  const others = (text: string): string => text.replace(/[\s*_~`#|:[\]-]/g, '');
  fc.assert(
    fc.property(textsOf(...PLAIN, ...marks), (text) => others(read(text)) === others(text)),
    { seed: 11, numRuns: 3000 },
  );
});

test('single stars, underscores, tildes and brackets all stay', () => {
  const solid = (text: string): string => text.replace(/\s/g, '');
  const texts = textsOf(...PLAIN, ...'*_~[]').filter((text) => !/\*\*|___|~~~|\]\(http/.test(text));
  fc.assert(
    fc.property(texts, (text) => solid(read(text)) === solid(text)),
    { seed: 11, numRuns: 3000 },
  );
});

test.each(['> ', '[a](', '**a ', ' _a', '` ``', 'a|\n', 'http://a(', '- a\n  '])(
  'reads %j, 20,000 times over, and loses no letter',
  (unit) => {
    const text = `${unit.repeat(20_000)}a`;
    expect(read(text).split('a').length).toBe(text.split('a').length);
  },
);

test.each([
  ['**Deploy** `v2`?\n\nIs the cache warm?', 'Deploy `v2`?'],
  ['## Summary\n\nAll done.\n\nMerge it?', 'Merge it?'],
  ['## Summary\n\nAll done.', 'All done.'],
  ['## Keep the index?\n\nIt is large.', 'Keep the index?'],
  ['```sh\ncd /\nrm -r a\n```', 'cd / ↵ rm -r a'],
  [`${'The build passes. '.repeat(10)}Ship it?`, '… Ship it?'],
])('quotes what %j asks', (markdown, quote) => {
  expect(quoteQuestion(markdown)).toBe(quote);
});

test('marks where a line is cut, and cuts no character in half', () => {
  expect(oneLine('😀😀😀😀', 3)).toBe('😀😀…');
  expect(oneLine('rm \u202eab', 8)).toBe('rm …');
  expect(oneLine(`ls${' '.repeat(100)}; rm a`, 10)).toBe('ls…');
});
