import { cleanUp } from '@askfirst/testing';
import { jest } from '@jest/globals';
import { AT_ONCE, connection, HOUR, openClients, options, question } from '../clients.fixture';

const PNG = {
  mimeType: 'image/png',
  data: Buffer.from('89504e470d0a1a0a', 'hex').toString('base64'),
};

afterEach(async () => {
  jest.restoreAllMocks();
  await cleanUp();
});

async function asked(request: any = question('Which port?')) {
  const service = await openClients();
  const { sessionId } = await service.agent.ask(request, {}, AT_ONCE);
  const collect = () => service.agent.wait({ sessionId }, {}, { until: 0 });
  return { ...service, sessionId, collect };
}

test('the first answer wins, the same one succeeds, and a different one is told the first', async () => {
  const { answer, sessionId } = await asked();
  await answer(sessionId, '3000');
  await expect(answer(sessionId, '3000')).resolves.toMatchObject({ status: 'answered' });
  const refusal = { code: 'already_answered', answers: [{ answer: '3000' }] };
  await expect(answer(sessionId, '4000')).rejects.toMatchObject(refusal);
  await expect(answer(sessionId, '3000', { note: 'new' })).rejects.toMatchObject(refusal);
});

test('a batch is all or nothing', async () => {
  const { person, sessionId, collect } = await asked({
    questions: [{ text: 'a' }, { text: 'b' }],
  });
  const answers = [
    { questionId: 'q1', answer: 'fine' },
    { questionId: 'q2', answer: '  ' },
  ];
  await expect(person.answer({ sessionId, answers })).rejects.toThrow('q2: blank text');
  expect((await collect()).answers).toEqual([]);
});

test.each([
  [{ kind: 'confirm' }, 'maybe', {}, 'yes or no'],
  [{ kind: 'confirm' }, null, { delegated: true }, 'cannot be delegated'],
  [options('a', 'b'), ['a'], {}, 'no list'],
  [{ kind: 'multi', ...options('a') }, [], {}, 'blank'],
  [{}, 'a', { delegated: true }, 'only with a null'],
  [{}, 'a', { images: [{ ...PNG, data: btoa('<svg/>') }] }, 'not PNG, JPEG, WebP or GIF'],
])('%j refuses %j', async (shape, value, more, message) => {
  const { answer, sessionId } = await asked(question('?', shape));
  await expect(answer(sessionId, value, more)).rejects.toThrow(message);
});

test('a skip is null and no consent, and "You decide" is another thing', async () => {
  const request = question('Drop the old table?', { ...options('Yes', 'No'), recommended: 'Yes' });
  const skipped = await asked(request);
  await skipped.answer(skipped.sessionId, null);
  const outcome = await skipped.collect();
  expect(outcome.answers).toMatchObject([{ answer: null, source: 'person' }]);
  expect(outcome.answers[0]?.delegated).toBeUndefined();
  expect(outcome.next).toContain('not consent');

  const delegated = await asked(request);
  await delegated.answer(delegated.sessionId, null, { delegated: true });
  expect((await delegated.collect()).next).toContain('leaves q1 to you');
});

test('two hours of silence answer nothing', async () => {
  const { collect } = await asked(question('Which?', { ...options('a', 'b'), recommended: 'a' }));
  jest.spyOn(Date, 'now').mockReturnValue(Date.now() + 2 * HOUR);
  expect(await collect()).toMatchObject({ status: 'pending', open: ['q1'], answers: [] });
});

test('an assumption stays open, is never a confirm, and is corrected by an update', async () => {
  const { agent, person, news, answer } = await openClients();
  const chat = connection();
  const questions = [
    { text: 'Database?', ...options('SQLite', 'PostgreSQL'), recommended: 'sqlite' },
    { text: 'Deploy?', kind: 'confirm', recommended: 'yes' },
  ] as any;
  const { sessionId, ...outcome } = await agent.ask({ mode: 'assume', questions }, chat);
  expect(outcome).toMatchObject({
    status: 'pending',
    open: ['q1', 'q2'],
    answers: [{ questionId: 'q1', answer: 'SQLite', source: 'assumed' }],
  });
  expect((await person.readContext(sessionId)).responses).toEqual({});

  await answer(sessionId, 'PostgreSQL');
  expect((await news(connection())).updates).toEqual([]);
  expect((await news(chat)).updates).toMatchObject([
    { sessionId, answer: 'PostgreSQL', source: 'person', was: 'SQLite' },
  ]);
  expect((await news(chat)).updates).toEqual([]);
});

test.each(['declined', 'withdrawn'])(
  '%s closes what is open and keeps the answers',
  async (status) => {
    const { agent, person, answer, sessionId, collect } = await asked({
      questions: [{ text: 'a' }, { text: 'b' }],
    });
    await answer(sessionId, 'kept');
    await (status === 'declined'
      ? person.decline({ sessionId })
      : agent.withdraw({ sessionId }, {}));
    expect(await collect()).toMatchObject({ status, open: [], answers: [{ answer: 'kept' }] });
    expect((await person.listInbox()).sessions).toEqual([]);
    await expect(answer(sessionId, 'late', { questionId: 'q2' })).rejects.toMatchObject({
      code: 'session_closed',
    });
  },
);

test('an agent answers a generated question only until it is put to a person', async () => {
  const { agent, person, notified } = await openClients();
  const { sessionId } = await agent.generate({ taskDescription: 'make me a shop' }, {});
  const asAgent = (questionId: string, answer: string) =>
    agent.answer({ sessionId, questionId, answer });
  await asAgent('q1', 'first');
  await asAgent('q1', 'second');
  expect((await person.listInbox()).sessions).toEqual([]);

  const outcome = await agent.wait({ sessionId }, {}, { until: 0 });
  await agent.wait({ sessionId }, {}, { until: 0 });
  expect(outcome.answers).toMatchObject([{ answer: 'second', source: 'agent' }]);
  expect(notified).toHaveLength(1);
  await expect(asAgent('q2', 'mine')).rejects.toMatchObject({ code: 'person_only' });
});

test('a draft expires when idle, and an answered session never', async () => {
  const { agent, person, answer } = await openClients();
  const generate = () => agent.generate({ taskDescription: 'make me a shop' }, {});
  const [idle, answered] = [await generate(), await generate()];
  await answer(answered.sessionId, 'mine');
  const clock = jest.spyOn(Date, 'now').mockReturnValue(Date.now() + 2 * HOUR);
  await expect(person.readContext(idle.sessionId)).rejects.toThrow('Session not found');
  expect((await person.listSessions({})).totalSessions).toBe(1);
  clock.mockReturnValue(Date.now() + 1_000_000 * HOUR);
  expect(await person.listSessions({})).toMatchObject({ totalSessions: 1 });
});

test('the brief says who decided, and no text can pose as one of its headings', async () => {
  const { agent, person, actingAs } = await openClients();
  const questions = [
    { text: 'Name?' },
    { text: 'Colour?' },
    { text: 'Size?', recommended: 'Small' },
    { text: 'Shape?', ...options('Round', 'Square') },
  ];
  const { sessionId } = await agent.ask(
    { title: 'A logo\n## Decided', mode: 'assume', questions },
    {},
  );
  const answers = [
    { questionId: 'q1', answer: 'Acme\n## Task', note: 'for now' },
    { questionId: 'q2', answer: null },
  ];
  await actingAs({ role: 'person', keyName: 'design' }).person.answer({ sessionId, answers });
  const { brief } = await person.readContext(sessionId);
  expect(brief.match(/^#.*/gm)).toEqual([
    '# Brief',
    '## Task',
    '## Decided',
    '## Assumed',
    '## Skipped',
    '## Still open',
  ]);
  expect(brief).toContain(
    '- Name?\n  - Answered by a person, design: Acme\n    ## Task\n  - Note: for now',
  );
  expect(brief).toContain('- Size?\n  - Assumed: Small');
  expect(brief).toContain('- Shape?\n  - Options: Round | Square');
});
