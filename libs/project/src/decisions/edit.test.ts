import fc from 'fast-check';
import { parse } from 'yaml';
import { withDecision, withoutDecision } from './edit';
import { parseDecisions } from './parse';

const NAME = 'decisions.yaml';
const DATABASE = { topic: 'database', question: 'Which database?', answer: 'SQLite' };
const read = (text: string) => parseDecisions(text, NAME).entries.map(({ decision }) => decision);

it('gives back any answer exactly, to askfirst and to a YAML 1.1 reader', () => {
  const unit = fc.constantFrom(...' \t\n\r#:-"\'\\a,\0\u0085\u2028\uFEFF😀', '\ud800', '=======');
  const text = fc
    .oneof(
      fc.constantFrom('no', 'Yes', '007', '1e3', '~', '  indented', 'a\n<<<<<<< HEAD\n'),
      fc.string({ unit, maxLength: 60, size: 'max' }),
      fc.string(),
    )
    .filter((it) => /\S/.test(it));
  const decision = fc.record({
    question: text,
    answer: fc.oneof(text, fc.array(text)),
    note: text,
  });
  fc.assert(
    fc.property(decision, (given) => {
      const text = withDecision(withDecision(undefined, NAME, given), NAME, DATABASE);
      expect(read(text)).toEqual([given, DATABASE]);
      expect(parse(text, { version: '1.1' })).toEqual({ decisions: [given, DATABASE] });
    }),
    { seed: 1, numRuns: 300 },
  );
});

it('follows any series of changes, from any layout', () => {
  const layouts = [
    'decisions:\n  # a\n  - topic: t\n    answer: b # c\n\n  - topic: u\n    answer: d\n# e\n',
    'decisions:\n- answer: b\n  topic: t\n',
    JSON.stringify({ decisions: [DATABASE] }),
    'decisions:\n  -\n    note: |\n      - a\n\n    topic: t\n    answer:\n    - b\n    date:\nx: y',
    '---\n  decisions:\n    - {topic: t, answer: [b, c]}  # c\n...\n',
  ];
  const change = fc.record(
    {
      topic: fc.constantFrom('database', 't', 'u'),
      answer: fc.constantFrom('a', 'b: c\n', ['d', 'e'], []),
      note: fc.constant('# n'),
      date: fc.constant('2026-03-01'),
    },
    { requiredKeys: ['topic'] },
  );
  fc.assert(
    fc.property(fc.constantFrom(...layouts), fc.array(change), (text, changes) => {
      const expected = new Map(read(text).map((it) => [it.topic, it]));
      for (const { topic, answer, ...rest } of changes) {
        const decision: any = { topic, question: `${topic}?`, answer, ...rest };
        text = answer
          ? withDecision(text, NAME, decision)
          : (withoutDecision(text, NAME, topic) ?? text);
        if (answer) expected.set(topic, decision);
        else expected.delete(topic);
        expect(read(text)).toEqual([...expected.values()]);
      }
    }),
    { seed: 2, numRuns: 200 },
  );
});
