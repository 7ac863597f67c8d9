import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cleanUp, connectStdio, createSandbox, runAskfirst, type Sandbox } from '@askfirst/testing';

afterEach(cleanUp);

const FILE = '.askfirst/decisions.yaml';
const utf16 = (text: string) => Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`, 'utf16le');
const WAYS_TO_SAVE: [string, (text: string) => Buffer][] = [
  ['CR', (text) => Buffer.from(text.replaceAll('\n', '\r'))],
  ['CRLF and a BOM', (text) => Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`)],
  ['UTF-16LE', utf16],
  ['UTF-16BE', (text) => utf16(text).swap16()],
];

async function json(sandbox: Sandbox, ...args: string[]) {
  return JSON.parse((await runAskfirst(sandbox, ...args, '--json')).stdout);
}

describe('a task file and the decisions file', () => {
  const TASK = 'Build a booking site for my café.\nIt needs search.';
  const DECISIONS = 'decisions:\n  - topic: hosting\n    answer: Région Paris\n';
  const HOSTING = { topic: 'hosting', answer: 'Région Paris' };

  test.each(WAYS_TO_SAVE)('read the same, and stay so, with %s', async (_way, save) => {
    const files = { 'task.md': save(`${TASK}\n`), [FILE]: save(DECISIONS) };
    const sandbox = createSandbox({}, files);
    const round = await json(sandbox, '--file', 'task.md', '--no-input');
    expect(round).toMatchObject({ taskDescription: TASK, warnings: [] });
    expect((await json(sandbox, 'decisions')).decisions).toMatchObject([HOSTING]);

    await runAskfirst(sandbox, 'decisions', 'forget', 'Hosting');
    expect(readFileSync(join(sandbox.cwd, FILE))).toEqual(save('decisions:\n'));
  });

  test('read the same in other letter case', async () => {
    const sandbox = createSandbox(
      {},
      {
        [FILE]: DECISIONS.replace(/\w+:/g, (key) => key.toUpperCase()),
      },
    );
    expect((await json(sandbox, 'decisions')).decisions).toMatchObject([HOSTING]);
    const topics = async (task: string) =>
      (await json(sandbox, task, '--no-input')).questions.map(({ topic }: any) => topic);
    expect(await topics(TASK.toUpperCase())).toEqual(await topics(TASK));
  });

  test.each(['latin1', 'utf16le'] as const)('are refused in bare %s', async (encoding) => {
    const files = {
      'task.md': Buffer.from(TASK, encoding),
      [FILE]: Buffer.from(DECISIONS, encoding),
    };
    const sandbox = createSandbox({}, files);
    for (const args of [['--file', 'task.md'], ['decisions']]) {
      expect(await runAskfirst(sandbox, ...args)).toMatchObject({
        code: 1,
        stderr: expect.stringMatching(/\.(md|yaml) is not UTF-8 text \(.+\); save it as UTF-8/),
      });
    }
  });
});

test.each(WAYS_TO_SAVE)('requirements.txt is read with %s', async (_way, save) => {
  const sandbox = createSandbox({}, { 'requirements.txt': save('requests\nDjango==5.0\n') });
  const { known } = await json(sandbox, 'Build a booking site', '--no-input');
  expect(known).toContainEqual(expect.objectContaining({ value: 'Django' }));
});

test('a faulty decision is named by its line, lets no older answer through, and stays', async () => {
  const text = `decisions:
  - topic: font
    answer: Inter
  - topic: css
    answer: anything goes
    date: 2025-01-05
  - topic: css
    answer: !important is banned
    date: 2026-01-05
  - topic: port
    answer: 3000
    date: 05/01/2026
  - topic: logs
    answer: level: debug
`;
  const sandbox = createSandbox({}, { [FILE]: text });
  const lines = [8, 12, 14].map((line) => expect.stringContaining(`${FILE}, line ${line}: `));

  const listed = await runAskfirst(sandbox, 'decisions');
  expect(listed).toMatchObject({ code: 1, stdout: '[font] font\n  Inter\n' });
  expect(listed.stderr.trim().split('\n')).toEqual(lines);

  const agent = await connectStdio(sandbox);
  const questions = ['font', 'css', 'queue'].map((topic) => ({ topic, text: `Which ${topic}?` }));
  const asked = await agent.json('ask_questions', { mode: 'later', questions });
  expect(asked).toMatchObject({ answers: [{ answer: 'Inter' }], warnings: lines });

  const remember = (id: string) =>
    runAskfirst(sandbox, 'answer', asked.sessionId, id, 'Mine', '--remember');
  expect((await remember('q2')).stderr).toMatch(/not remembered: .* line 8/);
  await remember('q3');
  const after = readFileSync(join(sandbox.cwd, FILE), 'utf8');
  expect(after.slice(0, text.length)).toBe(text);
  expect(after.slice(text.length)).toContain('topic: queue');
});
