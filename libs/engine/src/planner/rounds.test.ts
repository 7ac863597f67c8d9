import fc from 'fast-check';
import { createPlanner } from '.';

const planner = createPlanner();

/** Every round of a session in which `reply` answers each question; null skips it. */
async function interview(taskDescription, reply, maxQuestions = 5) {
  const [asked, answers, rounds]: any[][] = [[], [], []];
  for (;;) {
    const { questions, ready } = await planner.plan({
      taskDescription,
      maxQuestions,
      asked,
      answers,
    });
    if (questions.length === 0) return { rounds, asked, ready };
    rounds.push(questions.map(({ topic }) => topic!.split(':')[0]));
    for (const draft of questions) {
      const id = `q${asked.length + 1}`;
      asked.push({ id, ...draft });
      answers.push({
        questionId: id,
        question: draft.text,
        answer: reply(draft),
        source: 'person',
      });
    }
  }
}
const replies =
  (byTopic) =>
  ({ topic }) =>
    byTopic[topic.split(':')[0]] ?? null;

test('an answer raises the question that depends on it, and another answer does not', async () => {
  const second = async (answer) =>
    (await interview('A booking site', replies({ 'booking-cancellation': answer }))).rounds[1];
  expect(await second('Yes, until a cut-off time')).toContain('booking-cutoff');
  expect(await second('Yes, at any time')).not.toContain('booking-cutoff');
});

test('an answer brings up a feature, unless it rules the feature out', async () => {
  const second = async (answer) =>
    (await interview('A booking site', replies({ 'booking-payment': answer }))).rounds[1];
  expect(await second('Pay online when booking')).toContain('payments');
  expect(await second('cash, no payments on the site')).not.toContain('payments');
});

test.each([
  ['Make me a website', 'website-purpose', 'Shop online', 'shop-listing'],
  ['Make me a website', 'website-purpose', 'people swap recipes', 'recipes-details'],
  ['help', 'unknown-work-kind', 'A bug to fix', 'bug-symptom'],
  ['help', 'unknown-work-kind', 'A new mobile app', 'mobile-app-platforms'],
])('"%s" goes deeper once %s is "%s"', async (task, topic, answer, next) => {
  expect((await interview(task, replies({ [topic]: answer }))).rounds[1]).toContain(next);
});

test('the stack is asked later, unless an answer has named it', async () => {
  const { rounds } = await interview(
    'A booking site',
    replies({ 'booking-conflict': 'Use a Postgres constraint' }),
  );
  expect(rounds[1]).toContain('framework');
  expect(rounds.flat()).not.toContain('database');
});

test('skipping everything raises nothing, and is not taken as ready', async () => {
  const { rounds, ready } = await interview('A booking site', () => null);
  expect(rounds).toHaveLength(1);
  expect(ready).toBe(false);
});

test.each([2, 12])('a limit of %i is honoured', async (limit) => {
  const { rounds } = await interview(
    'A shop with login, comments and dark mode',
    ({ options }) => options[0] ?? 'x',
    limit,
  );
  expect(rounds[0]).toHaveLength(limit);
  expect(Math.max(...rounds.map((round) => round.length))).toBe(limit);
});

test('whatever is answered, nothing repeats and the rounds end', async () => {
  const tasks = fc.constantFrom(
    'A shop',
    'Make me a website',
    'help',
    'Fix the bug',
    'A backup script',
    'Add login',
    'Move off MySQL',
    'A game',
  );
  await fc.assert(
    fc.asyncProperty(tasks, fc.infiniteStream(fc.nat()), async (task, picks) => {
      const pick = ({ options }) =>
        options[picks.next().value % (options.length + 1)] ??
        'with search, uploads, login and payments';
      const { asked, ready } = await interview(task, pick);
      expect(new Set(asked.map(({ text }) => text)).size).toBe(asked.length);
      expect(asked.length).toBeLessThan(25);
      expect(ready).toBe(true);
    }),
    { seed: 5, numRuns: 60 },
  );
});
