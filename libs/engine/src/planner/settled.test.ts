import { createPlanner } from '.';

const fact = (topic, value, evidence = 'package.json: x') => ({ topic, value, evidence });
const draft = (text, options = [], topic = undefined): any => ({
  text,
  options,
  topic,
  category: 'other',
  kind: options.length > 0 ? 'single' : 'text',
});
const FACTS = [
  fact('package-manager', 'pnpm', 'pnpm-lock.yaml'),
  fact('database', 'PostgreSQL'),
  fact('language', 'TypeScript'),
  fact('hosting', 'Vercel'),
  fact('Which auth scheme?', 'mTLS', '.askfirst/decisions.yaml'),
  fact('error-format', 'RFC 9457', '.askfirst/decisions.yaml'),
];
const plan = (taskDescription, more = {}) =>
  createPlanner().plan({ taskDescription, facts: FACTS, ...more });
const TASK = 'Add tests for the parser using Vitest';

test('the task and the repository both appear as known, with their source', async () => {
  const { known } = await plan(TASK);
  expect(known).toContainEqual(fact('test-runner', 'Vitest', 'task: Vitest'));
  expect(known).toContainEqual(FACTS[0]);
});

test.each([
  draft('Which test runner should be used?'),
  draft('What testing framework do you prefer for the parser tests?'),
  draft('Which test runner should I use?', ['Jest', 'Vitest'], 'testing'),
  draft('Jest or Vitest?'),
  draft('Which package manager does the project use?'),
  draft('Which package manager should be used to install dependencies (npm, yarn, or pnpm)?'),
  draft('Which tool do you prefer?', ['npm', 'Yarn', 'pnpm']),
  draft('Which DB engine?'),
  draft('Where should data be stored?', ['PostgreSQL', 'MongoDB', 'Other']),
  draft('What programming language is the project written in?'),
  draft('Where will the app be deployed?'),
  draft('¿Qué base de datos quieres usar para el proyecto?', [], 'database'),
  draft('which  AUTH scheme'),
  draft('How should errors look?', [], 'Error_Format'),
])('drops "$text"', async (question) => {
  expect((await plan(TASK)).isSettled(question)).toBe(true);
});

test.each([
  draft('Which parser edge cases should the tests cover?'),
  draft('Which tests should run in CI?', [], 'test-runner'),
  draft('Should Vitest run in watch mode?'),
  draft('Which test runner options do you need?'),
  draft('Which database tables may the tests write to?', [], 'database'),
  draft('Should the tests use a real database?'),
  draft('Should the parser tests use the database?'),
  draft('Which database should the analytics replica use?', ['PostgreSQL', 'MySQL']),
  draft('Which database should the analytics replica use?', ['PostgreSQL', 'MySQL'], 'database'),
  draft('Which language should it use?', ['English', 'French']),
  draft('Which language does the parser read?'),
  draft('When should it be deployed?'),
  draft('Who will deploy it?'),
  draft('Which linter should be used?', ['ESLint', 'Biome'], 'linter'),
])('keeps "$text"', async (question) => {
  expect((await plan(TASK)).isSettled(question)).toBe(false);
});

test('keeps a question about a fact that the task sets out to change', async () => {
  const { isSettled } = await plan('Move off Postgres');
  expect(isSettled(draft('Which database should we use?', ['MySQL', 'SQLite'], 'database'))).toBe(
    false,
  );
});

test('drops a question about what the task rules out', async () => {
  const { isSettled } = await plan('A todo app with no login');
  expect(isSettled(draft('Do users need to log in?'))).toBe(true);
  expect(isSettled(draft('Which authentication method should be used?'))).toBe(true);
});

test('drops a rewording of an earlier question, but not its neighbour', async () => {
  const asked = [{ id: 'q1', ...draft('Which file formats should the export support?') }];
  const { isSettled } = await plan('Add an export', { asked });
  expect(isSettled(draft('What file formats must exports support?'))).toBe(true);
  expect(isSettled(draft('Which file formats should the import support?'))).toBe(false);
});
