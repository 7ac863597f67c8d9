// What the offline planner asks, through the built command and the built engine.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import {
  cleanUp,
  createSandbox,
  readInbox,
  runAskfirst,
  startAskfirst,
  until,
  WORKSPACE,
} from '@askfirst/testing';
import { LONG_CHANGES } from './long-changes.fixture';

afterEach(cleanUp);

const { createEngine } = await import(
  pathToFileURL(join(WORKSPACE, 'dist/libs/engine/index.js')).href
);
const generate = (taskDescription, more = {}) =>
  createEngine().generate({ taskDescription, ...more });
const clarify = async (task, sandbox = createSandbox()) =>
  JSON.parse((await runAskfirst(sandbox, 'clarify', task, '--json')).stdout);
const topicsOf = ({ questions }) => questions.map(({ topic = '' }) => topic.split(':')[0]);
const textsOf = ({ questions }) => questions.map(({ text }) => text);

describe('a word inside a change raises no subject of its own', () => {
  const GENERAL = ['unknown-work-goal', 'unknown-work-example', 'unknown-work-limits'];

  test.each([
    'Write a streaming tokenizer for our SQL dialect',
    'Our scheduler should support GPU affinity',
    'Support nested SQL comments',
  ])('%s', async (task) => {
    const result = await clarify(task);
    expect(result).toMatchObject({ fit: 'general', ready: false });
    expect(topicsOf(result)).toEqual(GENERAL);
  });

  test('a chore in a project that has code asks for no new script', async () => {
    const project = createSandbox({}, { 'package.json': '{"dependencies": {"express": "5"}}' });
    for (const task of ['Delete the old data', 'Sort dependencies before installing']) {
      expect(topicsOf(await clarify(task, project))).toEqual(GENERAL);
    }
  });

  test.each([
    'Add events to the connection pool',
    'Add a checkout step to the release workflow',
    'Add paging to the memory manager',
    'Allow comments in JSON config files',
    'Create a booking reference generator in the orders service',
    'Implement a work-stealing scheduler',
    'Make the game loop use a fixed timestep',
    'Track cache misses in the image proxy',
    'Use the backup replica when the primary times out',
    'It would be nice if the map supported clustering',
    'Feature request: calendar-aware resampling',
  ])('%s', async (task) => {
    expect(topicsOf(await generate(task, { maxQuestions: 20 }))).toEqual(GENERAL);
  });

  test.each([
    ['Add comments to posts', 'comments-who'],
    ['Add a blog to my site', 'blog-authoring'],
    ['Users should be able to reset their password', 'password-reset-proof'],
    ['Create a simple website with a contact form', 'forms-fields'],
    ['make me a website that runs pseudocode', 'code-runner-dialect'],
  ])('but what is asked for does: %s', async (task, first) => {
    const result = await generate(task);
    expect([result.fit, topicsOf(result)[0]]).toEqual(['matched', first]);
  });
});

describe('ready', () => {
  test('is for a small, precise edit, which gets no question', async () => {
    expect(await clarify('Fix the typo "recieve" in README.md')).toMatchObject({
      ready: true,
      questions: [],
    });
  });

  test('is not for a long description with a gap in it', async () => {
    const results = await Promise.all(LONG_CHANGES.map((task) => generate(task)));
    expect(results).toHaveLength(30);
    expect(results.filter(({ ready, questions }) => ready || questions.length === 0)).toEqual([]);
    expect((await clarify(LONG_CHANGES[0])).ready).toBe(false);
  });
});

describe('known holds only what was stated', () => {
  test('where the work is chooses no option', async () => {
    const result = await clarify('Resolve the merge conflicts on this branch');
    expect(result.known).toEqual([]);
    expect(topicsOf(result)).toContain('merge-conflicts-precedence');
  });

  test.each([
    'Build a shop on Postgres or MySQL',
    'Build a shop. The database is [NEEDS CLARIFICATION: Postgres, or SQLite?]',
    'Return 404 for orders with no payment',
  ])('nor does a doubt or a case: %s', async (task) => {
    expect((await generate(task)).known).toEqual([]);
  });
});

describe('points that the task marks as open', () => {
  test('come first, in its words', async () => {
    const point =
      'Damaged books are [NEEDS CLARIFICATION: charged at list price or at a flat fee?]';
    const result = await clarify(`Build a library loans app. Members borrow five books. ${point}`);
    expect(result.openPoints).toEqual([point]);
    expect(textsOf(result)[0]).toBe('Damaged books are: charged at list price or at a flat fee?');
    expect(topicsOf(result)[1]).toMatch(/^library-catalogue-/);
  });

  test.each(['\n', '\r\n'])('include TBD and TODO, with lines that end in %j', async (end) => {
    const points = [
      'Refund window: TBD',
      'TODO: who may issue refunds?',
      'Orders expire after TBD days.',
    ];
    const result = await generate(['Build a shop.', ...points].join(`${end}- `));
    expect(result.openPoints).toEqual(points);
    expect(textsOf(result).slice(0, 3)).toEqual(points.map((one) => expect.stringContaining(one)));
  });

  test('keep a small edit from being ready', async () => {
    const result = await generate('Set the timeout to 30 seconds. The retry count is TBD.');
    expect(result.ready).toBe(false);
    expect(textsOf(result)[0]).toContain('The retry count is TBD');
  });

  test('that did not fit into one round are asked in the next, once', async () => {
    const task = 'Build a shop. The fee is TBD. The currency is TBD.';
    const { questions: asked } = await generate(task, { maxQuestions: 1 });
    expect(textsOf(await generate(task, { asked }))).toEqual([expect.stringContaining('currency')]);
  });

  test.each([
    'Remove the TODO comments',
    'Remove the TODO: comments from src/',
    'Show TBD when the date is missing',
    'Replace "TBD" with a dash',
    'Speed this up:\n```js\nsort(rows); // TODO: use an index\n```',
    'Explain the line `# TODO: retry`',
    'Build a todo: list app',
  ])('are not found in %j', async (task) => {
    expect((await generate(task)).openPoints).toBeUndefined();
  });
});

describe('a sign-in that the task rules out', () => {
  test('is not asked about', async () => {
    const result = await clarify('Build a recipe sharing app, nobody needs to sign in');
    expect(textsOf(result).join()).not.toMatch(/sign in/);
    expect(result.known).toMatchObject([{ topic: 'auth', value: 'None' }]);
  });

  test.each([
    'No one has to log in',
    "Users don't have to sign in",
    "Sign-in isn't needed",
    'It works without having to log in',
    'No need to log in',
    "It shouldn't require an account",
    'Login is out of scope',
    'People never log in',
  ])('%s', async (remark) => {
    const result = await generate(`Build a recipe app. ${remark}.`, { maxQuestions: 20 });
    expect(topicsOf(result).join()).not.toMatch(/\bauth\b|sign-in/);
    expect(result.known).toMatchObject([{ topic: 'auth', value: 'None' }]);
  });

  test('is not one that it demands by two denials', async () => {
    expect((await generate('Build a forum. Nobody can post without signing in.')).known).toEqual(
      [],
    );
  });
});

describe('a remembered answer', () => {
  async function rememberFirst(task, answer) {
    const sandbox = createSandbox({}, { 'package.json': '{}' });
    const { sessionId, questions } = await clarify(task, sandbox);
    await runAskfirst(sandbox, 'answer', sessionId, 'q1', answer, '--remember');
    return { sandbox, question: questions[0].text };
  }

  test('about one bug is not known for the next', async () => {
    const { sandbox, question } = await rememberFirst('Fix the login bug', 'A blank page appears');
    expect(JSON.stringify((await clarify('Fix the login bug', sandbox)).known)).toContain('blank');
    const next = await clarify('Fix the export bug', sandbox);
    expect(JSON.stringify(next)).not.toMatch(/login|blank/);
    expect(textsOf(next)).toContain(question);
    // Nor does it answer an agent that asks in the same words.
    startAskfirst(sandbox, 'ask', question);
    const waits = async () => (await readInbox(sandbox)).find((one) => one.questions.length === 1);
    expect((await until(waits, 'the question in the inbox')).answers).toEqual([]);
  });

  test('about one bug is not sent to a model with the next', async () => {
    const evidence = '.askfirst/decisions.yaml';
    const facts = [
      { topic: 'bug-symptom:fix-login-bug', value: 'A blank page appears', evidence },
      { topic: 'error-format', value: 'RFC 9457', evidence },
    ];
    let sent = '';
    async function* complete(messages) {
      sent = messages[1].content;
      yield '{"ready": true}';
    }
    await createEngine({ complete }).generate({ taskDescription: 'Fix the export bug', facts });
    expect(JSON.parse(sent).knownFacts).toEqual([{ topic: 'error-format', value: 'RFC 9457' }]);
  });

  test('about the project holds for other tasks', async () => {
    const { sandbox, question } = await rememberFirst('Build a booking site', 'Staff decide');
    const next = await clarify('Make a booking app for the clinic', sandbox);
    expect(next.known).toContainEqual(expect.objectContaining({ value: 'Staff decide' }));
    expect(textsOf(next)).not.toContain(question);
  });
});
