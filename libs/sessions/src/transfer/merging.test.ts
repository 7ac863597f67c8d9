import type { Answer, Question } from '@askfirst/protocol';
import fc from 'fast-check';
import { merge } from './merging';
import type { Copy } from './session-file';

const at = (minute: number) => new Date(minute * 60_000).toISOString();
const question = (id: string, text = `${id}?`): Question => ({
  id,
  text,
  category: 'other',
  options: [],
  kind: 'text',
});
const answer = (id: string, text: string, source: Answer['source'], minute: number): Answer => ({
  questionId: id,
  question: `${id}?`,
  answer: text,
  source,
  answeredAt: at(minute),
});
const copy = (minute: number, more: Partial<Copy> = {}): Copy => ({
  sessionId: 'session_1',
  title: 'A task',
  questions: [question('q1'), question('q2')],
  answers: [],
  createdAt: at(0),
  lastUpdated: at(minute),
  ...more,
});
const declined = { putToPerson: true, closed: { status: 'declined', at: at(2) } } as const;
const yes = { putToPerson: true, answers: [answer('q1', 'yes', 'person', 3)] };

test.each<[string, Copy, Copy, string[]]>([
  ['an answer to what was declined', copy(2, declined), copy(3, yes), ['q1']],
  ['a decline of what was answered', copy(3, yes), copy(4, declined), ['the decline']],
  [
    'an answer to another question of the same id',
    copy(1),
    copy(3, { ...yes, questions: [question('q1', 'Drop it?')] }),
    ['q1'],
  ],
  [
    "an agent's answer to what waits for a person",
    copy(1, { putToPerson: true }),
    copy(3, { answers: [answer('q1', 'yes', 'agent', 3)] }),
    ['q1'],
  ],
  [
    'an answer that the person has since revised',
    copy(3, { answers: yes.answers }),
    copy(1, { answers: [answer('q1', 'no', 'person', 1)] }),
    [],
  ],
])('%s changes nothing', (_, own, other, conflicts) => {
  const merged = merge(own, other);
  expect(merged.session).toBe(own);
  expect(merged.conflicts).toEqual(conflicts);
});

test('drafts that a newer copy has dropped are not put to the person', () => {
  const newer = copy(2, { putToPerson: true, questions: [question('q3')] });
  expect(merge(copy(1), newer).session).toMatchObject(newer);
});

test('a newer copy brings its decline', () => {
  expect(merge(copy(1, { putToPerson: true }), copy(2, declined)).session).toMatchObject(declined);
});

test("no person's answer is replaced or dropped in silence, and a repeat adds nothing", () => {
  const minute = fc.nat(3);
  const source = fc.constantFrom('person', 'agent', 'remembered', 'assumed');
  const given = fc.option(fc.tuple(fc.constantFrom('a', 'b'), source, minute));
  const copies = fc
    .tuple(minute, fc.subarray(['q1', 'q2', 'q3']), fc.tuple(given, given, given), fc.boolean())
    .map(([updated, ids, answers, isDeclined]) =>
      copy(updated, {
        questions: ids.map((id) => question(id)),
        answers: ids.flatMap((id, index) => (answers[index] ? answer(id, ...answers[index]) : [])),
        putToPerson: true,
        ...(isDeclined && declined),
      }),
    );
  const byPerson = ({ answers }: Copy) => answers.filter((one) => one.source === 'person');
  const property = fc.property(copies, copies, (own, other) => {
    const { session, conflicts } = merge(own, other);
    expect(session.answers).toEqual(expect.arrayContaining(byPerson(own)));
    for (const { questionId, answer: text } of byPerson(other)) {
      const kept = byPerson(session).find((one) => one.questionId === questionId);
      expect(kept?.answer === text).toBe(!conflicts.includes(questionId));
    }
    expect(merge(session, other).session.answers).toEqual(session.answers);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
