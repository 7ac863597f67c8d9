// Results that one message cannot hold. The real clients close the connection at 10 MB.
import {
  type Agent,
  cleanUp,
  connectStdio,
  createSandbox,
  startApi,
  untilWaiting,
} from '@askfirst/testing';

const MILLION = 1_000_000;
const list = <Item>(length: number, make: (at: number) => Item) =>
  Array.from({ length }, (_, at) => make(at));
const long = (at: number) => `${at}:`.padEnd(MILLION, 'x');

afterEach(cleanUp);

async function start(options: Parameters<typeof connectStdio>[1] = {}) {
  const sandbox = createSandbox();
  const [agent, api] = await Promise.all([connectStdio(sandbox, options), startApi(sandbox)]);
  const answer = async (sessionId: string, ...answers: object[]) => {
    for (const [at, fields] of answers.entries()) {
      const body = { sessionId, answers: [{ questionId: `q${at + 1}`, ...fields }] };
      expect((await api.person('/inbox/answers', body)).status).toBe(200);
    }
  };
  return {
    sandbox,
    agent,
    api,
    answer,
    async answered(...answers: object[]): Promise<string> {
      const questions = answers.map((_, at) => `Question ${at}? ${Math.random()}`);
      const { sessionId } = await agent.json('ask_questions', { mode: 'later', questions });
      await answer(sessionId, ...answers);
      return sessionId;
    },
    isCollected: async (sessionId: string) =>
      (await api.person(`/inbox/sessions/${sessionId}`)).body.collected,
  };
}

/** Follows a result's directions to the end. */
async function readPart(agent: Agent, first: object): Promise<any> {
  let json = '';
  for (let input = first; input;) {
    const [head, piece] = (await agent.call('get_context', { ...input })).content as any[];
    expect(piece.text.isWellFormed()).toBe(true);
    json += piece.text;
    input = JSON.parse(head.text).more;
  }
  return JSON.parse(json);
}

/** Jest would print both texts in full. */
const expectSame = (one: unknown, other: unknown) =>
  expect(JSON.stringify(one) === JSON.stringify(other)).toBe(true);

test.each(['2025', '2026'] as const)(
  'get_context gives three answers of a million characters, and the rest as a part (%s)',
  async (revision) => {
    const { agent, api, answered, isCollected } = await start({ revision });
    const sessionId = await answered(...list(3, (at) => ({ answer: long(at) })));
    const context = await agent.json('get_context', { sessionId });
    expectSame(
      context.answers.map(({ answer }: any) => answer),
      list(3, long),
    );
    expect(context.incomplete).toContain('call get_context');
    expect(context.omitted).toEqual([{ sessionId, part: 'summary' }]);
    expect(await isCollected(sessionId)).toBe(true);
    const { brief } = (await api.agent(`/api/context/${sessionId}`)).body;
    expectSame(await readPart(agent, context.omitted[0]), brief);
  },
);

test.each(['wait_for_answers', 'withdraw_questions', 'get_context'])(
  '%s gives those of ten long answers that fit, and the others stay to be collected',
  async (tool) => {
    const { agent, answered, isCollected } = await start();
    const sessionId = await answered(...list(10, (at) => ({ answer: long(at) })));
    const first = await agent.json(tool, { sessionId });
    expectSame(
      first.answers.map(({ answer }: any) => answer),
      list(8, long),
    );
    expect(first.omitted.slice(0, 2)).toEqual([
      { sessionId, part: 'answers/q9' },
      { sessionId, part: 'answers/q10' },
    ]);
    expect(await isCollected(sessionId)).toBe(false);
    expect(await agent.text('get_context', { sessionId, part: 'summary' })).toContain(
      'first, as they are new: answers/q9, answers/q10',
    );

    expectSame((await readPart(agent, first.omitted[0])).answer, long(8));
    expect(await isCollected(sessionId)).toBe(false);
    const again = await agent.json(tool, { sessionId });
    expectSame(again.answers.at(-1).answer, long(9));
    expect(await isCollected(sessionId)).toBe(true);
  },
);

test('updates come in several results, each answer once, and a short one is not held up', async () => {
  const { agent, answer, isCollected } = await start();
  const ask = async (questions: string[]) =>
    (await agent.json('ask_questions', { mode: 'later', questions })).sessionId;
  const [large, small] = [await ask(list(10, (at) => `${at}?`)), await ask(['Port?'])];
  await answer(large, ...list(10, (at) => ({ answer: long(at) })));
  await answer(small, { answer: '80' });

  const first = await agent.json('list_sessions');
  expect(first.omitted.map(({ part }: any) => part)).toEqual(['answers/q9', 'answers/q10']);
  expect([await isCollected(large), await isCollected(small)]).toEqual([false, true]);
  const second = await agent.json('list_sessions');
  expect(second.omitted).toBeUndefined();
  expectSame(
    [...first.updates, ...second.updates].map(({ answer }) => answer),
    [...list(8, long), '80', long(8), long(9)],
  );
  expect((await agent.json('list_sessions')).updates).toBeUndefined();
});

test.each([
  ['ask_clarification', { prompt: 'Which?' }],
  ['ask_user', { projectName: 'shop', message: 'Which?' }],
  ['ask_questions', { questions: ['Which?'] }],
])(
  '%s names an answer that no message can hold, which comes exactly, in pieces',
  async (tool, input) => {
    const { sandbox, agent, answer, isCollected } = await start();
    const call = agent.text(tool, input);
    const { sessionId } = (await untilWaiting(sandbox))[0]!;
    const given = { answer: `a${'\u0001'.repeat(MILLION - 1)}`, note: '😀"😀'.repeat(333_333) };
    await answer(sessionId, given);
    const part = { sessionId, part: 'answers/q1' };
    const text = await call;
    expect(text).toContain(JSON.stringify(part));
    expect(text).not.toMatch(/skipped|declined/i);

    await agent.call('get_context', part);
    expect(await isCollected(sessionId)).toBe(false);
    const whole = await readPart(agent, part);
    expectSame([whole.answer, whole.note], [given.answer, given.note]);
    expect(await isCollected(sessionId)).toBe(true);
  },
);

test('text that grows when it is escaped, or that would stand twice, still fits', async () => {
  const { agent, answered } = await start();
  const quotes = '"'.repeat(MILLION);
  const sessionId = await answered({ answer: quotes }, { answer: quotes });
  const { content, structuredContent } = await agent.call('wait_for_answers', { sessionId });
  expect(structuredContent).toBeUndefined();
  expectSame(JSON.parse((content[0] as any).text).answers[1].answer, quotes);
});

test('long questions are a part too, and a part that changes between pieces says so', async () => {
  const { agent, api } = await start({ onForm: () => ({ action: 'cancel' }), args: ['-t', '1'] });
  const batch = (name: string) =>
    list(20, (at) => ({ text: `${name} ${at}?`, details: '\\'.repeat(190_000) }));
  const { sessionId } = await agent.json('ask_questions', { mode: 'later', questions: batch('A') });
  const result = await agent.json('generate_questions', { sessionId, taskDescription: 'It' });
  expect(result.omitted).toEqual([{ sessionId, part: 'questions' }]);
  const { questions } = (await api.agent(`/api/context/${sessionId}`)).body;
  expect(
    (await readPart(agent, result.omitted[0])).map(({ details }: any) => details.length),
  ).toEqual(questions.map(({ details }: any) => details.length));

  const { more } = await agent.json('get_context', result.omitted[0]);
  await agent.call('ask_questions', { sessionId, mode: 'later', questions: batch('B') });
  expect(await agent.text('get_context', more)).toContain('start again with the part "questions"');
  expect(await agent.text('get_context', { sessionId, part: 'constructor' })).toContain(
    'part must be',
  );
  // A form of all forty would be too large as well.
  expect((await agent.json('wait_for_answers', { sessionId })).status).toBe('pending');
});
