import type { Arbitrary } from 'fast-check';

/** A Markdown text, and what a person should read once it is formatted. */
export interface Reading {
  source: string;
  shown: string;
}

const asWritten = (source: string): Reading => ({ source, shown: source });

/** Texts that a CommonMark parser changes. */
export const TRICKY_TEXTS: Record<string, Reading> = {
  'paths and globs': asWritten(
    'Delete D:\\work\\_old\\.cache and src/__init__.py and build/*.o dist/*.map?',
  ),
  'numbered steps': asWritten('2. Stop\n5. Migrate\n9. Start'),
  'a pipe in a cell': {
    source: '| Step | Runs |\n|---|---|\n| one | `ls \\| xargs rm` |\n| two | `ps | wc` |',
    shown: 'Step Runs one ls \\| xargs rm two ps | wc',
  },
  'a cell too many': asWritten('| Step | Runs |\n|---|---|\n| one | ls | xargs rm |'),
  'code outside backticks': asWritten(
    'Call handlers[0](event) for 2*3*4 &lt; 25\n\n[id]: string\n\n+ added\n- removed',
  ),
  'a link to a file': asWritten('Run [the migration](db/x.sql)'),
  "a shell's backticks": asWritten('rm -r `pwd`/build /tmp/`whoami`'),
  'a direction mark': {
    source: 'Run `rm \u202etxt.exe`\n\n```sh\nrm \u202etxt.exe\n```',
    shown: 'Run rm ⟨U+202E⟩txt.exe sh rm ⟨U+202E⟩txt.exe',
  },
};

/** A diff whose changed lines start as its file names do. */
export const TRICKY_DIFF =
  '```diff\n--- a/x.sql\n+++ b/x.sql\n@@ -1 +1 @@\n--- a comment\n+++i;\n```';

/** The words of a text, without the lines that a terminal draws between cells. */
export function wordsOf(text: string): string[] {
  return text.split(/[\s│]+/).filter(Boolean);
}

const UNSEEN: Record<string, string> = {
  '\u202e': '⟨U+202E⟩',
  '\u2066': '⟨U+2066⟩',
  '\u200b': '⟨U+200B⟩',
  '\u001b': '⟨U+001B⟩',
};
const PIECES = [
  ...'ab1_*\\/.[]()<>&;#+-~|!:=$"é',
  ...['__', '/**/', '~~', '&amp;', '<b>', '](x)', '![', '<!--', '\\*', 'http://a.test/'],
  ...Object.keys(UNSEEN),
];
/** What docs/inbox.md says is formatting. A text made at random must not hold it by chance. */
const FORMATTING = /(?<!\/)\*\*|\]\(http|^#{2,6}$|^~~~|^[-*_:|]{2,}$|^[-|]$/;

function joined(parts: Reading[], between: string): Reading {
  return {
    source: parts.map(({ source }) => source).join(between),
    shown: parts.map(({ shown }) => shown).join(' '),
  };
}

const framed =
  (before: string, after: string, shownBefore = '', shownAfter = '') =>
  ({ source, shown }: Reading): Reading => ({
    source: before + source + after,
    shown: shownBefore + shown + shownAfter,
  });

/** Seeded texts full of punctuation, in every kind of block. Each fits a terminal's screen. */
export async function randomTexts(count: number): Promise<Reading[]> {
  const { default: fc } = await import('fast-check');
  const some = (part: Arbitrary<Reading>, between: string, maxLength: number): Arbitrary<Reading> =>
    fc.array(part, { minLength: 1, maxLength }).map((parts) => joined(parts, between));
  const word = fc
    .array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 5 })
    .map((pieces) => ({
      source: pieces.join(''),
      shown: pieces.map((piece) => UNSEEN[piece] ?? piece).join(''),
    }))
    .filter(({ source }) => !FORMATTING.test(source));
  const without = (marks: RegExp): Arbitrary<Reading> =>
    word.filter(({ source }) => !marks.test(source));
  const code = word.map(framed('`', '`'));
  const span = fc.oneof(
    { arbitrary: word, weight: 6 },
    code,
    without(/[*_~[]/).map(framed('**a', 'a**', 'a', 'a')),
    without(/[[\]*_~]/).map(framed('[', '](https://b.test/)', '', ' (https://b.test/)')),
  );
  const line = some(span, ' ', 4);
  const item = fc
    .tuple(fc.constantFrom('- ', '+ ', '* ', '7. ', '2) ', '  - ', '> ', '# '), line)
    .map(([marker, text]) => framed(marker, '', marker)(text));
  const cell = fc.oneof(code, without(/\|/));
  const row = fc.tuple(cell, cell).map((cells) => framed('| ', ' |')(joined(cells, ' | ')));
  const lines = some(some(word, ' ', 4), '\n', 3);
  const block = fc.oneof(
    some(line, '\n', 3),
    some(item, '\n', 3),
    line.map(framed('## a ', '', 'a ')),
    fc.tuple(row, row).map((rows) => joined(rows, '\n|---|--:|\n')),
    fc
      .tuple(fc.constantFrom('', 'ts', 'sh', 'html', 'diff'), lines)
      .map(([label, text]) => framed(`\`\`\`${label}\n`, '\n```', `${label} `)(text)),
  );
  const text = fc.array(block, { minLength: 4, maxLength: 4 }).map((all) => joined(all, '\n\n'));
  return fc.sample(text, { seed: 11, numRuns: count });
}
