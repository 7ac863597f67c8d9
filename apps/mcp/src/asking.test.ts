import { setTimeout as sleep } from 'node:timers/promises';
import {
  cleanUp,
  connectStdio,
  createSandbox,
  readInbox,
  runAskfirst,
  scratchFolder,
  startApi,
  startModelStandIn,
  onCleanUp,
  until,
  untilWaiting,
} from '@askfirst/testing';
import fc from 'fast-check';

afterEach(cleanUp);

const DATABASE = { prompt: 'SQLite or Postgres?' };

describe("an answer given after the client's time-out", () => {
  async function answeredLate() {
    const sandbox = createSandbox();
    const agent = await connectStdio(sandbox);
    await agent.call('list_sessions');
    await expect(agent.call('ask_clarification', DATABASE, { timeout: 1000 })).rejects.toThrow(
      'timed out',
    );
    await sleep(2000);
    const [{ sessionId }] = (await untilWaiting(sandbox)) as any;
    await runAskfirst(sandbox, 'answer', sessionId, 'q1', 'Postgres');
    const sessionCount = async () =>
      JSON.parse((await runAskfirst(sandbox, 'sessions', '--json')).stdout).totalSessions;
    return { sandbox, agent, sessionId, sessionCount };
  }
  const POSTGRES = { answer: 'Postgres', source: 'person' };
  const WAYS: Record<string, (agent: any, sessionId: string) => Promise<object>> = {
    wait_for_answers: async (agent, sessionId) =>
      (await agent.json('wait_for_answers', { sessionId })).answers[0],
    'a repeat': (agent) => agent.json('ask_clarification', DATABASE),
    updates: async (agent) => (await agent.json('list_sessions')).updates[0],
  };

  test.each([
    ['wait_for_answers', false],
    ['a repeat', false],
    ['updates', false],
    ['wait_for_answers', true],
    ['a repeat', true],
  ])(
    'arrives by %s (after kill -9: %s), and the person saw one question',
    async (way, isKilled) => {
      const { sandbox, agent, sessionId, sessionCount } = await answeredLate();
      if (isKilled) await agent.kill();
      const collector = isKilled ? await connectStdio(sandbox) : agent;
      expect(await WAYS[way]!(collector, sessionId)).toMatchObject(POSTGRES);
      expect((await collector.json('list_sessions')).updates).toBeUndefined();
      expect(await sessionCount()).toBe(1);
    },
  );

  test('the question of a server killed while it waited is joined by the next', async () => {
    const sandbox = createSandbox();
    const first = await connectStdio(sandbox);
    first.call('ask_clarification', DATABASE).catch(() => undefined);
    const [{ sessionId }] = (await untilWaiting(sandbox)) as any;
    await first.kill();
    const result = (await connectStdio(sandbox)).json('ask_clarification', DATABASE);
    await runAskfirst(sandbox, 'answer', sessionId, 'q1', 'Postgres');
    expect(await result).toMatchObject({ sessionId, ...POSTGRES });
  });
});

test('twenty servers ask the same words, and each gets its own answer', async () => {
  const sandbox = createSandbox();
  const api = await startApi(sandbox);
  const agents = await Promise.all(
    Array.from({ length: 20 }, () => connectStdio(sandbox, { args: ['-t', '0'] })),
  );
  const results = agents.map((agent) =>
    agent.json('ask_clarification', { prompt: 'Which port?' }, { timeout: 170_000 }),
  );
  const ids = (await untilWaiting(sandbox, 20)).map(({ sessionId }) => sessionId);
  const [shuffled] = fc.sample(fc.shuffledSubarray(ids, { minLength: 20 }), {
    seed: 5,
    numRuns: 1,
  });
  for (const sessionId of shuffled!) {
    await api.person('/inbox/answers', {
      sessionId,
      answers: [{ questionId: 'q1', answer: `for ${sessionId}` }],
    });
  }
  const received = await Promise.all(results);
  expect(received.map(({ answer }) => answer)).toEqual(
    received.map(({ sessionId }) => `for ${sessionId}`),
  );
  expect(received.map(({ sessionId }) => sessionId).sort()).toEqual(ids.sort());
}, 180_000);

test.each([
  ['a million characters', 'aé東🙂 '.repeat(200_000)],
  ['spaces, blank lines and controls', '  \n\n\t indented\r\n\0\u001b[0m\ud800 \n\n'],
])('an answer of %s arrives exactly', async (_what, answer) => {
  const sandbox = createSandbox();
  const [api, agent] = await Promise.all([startApi(sandbox), connectStdio(sandbox)]);
  const result = agent.json('ask_clarification', { prompt: 'Paste it' });
  const [{ sessionId }] = (await untilWaiting(sandbox)) as any;
  await api.person('/inbox/answers', { sessionId, answers: [{ questionId: 'q1', answer }] });
  expect((await result).answer === answer).toBe(true);
  expect((await agent.json('get_context', { sessionId })).responses.q1 === answer).toBe(true);
});

test("two calls take an agent from a task to the person's answers, which it cannot give itself", async () => {
  const sandbox = createSandbox();
  const agent = await connectStdio(sandbox);
  const { sessionId } = await agent.json('generate_questions', {
    taskDescription: 'make me a shop',
    maxQuestions: 1,
  });
  const outcome = agent.json('wait_for_answers', { sessionId });
  await untilWaiting(sandbox);
  expect(
    await agent.call('answer_question', { sessionId, questionId: 'q1', answer: 'Mine' }),
  ).toMatchObject({
    isError: true,
    content: [{ text: expect.stringContaining('only a person') }],
  });
  await runAskfirst(sandbox, 'answer', sessionId, 'q1', '1 more thing');
  const { status, answers } = await outcome;
  expect([status, answers[0].source, String(answers[0].answer)]).toEqual([
    'answered',
    'person',
    '1 more thing',
  ]);
});

test('withdraw_questions ends a wait and empties the inbox', async () => {
  const sandbox = createSandbox();
  const agent = await connectStdio(sandbox);
  const waiting = agent.json('ask_clarification', DATABASE);
  const [{ sessionId }] = (await untilWaiting(sandbox)) as any;
  expect((await agent.json('withdraw_questions', { sessionId })).status).toBe('withdrawn');
  expect(await waiting).toMatchObject({ status: 'withdrawn', answer: '' });
  expect(await readInbox(sandbox)).toEqual([]);
});

describe('ask_user', () => {
  const MESSAGE = { projectName: 'shop', message: 'Done?', predefinedOptions: ['Yes'] };

  test('words each end as its original does', async () => {
    const sandbox = createSandbox();
    const [api, agent] = await Promise.all([startApi(sandbox), connectStdio(sandbox)]);
    const answers = (answer: unknown, note?: string) => [
      'answers',
      { answers: [{ questionId: 'q1', answer, note }] },
    ];
    for (const [[route, body], expected] of [
      [answers('Yes'), 'User replied: Yes'],
      [answers('Yes', 'but test it'), 'User replied: Yes\n\nNote: but test it'],
      [answers(''), 'User replied with empty input.'],
      [answers(null), 'User did not reply: Skipped.'],
      [['decline', {}], 'User did not reply: Declined.'],
      [['decline', { reason: 'Busy' }], 'User did not reply: Declined. Reason: Busy'],
    ] as any) {
      const text = agent.text('ask_user', MESSAGE);
      const { sessionId, project } = await until(
        async () => (await api.person('/inbox/sessions')).body.sessions[0],
      );
      await api.person(`/inbox/${route}`, { sessionId, ...body });
      expect([project, await text]).toEqual(['shop', expected]);
    }
  });

  test('with no display, stderr and the result say how to answer', async () => {
    const sandbox = createSandbox({ SSH_CONNECTION: '192.0.2.1 1 192.0.2.2 22', PATH: '' });
    const agent = await connectStdio(sandbox, { args: ['-t', '1'] });
    const { content } = await agent.call('ask_user', MESSAGE);
    expect(content).toMatchObject([
      { text: 'User did not reply: Timeout occurred.' },
      {
        text: expect.stringMatching(
          /sessionId: session_\w+.*wait_for_answers.*askfirst inbox`.*inbox --web/s,
        ),
      },
    ]);
    await until(() => agent.stderr().includes('askfirst inbox --web'), 'the line on stderr');
  });
});

test('a decision is remembered by a new process, in that project only', async () => {
  const sandbox = createSandbox();
  const ask = async (cwd: string, text: string) =>
    (await connectStdio({ ...sandbox, cwd })).json('ask_questions', {
      mode: 'later',
      questions: [{ text }],
    });
  const { sessionId } = await ask(sandbox.cwd, 'Which auth scheme?');
  await runAskfirst(
    { ...sandbox, cwd: scratchFolder() },
    'answer',
    sessionId,
    'q1',
    'mTLS',
    '--remember',
  );
  expect((await ask(sandbox.cwd, 'which  auth SCHEME')).answers).toMatchObject([
    { answer: 'mTLS', source: 'remembered', decidedOn: expect.stringMatching(/^\d{4}-\d\d-\d\d$/) },
  ]);
  expect(await readInbox(sandbox)).toEqual([]);
  expect((await ask(scratchFolder(), 'Which auth scheme?')).status).toBe('pending');
});

test('what the task or the repository says is known and not asked', async () => {
  const model = await startModelStandIn({
    questions: [
      'Which test runner should I use?',
      'Which package manager do you use?',
      'Should malformed input be covered?',
    ],
  });
  onCleanUp(model.close);
  const files = { 'package.json': '{"description":"a private note"}', 'pnpm-lock.yaml': '' };
  const agent = await connectStdio(
    createSandbox({ GROQ_API_KEY: 'key', GROQ_BASE_URL: model.url }, files),
  );
  const result = await agent.json('generate_questions', {
    taskDescription: 'Add tests for the parser using Vitest',
  });
  expect(result.questions).toMatchObject([
    { id: 'q1', text: 'Should malformed input be covered?' },
  ]);
  expect(result.known).toEqual(
    expect.arrayContaining([
      expect.objectContaining({
        value: 'pnpm',
        evidence: expect.stringContaining('pnpm-lock.yaml'),
      }),
      expect.objectContaining({ value: 'Vitest', evidence: expect.stringContaining('task') }),
    ]),
  );
  expect(JSON.stringify(model.requests[0]?.body)).not.toContain('a private note');
});
