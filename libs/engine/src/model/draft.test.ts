import { matches, Question } from '@askfirst/protocol';
import fc from 'fast-check';
import { toDraft } from './draft';

it('tidies what a model gets nearly right', () => {
  expect(
    toDraft({
      question: ' Which ports? ',
      choices: [80, { label: 'Any', description: 'Chosen at start' }, 'any'],
      kind: 'Multiple choice',
      category: 'Tech Stack',
      recommended: 'ANY',
      topic: 'Listening_Ports',
      why: 'The firewall depends on it.',
      details: 'not asked for',
    }),
  ).toEqual({
    text: 'Which ports?',
    options: ['80', 'Any'],
    optionDescriptions: { Any: 'Chosen at start' },
    kind: 'multi',
    category: 'tech_stack',
    recommended: 'Any',
    topic: 'listening-ports',
    why: 'The firewall depends on it.',
  });
});

it('leaves out a recommendation that is no option, and a category given as a topic', () => {
  expect(
    toDraft({ text: '何色?', options: ['赤', '青'], recommended: '緑', topic: 'scope' }),
  ).toEqual({ text: '何色?', options: ['赤', '青'], kind: 'single', category: 'other' });
});

it.each([
  {},
  { text: '...' },
  { text: 'x'.repeat(2001) },
  { text: 'A?', options: 'a, b' },
  { text: 'A?', options: ['a', null] },
  { text: 'A?', kind: 'Confirm' },
])('drops object %#', (object) => expect(toDraft(object)).toBeUndefined());

it('makes a valid question or none, from any JSON', () => {
  const value = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.string(), fc.array(fc.string()));
  const fields = ['text', 'options', 'kind', 'category', 'recommended', 'why', 'topic'];
  const object = fc.record(Object.fromEntries(fields.map((field) => [field, value])));
  fc.assert(
    fc.property(object, (given) => {
      const draft = toDraft(given);
      return !draft || matches(Question, { id: 'q1', ...draft });
    }),
    { seed: 3, numRuns: 500 },
  );
});
