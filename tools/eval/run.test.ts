import { execFile } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { scratchFolder, startModelStandIn } from '@askfirst/testing';

const SCRIPT = fileURLToPath(new URL('run.mjs', import.meta.url));
const CASES = '{"id":"a","task":"A booking site","gold":["x"]}\n{"id":2,"task":"Fix the bug"}\n';

async function evaluate(cases, args = ['cases.jsonl'], settings = {}) {
  const cwd = scratchFolder({ 'cases.jsonl': cases });
  const env = { PATH: process.env.PATH, ASKFIRST_HOME: scratchFolder(), ...settings };
  const result: any = await new Promise((resolve) =>
    execFile(process.execPath, [SCRIPT, ...args], { cwd, env }, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    ),
  );
  const read = (name) => readFileSync(join(cwd, name), 'utf8');
  const outputs = (name = 'eval-outputs.jsonl') =>
    read(name)
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
  return { ...result, cwd, read, outputs };
}

test("writes the planner's questions for each case, from a file as an editor saves it", async () => {
  const { code, stdout, outputs } = await evaluate(`\uFEFF${CASES.replaceAll('\n', '\r\n\r\n')}`);
  expect(code).toBe(0);
  expect(stdout).toContain('(offline: 2)');
  expect(outputs().map(({ id }) => id)).toEqual(['a', 2]);
  expect(outputs()[0].questions[0]).toEqual({
    text: expect.stringContaining('time slot'),
    options: expect.any(Array),
  });
});

test('asks the configured model, and says when the planner stood in', async () => {
  const model = await startModelStandIn(
    { questions: ['Is there a waiting list?'] },
    { status: 401 },
  );
  try {
    const settings = { GROQ_API_KEY: 'key', GROQ_BASE_URL: model.url };
    const { stdout, stderr, outputs } = await evaluate(
      CASES,
      ['cases.jsonl', 'out.jsonl'],
      settings,
    );
    expect(outputs('out.jsonl')[0].questions).toEqual([
      { text: 'Is there a waiting list?', options: expect.any(Array) },
    ]);
    expect(stdout).toContain('(groq: 1, offline: 1)');
    expect(stderr).toMatch(/case 2: .*GROQ_API_KEY/);
  } finally {
    await model.close();
  }
});

test.each([
  [`${CASES}{"id":`, 'line 3, is not JSON'],
  ['{"task":"x"}', 'line 1, has no id'],
  ['null', 'line 1, has no id'],
  ['{"id":1,"task":" "}', 'line 1, has no task'],
  [CASES + CASES, 'line 3, repeats the id "a"'],
  ['\n', 'holds no cases'],
])('refuses a bad file before it writes anything: %#', async (cases, message) => {
  const { code, stderr, cwd } = await evaluate(cases);
  expect([code, stderr]).toEqual([1, expect.stringContaining(message)]);
  expect(existsSync(join(cwd, 'eval-outputs.jsonl'))).toBe(false);
});

test('never overwrites the cases', async () => {
  const { code, read } = await evaluate(CASES, ['cases.jsonl', './cases.jsonl']);
  expect([code, read('cases.jsonl')]).toEqual([1, CASES]);
});

test('a call without a file gets the usage', async () => {
  expect(await evaluate(CASES, [])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('usage'),
  });
});
