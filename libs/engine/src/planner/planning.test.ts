import { Question, validate } from '@askfirst/protocol';
import fc from 'fast-check';
import { createPlanner } from '.';

const planner = createPlanner();
const plan = (taskDescription, more = {}) => planner.plan({ taskDescription, ...more });
const topicsOf = async (task, more = {}) =>
  (await plan(task, { maxQuestions: 20, ...more })).questions.map(
    ({ topic }) => topic!.split(':')[0],
  );
const fact = (topic, value, evidence = 'package.json: x') => ({ topic, value, evidence });
const remembered = (topic, value) => fact(topic, value, '.askfirst/decisions.yaml: 2026-01-05');

describe('what a task is about', () => {
  test.each([
    ['make me a website that runs pseudocode', 'code-runner-dialect'],
    ['A booking site for my salon', 'booking-conflict'],
    ['Write a script that cleans up old log files', 'cleanup-age-limit'],
    ['Build a CLI', 'cli-commands'],
    ['Fix the checkout bug in my shop', 'bug-symptom'],
    ['Build a bug tracker', 'project-management-views'],
    ['Build a tool to optimize images', 'image-processing-size'],
    ['The checkout page is slow', 'performance-target'],
    ['Add a wishlist to my shop', 'favourites-guests'],
    ['Scrape the prices from an online shop', 'scraper-target'],
    ['Build a secure, responsive wiki', 'knowledge-base-structure'],
    ['Create portfolio site that is fast and secure', 'portfolio-work'],
    ['Fix a bug in the shop', 'bug-symptom'],
    ['Translate the app into Spanish', 'translations-reach'],
    ['A blog about travel', 'blog-authoring'],
    ['Build a restaurant booking system', 'booking-conflict'],
    ['Build a monitoring dashboard', 'dashboard-metrics'],
    ['Build a website for axolotl fanciers', 'website-flow'],
    ['Make me a website', 'website-purpose'],
    ['help', 'unknown-work-goal'],
  ])('%s', async (task, first) => {
    expect((await topicsOf(task))[0]).toBe(first);
  });

  test('a theme, a setting or a source raises no questions of its own', async () => {
    expect((await topicsOf('I need a travel blog')).join()).not.toMatch(/travel/);
    expect((await topicsOf('Add a wishlist to my shop')).join()).not.toMatch(/shop/);
    expect((await topicsOf('A script to scrape a news website')).join()).not.toMatch(
      /news|framework/,
    );
  });

  test('behaviour comes before the stack', async () => {
    const topics = await topicsOf('Build a booking site');
    expect(topics.indexOf('framework')).toBeGreaterThan(topics.indexOf('booking-cancellation'));
  });

  test('a feature that the task names is brought forward', async () => {
    const { questions } = await plan('A CRM with reports', { maxQuestions: 3 });
    expect(questions.map(({ topic }) => topic)).toContain('crm-reports');
  });

  test("questions use the task's own nouns", async () => {
    const texts = async (task) => (await plan(task)).questions.map(({ text }) => text);
    expect(await texts('A site to sell handmade candles')).toContain(
      'How should shoppers find handmade candles?',
    );
    expect(await texts('An appointment site')).toContain(
      'Can an appointment be cancelled or rescheduled?',
    );
  });
});

describe('reading', () => {
  test.each([
    'A shop with no login',
    'A shop without search, login or reviews',
    "A shop. We don't need a login",
    'A shop; login is not required',
  ])('negation: %s', async (task) => {
    expect(await topicsOf(task)).not.toContain('auth');
    expect((await plan(task)).known).toContainEqual(
      expect.objectContaining({ topic: 'auth', value: 'None' }),
    );
  });

  test('a negation ends with its clause', async () => {
    expect(await topicsOf('A shop with no blog, but with login')).toContain('auth');
  });

  test('a technology that is ruled out leaves the choice open', async () => {
    expect(await topicsOf("Build a website. Don't use React.")).toContain('framework');
  });

  test.each([
    ['Write a backup script in Go', ['Go']],
    ['a golang backup script', ['Go']],
    ['Go write a backup script, then go home', []],
    ['A backup script for Google Drive that we can trust', []],
    ['A backup script in C++', ['C++']],
    ['A backup script in C#', ['C#']],
    ['A backup script in JavaScript', ['JavaScript']],
  ])('whole words: %s', async (task, languages) => {
    const { known } = await plan(task);
    expect(known.filter(({ topic }) => topic === 'language').map(({ value }) => value)).toEqual(
      languages,
    );
  });

  test.each([
    ['every other Sunday', 'backup-frequency', 'every other Sunday'],
    ['for /var/www', 'backup-source', '/var/www'],
    ['keeping 14 copies', 'backup-retention', '14 copies'],
  ])('a value is quoted as written: %s', async (words, topic, value) => {
    expect((await plan(`A backup script, ${words}`)).known).toEqual([
      fact(topic, value, `task: ${value}`),
    ]);
  });

  test.each(['A backup and/or restore script', 'A backup script for CI/CD'])(
    '%s names no path',
    async (task) => {
      expect(await topicsOf(task)).toContain('backup-source');
    },
  );

  test('case, line ends and a byte-order mark change nothing', async () => {
    expect(await topicsOf('\uFEFFBUILD A BOOKING SITE\r\n\r\nNO LOGIN\r\n')).toEqual(
      await topicsOf('Build a booking site\nno login'),
    );
  });

  test.each([
    'Crea una página web para mi restaurante',
    'Erstelle eine Webseite für meinen Verein',
    'Fais un site pour mon club',
    'Сделай сайт',
    '予約サイトを作って',
    '用 React 做一个网站',
  ])('warns that %s is not English', async (task) => {
    const { warnings, questions } = await plan(task);
    expect(warnings).toEqual([expect.stringContaining('English-only')]);
    expect(questions.length).toBeGreaterThan(0);
  });

  test.each([
    'todo app',
    'A site for Café de la Paix in Paris',
    'café website',
    'Change the title to 東京',
  ])('takes %s for English', async (task) => expect((await plan(task)).warnings).toEqual([]));
});

describe('facts', () => {
  test('what the task states is known, with its words as evidence', async () => {
    const { known } = await plan('A shop in React on Vercel, and guests can request refunds');
    expect(known).toEqual([
      fact('framework', 'React', 'task: React'),
      fact('hosting', 'Vercel', 'task: Vercel'),
    ]);
  });

  test('only facts that bear on the task are known', async () => {
    const facts = [
      fact('language', 'Go'),
      fact('payments', 'Stripe'),
      remembered('logo-colour', 'Red'),
    ];
    expect((await plan('Refactor the parser', { facts })).known).toEqual([facts[0]]);
  });

  test.each(['move off MySQL', 'Replace MySQL', 'Switch to a different database'])(
    'a fact that the task sets out to change is asked about: %s',
    async (task) => {
      const { questions } = await plan(task, { facts: [fact('database', 'MySQL')] });
      expect(questions[0]).toMatchObject({
        topic: 'database',
        text: 'Which database should replace MySQL?',
      });
      expect(questions[0].options).not.toContain('MySQL');
    },
  );

  test.each([
    'Migrate from MySQL to Postgres',
    'Drop the MySQL table for orders',
    'Export orders from MySQL',
  ])('no successor is asked for: %s', async (task) => {
    expect(await topicsOf(task, { facts: [fact('database', 'MySQL')] })).not.toContain('database');
  });

  test('a remembered decision is not asked again, by topic or by wording', async () => {
    const facts = [
      remembered('booking-conflict', 'Staff decide'),
      remembered('how is a BOOKING confirmed', 'By text'),
    ];
    const topics = await topicsOf('A booking site', { facts });
    expect(topics).not.toContain('booking-conflict');
    expect(topics).not.toContain('booking-confirmation');
    expect((await plan('A booking site', { facts })).known).toEqual(facts);
  });

  test("an answer about one bug doesn't silence the question for the next", async () => {
    const [first] = (await plan('Fix the login bug')).questions;
    const facts = [remembered(first.topic, 'It shows a blank page')];
    expect(await topicsOf('Fix the login bug', { facts })).not.toContain('bug-symptom');
    expect(await topicsOf('Fix the export bug', { facts })).toContain('bug-symptom');
  });
});

describe('ready', () => {
  test.each([
    'Rename getUser to fetchUser in src/api.ts',
    'Fix the typo in the README',
    'Change the timeout from 30 to 60 seconds in config.yaml',
    'Bump lodash to 4.17.21',
    'Add a --verbose flag to the CLI',
  ])('a small, precise edit gets no question: %s', async (task) => {
    const { ready, questions } = await plan(task);
    expect(ready).toBe(true);
    expect(questions).toEqual([]);
  });

  test.each([
    'Build a shop',
    'Fix the bug',
    'Build a shop in Next.js',
    'Refactor utils.ts',
    'Make it faster',
  ])('a vague one is not ready: %s', async (task) => expect((await plan(task)).ready).toBe(false));
});

describe('any input', () => {
  const words = fc.constantFrom(
    ...'a the no not or and to for my add fix build shop script website backup login React Go from move off sell tracks constructor __proto__ {items} $& , . 12 東京'.split(
      ' ',
    ),
  );
  const tasks = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.array(words, { maxLength: 14 }).map((all) => all.join(' ')),
  );

  test('gives valid, distinct questions within the limit, none of them settled', async () => {
    await fc.assert(
      fc.asyncProperty(tasks, fc.integer({ min: 1, max: 20 }), async (task, maxQuestions) => {
        const { questions, isSettled, ready } = await plan(task, { maxQuestions });
        expect(questions.length === 0).toBe(ready);
        expect(questions.length).toBeLessThanOrEqual(maxQuestions);
        expect(new Set(questions.map(({ topic }) => topic)).size).toBe(questions.length);
        for (const draft of questions) {
          validate(Question, { id: 'q1', ...draft });
          expect(draft.kind).not.toBe('confirm');
          expect(draft.text).not.toMatch(/[{}]/);
          expect(isSettled(draft)).toBe(false);
        }
      }),
      { seed: 5, numRuns: 300 },
    );
  });

  test.each(['a', 'a ', 'no shop or ', 'sell ', 'backup 1/', 'from MySQL move ', '"', 'İ'])(
    'handles 200,000 characters of %j',
    async (unit) => {
      const { questions } = await plan(unit.repeat(200_000 / unit.length));
      questions.forEach((draft) => validate(Question, { id: 'q1', ...draft }));
      expect(questions.length).toBeGreaterThan(0);
    },
  );
});

test('an accent reads the same, composed or not', async () => {
  const read = async (taskDescription: string) => {
    const { questions, known } = await createPlanner().plan({ taskDescription });
    return { questions, known };
  };
  const task = 'make me a booking site for a café in Göteborg';
  expect(await read(task.normalize('NFD'))).toEqual(await read(task));
});
