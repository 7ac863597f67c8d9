import { readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { cleanUp, scratchFolder } from '@askfirst/testing';
import { AT_ONCE, openClients, options, question } from '../clients.fixture';

const FILE = '.askfirst/decisions.yaml';
const AUTH = question('Which auth scheme?', { topic: 'auth-scheme', ...options('mTLS', 'OAuth') });

afterEach(cleanUp);

async function decided() {
  const service = await openClients();
  const here = { projectDir: scratchFolder() };
  const { sessionId } = await service.agent.ask(AUTH, here, AT_ONCE);
  expect((await service.answer(sessionId, 'mTLS', { remember: true })).warnings).toEqual([]);
  return { ...service, here };
}

test.each([
  ['other case, spacing and punctuation', question('which  AUTH scheme'), 'mTLS'],
  ['the same topic', question('How do services sign in?', { topic: 'auth-scheme' }), 'mTLS'],
  ['an option in another case', question('Which auth scheme?', options('MTLS', 'None')), 'MTLS'],
  ['a multi', question('Which auth scheme?', { kind: 'multi', ...options('mTLS') }), ['mTLS']],
])('a decision answers %s', async (_how, request, answer) => {
  const { agent, person, here } = await decided();
  const decidedOn = new Date().toISOString().slice(0, 10);
  expect(await agent.ask(request, here, AT_ONCE)).toMatchObject({
    status: 'answered',
    answers: [{ answer, source: 'remembered', decidedOn }],
  });
  expect((await person.listInbox()).sessions).toEqual([]);
});

test.each([
  ['options that it does not fit', question('Which auth scheme?', options('OAuth', 'None'))],
  ['a confirm', question('Which auth scheme?', { kind: 'confirm' })],
  ['a message', { ...AUTH, isReport: true }],
])('a decision does not answer %s', async (_what, request) => {
  const { agent, here } = await decided();
  expect((await agent.ask(request, here, AT_ONCE)).answers).toEqual([]);
});

test('Remember is refused for a confirm and outside a project, and the answer still counts', async () => {
  const { agent, answer } = await openClients();
  for (const [request, projectDir] of [
    [question('Deploy?', { kind: 'confirm' }), scratchFolder()],
    [question('Deploy?'), homedir()],
    [question('Deploy?'), undefined],
  ] as const) {
    const { sessionId } = await agent.ask(request, { projectDir }, AT_ONCE);
    expect(await answer(sessionId, 'yes', { remember: true })).toMatchObject({
      status: 'answered',
      rememberable: [],
      warnings: [expect.stringContaining('not remembered')],
    });
  }
});

test('a broken decisions file is a warning both ways, and is left alone', async () => {
  const broken = '<<<<<<< HEAD\n';
  const projectDir = scratchFolder({ [FILE]: broken });
  const { agent, answer } = await openClients();
  const { sessionId, warnings } = await agent.ask(AUTH, { projectDir }, AT_ONCE);
  expect(warnings).toEqual([expect.stringContaining('line 1')]);
  expect((await answer(sessionId, 'mTLS', { remember: true })).warnings).toEqual([
    expect.stringContaining('line 1'),
  ]);
  expect(readFileSync(join(projectDir, FILE), 'utf8')).toBe(broken);
});

test('generated questions skip what is decided, and list it as known', async () => {
  const { agent, answer } = await openClients();
  const here = { projectDir: scratchFolder() };
  const generate = () => agent.generate({ taskDescription: 'make me a booking site' }, here);
  const { sessionId, questions } = await generate();
  await answer(sessionId, 'In my own words', { remember: true });
  const again = await generate();
  expect(again.questions.map(({ text }) => text)).not.toContain(questions[0]?.text);
  expect(again.known).toContainEqual(
    expect.objectContaining({ value: 'In my own words', evidence: expect.stringContaining(FILE) }),
  );
});

test('follow-up rounds repeat nothing, keep their numbering and end', async () => {
  const { agent } = await openClients();
  const request = { taskDescription: 'make me a shop' };
  let result = await agent.generate(request, {});
  const { sessionId } = result;
  for (let asked = 0; asked < result.questions.length;) {
    for (const { id, options } of result.questions.slice(asked)) {
      await agent.answer({ sessionId, questionId: id, answer: options[0] ?? 'Anything' }, {});
    }
    asked = result.questions.length;
    result = await agent.generate({ ...request, sessionId, followUp: true }, {});
  }
  const { questions } = result;
  expect(questions.length).toBeGreaterThan(5);
  expect(new Set(questions.map(({ text }) => text)).size).toBe(questions.length);
  expect(questions.map(({ id }) => id)).toEqual(questions.map((_, position) => `q${position + 1}`));
});
