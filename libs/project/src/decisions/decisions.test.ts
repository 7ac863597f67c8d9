import { chmodSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '@askfirst/testing';
import { DECISIONS_FILE, forgetDecision, readDecisions, rememberDecision } from '../index';

const DATABASE = { topic: 'database', question: 'Which database?', answer: 'SQLite' };
const AUTH = { question: 'Which auth scheme?', answer: 'mTLS', date: '2026-01-05' };
const BY_HAND = `# Agreed at the kick-off
decisions:
  # Storage
  - topic: database
    question: Which database?
    answer: SQLite # until we outgrow it
    owner: platform

  # Security
  - question: Which auth scheme?
    answer: 'mTLS'
    date: 2026-01-05
# The end
`;

const projectWith = (text: string | Buffer) => scratchFolder({ [DECISIONS_FILE]: text });
const textIn = (dir: string) => readFileSync(join(dir, DECISIONS_FILE), 'utf8');

describe('reading', () => {
  it('finds nothing, and writes nothing, where there is no file', async () => {
    const dir = scratchFolder();
    expect(await readDecisions(dir)).toEqual([]);
    expect(await forgetDecision(dir, 'database')).toBe(false);
    expect(readdirSync(dir)).toEqual([]);
  });

  it.each([
    ['as written', BY_HAND],
    ['with CRLF and a BOM', `\uFEFF${BY_HAND.replaceAll('\n', '\r\n')}`],
    ['with empty lines and trailing spaces', `\n${BY_HAND.replaceAll('\n', '  \n\n')}`],
    ['with capitals', BY_HAND.replace(/\w+:/g, (key) => key.toUpperCase())],
    ['as JSON', JSON.stringify({ decisions: [DATABASE, AUTH] })],
  ])('reads a file %s', async (_, text) => {
    expect(await readDecisions(projectWith(text))).toEqual([DATABASE, AUTH]);
  });

  it.each(['no', '007', '1.10', 'null', '2026-01-05'])(
    'reads a bare %s as text',
    async (answer) => {
      const dir = projectWith(`decisions:\n- topic: a\n  answer: ${answer}`);
      expect(await readDecisions(dir)).toEqual([{ topic: 'a', question: 'a', answer }]);
    },
  );

  it('takes the later of two decisions that a merge left', async () => {
    const later = { ...AUTH, answer: 'OAuth', date: '2026-02-01' };
    const dir = projectWith(JSON.stringify({ decisions: [later, AUTH, later] }));
    expect(await readDecisions(dir)).toEqual([later]);
  });

  it('names both lines when neither is later, and a new decision settles it', async () => {
    const dir = projectWith('decisions:\n- {topic: a, answer: b}\n- {topic: A, answer: c}\n');
    await expect(readDecisions(dir)).rejects.toThrow('line 3: line 2 decides the same thing');
    await rememberDecision(dir, { topic: 'a', question: 'A?', answer: 'd' });
    expect(await readDecisions(dir)).toEqual([{ topic: 'a', question: 'A?', answer: 'd' }]);
  });
});

it.each([
  ['decisions:\r\n- topic: a\r\n<<<<<<< HEAD\r\n  answer: b\r\n', 'line 3: a merge conflict'],
  ['```yaml\ndecisions:\n```\n', 'remove the Markdown fence'],
  ['decisions:\n\t- topic: a\n', 'line 2: not valid YAML'],
  ['decisions:\n  database: hunter2\n', 'line 2: "decisions" must be a list'],
  ['decisions:\ndecisions:\n', 'line 2: there is a second "decisions:"'],
  ['database: hunter2\n', 'line 1: the file must start with "decisions:"'],
  [Buffer.from('decisions:\n', 'utf16le'), 'is not UTF-8'],
  [Buffer.from('# café\ndecisions:\n', 'latin1'), 'is not UTF-8'],
])('explains broken file %# without quoting it, and leaves it alone', async (text, message) => {
  const dir = projectWith(text);
  for (const use of [
    () => readDecisions(dir),
    () => rememberDecision(dir, AUTH),
    () => forgetDecision(dir, 'a'),
  ]) {
    const error = await use().catch((thrown) => thrown);
    expect(error).toMatchObject({ code: 'invalid_input' });
    expect(error.message).toContain(message);
    expect(error.message).not.toContain('hunter2');
  }
  expect(readFileSync(join(dir, DECISIONS_FILE))).toEqual(Buffer.from(text));
  expect(readdirSync(join(dir, '.askfirst'))).toEqual(['decisions.yaml']);
});

describe('writing', () => {
  it.each(['  indented ', 'no', '007', 'a\r\nb\n', '\u2028======= '])(
    'gives back %j exactly',
    async (answer) => {
      const dir = projectWith(BY_HAND.replaceAll('\n', '\r\n'));
      await rememberDecision(dir, { ...AUTH, answer });
      expect(await readDecisions(dir)).toEqual([DATABASE, { ...AUTH, answer }]);
    },
  );

  it.each([
    ['LF', (text) => text],
    ['CRLF and a BOM', (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`],
    ['an unindented list', (text) => text.replace(/^ {2}/gm, '')],
    ['a list indented by four', (text) => text.replace(/^ {2}/gm, '    ')],
  ])('changes only the answer in a file with %s', async (_, save) => {
    const dir = projectWith(save(BY_HAND));
    await rememberDecision(dir, { question: 'Which database?', answer: 'MySQL' });
    expect(textIn(dir)).toBe(save(BY_HAND.replace('SQLite', 'MySQL')));
  });

  it('replaces by topic or wording, and drops the old answer’s note', async () => {
    const dir = scratchFolder();
    await rememberDecision(dir, { ...DATABASE, note: 'for now' });
    await rememberDecision(dir, AUTH);
    const database = { topic: 'database', question: 'Where is data kept?', answer: ['a', 'b'] };
    const auth = { question: 'which  AUTH scheme', answer: 'OAuth' };
    await rememberDecision(dir, database);
    await rememberDecision(dir, auth);
    expect(await readDecisions(dir)).toEqual([database, auth]);
  });

  it.each(['', '# Ours\n', 'decisions: # Ours\n', '---\n# Ours\n', 'decisions: [] # Ours\n'])(
    'adds to the empty file %j',
    async (text) => {
      const dir = projectWith(text);
      await rememberDecision(dir, AUTH);
      expect(await readDecisions(dir)).toEqual([AUTH]);
      expect(textIn(dir).includes('# Ours')).toBe(text !== '');
    },
  );

  it('forgets by topic or question, and keeps the comments around', async () => {
    const dir = projectWith(BY_HAND);
    expect(await forgetDecision(dir, 'hosting')).toBe(false);
    expect(textIn(dir)).toBe(BY_HAND);
    expect(await forgetDecision(dir, 'Database')).toBe(true);
    expect(await readDecisions(dir)).toEqual([AUTH]);
    expect(await forgetDecision(dir, 'which auth scheme')).toBe(true);
    expect(await readDecisions(dir)).toEqual([]);
    expect(textIn(dir)).toMatch(/kick-off[^]*Storage[^]*Security[^]*The end/);
    await rememberDecision(dir, AUTH);
    expect(await readDecisions(dir)).toEqual([AUTH]);
  });

  it('keeps the comments inside an answer that it replaces, and what it has no call to touch', async () => {
    const kept = `decisions:
  - topic:   a     # aligned
    answer: >
      Two
      lines
`;
    const dir = projectWith(`${kept}  - note: old
    topic: b
    answer: # why
      - x # first
      - y # last
    date: 2026-01-05
other: kept`);
    await rememberDecision(dir, { topic: 'b', question: 'B?', answer: 'z' });
    expect(textIn(dir)).toBe(`${kept}  - topic: b
    # why
    # first
    answer: z # last
    question: B?
other: kept
`);
  });

  it('keeps the file’s permissions', async () => {
    const dir = projectWith(BY_HAND);
    chmodSync(join(dir, DECISIONS_FILE), 0o600);
    await rememberDecision(dir, AUTH);
    expect(statSync(join(dir, DECISIONS_FILE)).mode & 0o777).toBe(0o600);
  });

  it.each([
    [{ ...AUTH, answer: ' ' }, 'answer is required'],
    [{ ...AUTH, answer: null }, 'answer must be of type'],
    [{ ...AUTH, date: 'today' }, 'date must be a day'],
  ])('refuses decision %#', async (decision: any, message) => {
    await expect(rememberDecision(scratchFolder(), decision)).rejects.toThrow(message);
  });

  it('refuses to grow the file past what it would read', async () => {
    const dir = projectWith(BY_HAND);
    const answer = Array(5).fill('x'.repeat(1_000_000));
    await expect(rememberDecision(dir, { ...AUTH, answer })).rejects.toThrow('over the limit');
    expect(textIn(dir)).toBe(BY_HAND);
  });

  it('follows no link out of the project', async () => {
    const [dir, outside] = [scratchFolder(), projectWith(BY_HAND)];
    symlinkSync(join(outside, '.askfirst'), join(dir, '.askfirst'));
    await expect(readDecisions(dir)).rejects.toThrow('outside the project');
    await expect(rememberDecision(dir, DATABASE)).rejects.toThrow('outside the project');
    expect(textIn(outside)).toBe(BY_HAND);
  });
});
