import { scratchFolder } from '@askfirst/testing';
import fc from 'fast-check';
import { DECISIONS_FILE, readDecisions, reviewDecisions } from '../index';
import { withDecision, withoutDecision } from './edit';
import { decisionsInForce } from './in-force';
import { parseDecisions } from './parse';

const NAME = 'decisions.yaml';
const OLDER = '  - topic: a\n    answer: older\n    date: 2020-01-01\n';
const OTHER = '  - topic: date\n    answer: other\n';
const around = (entry: string) => `decisions:\n${OLDER}${entry}${OTHER}`;
const withAnswer = (answer: string) =>
  `  - topic: a\n    answer: ${answer}\n    date: 2026-01-05\n`;

function review(text: string) {
  const { decisions, warnings } = decisionsInForce([
    { name: NAME, parsed: parseDecisions(text, NAME) },
  ]);
  return { answers: decisions.map(({ answer }) => answer), warnings };
}

it.each(['yes', '1.10', '~', 'C#', 'a & b', 'a:b', 'x [y]', 'wow!'])(
  'reads %s as written',
  (it) => {
    expect(review(around(withAnswer(it)))).toEqual({ answers: [it, 'other'], warnings: [] });
  },
);

it.each([
  ...[
    '!hunter2 is banned',
    '&hunter2 b',
    '*hunter2',
    '**hunter2** b',
    '#fff',
    'issue #12',
    '[hunter2]',
    '[a] b',
    '[a, !b c]',
    '{hunter2}',
    'hunter2: b',
    '"hunter2',
    '"a" b',
    '@hunter2',
    '`a`',
    '- a',
    '> 5',
    '>5',
    '%a',
  ].map((answer) => [withAnswer(answer), 6]),
  ['  - topic: a\n    anwser: hunter2\n', 5],
  ['  - tpoic: a\n    answer: hunter2\n', 5],
  ['  - a: hunter2\n', 5],
  ['  - {topic: a, answer: red, hunter2}\n', 5],
  ['  - {topic: a, answer: b: hunter2}\n', 5],
  [' - topic: a\n   answer: hunter2\n', 5],
  ['  - topic: "a" # ours\n\tanswer: hunter2\n', 6],
  ['  - topic: a\n    answer: b\n    note: #1 reason\n', 7],
  ['  - topic: a\n    answer: b\n    topic: c\n', 7],
  ['  - topic: a\n    answer: b\n    date: 01/02/2026\n', 7],
  ['  - topic: a\n    answer: b\n    date: 2026-02-30\n', 7],
] as [string, number][])(
  'names the line of %j, and uses only the other question',
  (entry, line) => {
    const { answers, warnings } = review(around(entry));
    expect(answers).toEqual(['other']);
    expect(warnings).toEqual([expect.stringContaining(`${NAME}, line ${line}: `)]);
    expect(warnings[0]).not.toContain('hunter2');
  },
);

it('reads any bare answer as written or names it, and keeps it through a rewrite', () => {
  const answers = fc
    .string({ unit: fc.constantFrom(...'ab1 !&*#:-?[]{},>|%@`\\'), minLength: 1, maxLength: 8 })
    .map((it) => it.trim())
    // A list and a comment are what they seem.
    .filter((it) => it !== '' && !/^\[.*\]$| #( |$)/.test(it));
  fc.assert(
    fc.property(answers, (answer) => {
      const entry = withAnswer(answer);
      const { answers: read, warnings } = review(around(entry));
      expect(read).toEqual(warnings.length > 0 ? ['other'] : [answer, 'other']);

      const last = withoutDecision(around(entry), NAME, 'date');
      const added = withDecision(last, NAME, { question: 'New?', answer: 'new' });
      expect(added).toContain(entry);
      expect(review(added).answers.at(-1)).toBe('new');
    }),
    { seed: 1, numRuns: 500 },
  );
});

it('changes no faulty entry, whether asked to or by reprinting the file', () => {
  const text = around(withAnswer('!b c'));
  const decision = { topic: 'a', question: 'A?', answer: 'new' };
  expect(() => withDecision(text, NAME, decision)).toThrow('line 6');
  expect(() => withoutDecision(text, NAME, 'a')).toThrow('line 6');
  expect(() => withoutDecision(`${text}  - {topic: b, answer: c}\n`, NAME, 'b')).toThrow('line 6');
});

it('quotes an answer that it puts before a comment with no space', () => {
  const text = withDecision(`decisions:\n${withAnswer('"b" #c')}`, NAME, {
    question: 'a',
    answer: 'new',
  });
  expect(review(text)).toEqual({ answers: ['new'], warnings: [] });
});

it('gives a few warnings for many faults, where readDecisions rejects', async () => {
  const dir = scratchFolder({ [DECISIONS_FILE]: around(withAnswer('*b').repeat(25)) });
  expect((await reviewDecisions(dir)).warnings.slice(10)).toEqual([
    expect.stringMatching(/^15 more/),
  ]);
  await expect(readDecisions(dir)).rejects.toThrow('line 6');
});
