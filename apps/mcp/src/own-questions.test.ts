import {
  cleanUp,
  connectStdio,
  createSandbox,
  readInbox,
  runAskfirst,
  startApi,
  untilWaiting,
} from '@askfirst/testing';

afterEach(cleanUp);

const taskDescription = 'a booking site for a hair salon';
const LATE = {
  text: 'What happens to a booking when the client is late?',
  options: [{ label: 'Keep it' }, { label: 'Free the chair' }],
  why: 'Freeing a chair needs a timer',
};
const DEPOSIT = { text: 'How large is the deposit?' };
const texts = ({ questions }: any) => questions.map(({ id, text }: any) => `${id} ${text}`);

async function drafted(options = {}) {
  const sandbox = createSandbox({}, { 'package.json': '{"dependencies": {"pg": "8"}}' });
  const agent = await connectStdio(sandbox, options);
  const draft = await agent.json('generate_questions', { taskDescription });
  const { sessionId } = draft;
  const ask = (...questions: object[]) =>
    agent.json('ask_questions', { sessionId, mode: 'later', questions });
  const answer = (id: string, text: string) => runAskfirst(sandbox, 'answer', sessionId, id, text);
  return { sandbox, agent, draft, sessionId, ask, answer };
}

describe('a first round', () => {
  test('gives the method, the facts and what to do next, ahead of the draft', async () => {
    const { draft } = await drafted();
    expect(Object.keys(draft).slice(0, 2)).toEqual(['message', 'method']);
    expect(draft.message).toMatch(/^Write your own questions first.*ask_questions/);
    expect(draft.method).toMatch(/^Find what you would otherwise have to guess/);
    expect(draft.method.length).toBeLessThanOrEqual(1500);
    expect(draft.known).toContainEqual(expect.objectContaining({ value: 'PostgreSQL' }));
    expect(draft.fit).toBe('matched');
  });

  test("gives the project's decisions, but none that was about another task", async () => {
    const file = `decisions:
  - { topic: retry-policy, answer: Three times }
  - { topic: "bug-symptom:fix-login-bug", answer: A blank page }`;
    const agent = await connectStdio(createSandbox({}, { '.askfirst/decisions.yaml': file }));
    const round = await agent.json('generate_questions', { taskDescription: 'Add webhooks' });
    expect(round.decisions).toMatchObject([{ topic: 'retry-policy', answer: 'Three times' }]);
    expect(JSON.stringify(round)).not.toContain('A blank page');
  });

  test("names the task's open points", async () => {
    const agent = await connectStdio(createSandbox());
    const { openPoints } = await agent.json('generate_questions', {
      taskDescription: 'Add late fees. The fee is [NEEDS CLARIFICATION: daily or flat?]',
    });
    expect(openPoints).toEqual([expect.stringContaining('daily or flat?')]);
  });

  test('of a clear task is empty, and waiting on it says to start', async () => {
    const sandbox = createSandbox();
    const agent = await connectStdio(sandbox);
    const { sessionId, ...round } = await agent.json('generate_questions', {
      taskDescription: 'Fix the typo "recieve" in README.md',
    });
    expect(round).toMatchObject({ ready: true, questions: [] });
    expect(round.message).toMatch(/^The task looks clear/);
    expect(await agent.json('wait_for_answers', { sessionId })).toMatchObject({
      status: 'answered',
      next: 'There is nothing to ask: start on the task.',
    });
    expect(await readInbox(sandbox)).toEqual([]);
  });
});

test.each(['2025', '2026'])(
  "the agent's questions take the draft's place, as one card and one brief (%s revision)",
  async (revision) => {
    const { sandbox, agent, sessionId, answer } = await drafted({ revision });
    const asking = agent.json('ask_questions', { sessionId, questions: [LATE, DEPOSIT] });
    const [card, ...others] = await untilWaiting(sandbox);
    expect(others).toEqual([]);
    expect(card).toMatchObject({ sessionId, title: taskDescription });
    expect(texts(card)).toEqual([`q6 ${LATE.text}`, `q7 ${DEPOSIT.text}`]);
    expect(card.questions[0].why).toBe(LATE.why);

    expect((await answer('q1', 'meant for the draft')).code).not.toBe(0);
    await answer('q6', 'Keep it');
    await answer('q7', '10 euros');
    expect(await asking).toMatchObject({ sessionId, status: 'answered' });
    const { summary } = await agent.json('get_context', { sessionId });
    expect(summary).toContain(`> ${taskDescription}`);
    expect(summary).toContain(`- ${DEPOSIT.text}\n  - Answered by a person: 10 euros`);
    expect(summary).not.toContain('Still open');
  },
);

describe('adding to a session', () => {
  test('keeps a draft question that was answered', async () => {
    const { agent, sessionId, ask } = await drafted();
    await agent.json('answer_question', { sessionId, questionId: 'q2', answer: 'mine' });
    expect(await ask(LATE)).toMatchObject({ open: ['q6'], answers: [{ questionId: 'q2' }] });
  });

  test('keeps a draft that the person has been shown', async () => {
    const { agent, sessionId, ask } = await drafted({ args: ['-t', '1'] });
    await agent.json('wait_for_answers', { sessionId });
    expect((await ask(LATE)).open).toEqual(['q1', 'q2', 'q3', 'q4', 'q5', 'q6']);
  });

  test('asks once however often it is retried, and anew once the answer is spent', async () => {
    const { ask, sandbox, sessionId } = await drafted();
    const deploy = { text: 'Deploy?', kind: 'confirm' };
    await ask(deploy);
    expect((await ask(deploy)).open).toEqual(['q6']);
    await (
      await startApi(sandbox)
    ).person('/inbox/answers', {
      sessionId,
      answers: [{ questionId: 'q6', answer: 'yes' }],
    });
    expect(await ask(deploy)).toMatchObject({ status: 'answered', answers: [{ answer: 'yes' }] });
    expect(await ask(deploy)).toMatchObject({ status: 'pending', open: ['q7'] });
  });

  test('uses remembered decisions and assumptions', async () => {
    const sandbox = createSandbox({}, { 'package.json': '{}' });
    const agent = await connectStdio(sandbox);
    const first = await agent.json('ask_questions', { mode: 'later', questions: [DEPOSIT] });
    await runAskfirst(sandbox, 'answer', first.sessionId, 'q1', '10 euros', '--remember');
    const { sessionId } = await agent.json('generate_questions', { taskDescription });
    const questions = [DEPOSIT, { ...LATE, recommended: 'Keep it' }];
    const { answers } = await agent.json('ask_questions', { sessionId, mode: 'assume', questions });
    expect(answers).toMatchObject([
      { questionId: 'q6', answer: '10 euros', source: 'remembered' },
      { questionId: 'q7', answer: 'Keep it', source: 'assumed' },
    ]);
  });

  test('that is unknown is an error, and asks nobody', async () => {
    const sandbox = createSandbox();
    const agent = await connectStdio(sandbox);
    const result = await agent.text('ask_questions', { sessionId: 'gone', questions: [LATE] });
    expect(result).toContain('Session not found');
    expect(await readInbox(sandbox)).toEqual([]);
  });

  test('of another project is refused', async () => {
    const { sandbox, sessionId } = await drafted();
    const elsewhere = createSandbox({}, { 'package.json': '{}' }).cwd;
    const other = await connectStdio({ ...sandbox, cwd: elsewhere });
    expect(await other.text('ask_questions', { sessionId, questions: [LATE] })).toContain(
      'another project',
    );
  });
});

describe('withdrawing some questions', () => {
  test('leaves the others open, and refuses an answer to those taken back', async () => {
    const { agent, sessionId, ask, answer } = await drafted();
    await ask(LATE, DEPOSIT);
    expect(
      await agent.json('withdraw_questions', { sessionId, questionIds: ['q6'] }),
    ).toMatchObject({ status: 'pending', open: ['q7'] });
    expect((await answer('q6', 'Keep it')).stderr).toContain('q6 was withdrawn');
    await answer('q7', '10 euros');
    const context = await agent.json('get_context', { sessionId });
    expect(context).toMatchObject({ status: 'answered', progress: '1/1 questions answered' });
    expect(context.summary).toContain(`## Withdrawn\n\n- ${LATE.text}`);
  });

  test('lets the agent ask a better one in their place', async () => {
    const { agent, sessionId, ask, answer } = await drafted();
    await ask(LATE);
    expect(
      (await agent.json('withdraw_questions', { sessionId, questionIds: ['q6'] })).status,
    ).toBe('withdrawn');
    expect(await ask(DEPOSIT)).toMatchObject({ status: 'pending', open: ['q7'] });
    expect((await answer('q6', 'Keep it')).stderr).toContain('q6 was withdrawn');
  });

  test('names an id that the session lacks, and withdraws nothing', async () => {
    const { sandbox, agent, sessionId, ask } = await drafted();
    await ask(LATE);
    expect(
      await agent.text('withdraw_questions', { sessionId, questionIds: ['q6', 'q9'] }),
    ).toContain('no question q9');
    expect((await readInbox(sandbox))[0].open).toEqual(['q6']);
  });
});

test('the API adds to a session and withdraws from it, unless it was declined', async () => {
  const { agent, person } = await startApi(createSandbox());
  const { sessionId } = (await agent('/api/generate', { taskDescription })).body;
  const asked = await agent('/api/ask', { sessionId, questions: [LATE, DEPOSIT] });
  expect(asked.body).toMatchObject({ sessionId, open: ['q6', 'q7'] });
  await agent('/api/withdraw', { sessionId, questionIds: ['q7'] });
  expect((await person('/inbox/sessions')).body.sessions).toMatchObject([{ open: ['q6'] }]);
  await person('/inbox/decline', { sessionId });
  expect((await agent('/api/ask', { sessionId, questions: [DEPOSIT] })).status).toBe(409);
});

test('a follow-up round that raises nothing says so, and one that does names what is new', async () => {
  const { agent, sessionId } = await drafted();
  const followUp = () =>
    agent.json('generate_questions', { taskDescription, sessionId, followUp: true });
  let round = await followUp();
  expect(round.method).toBeUndefined();
  while (round.newQuestionIds.length > 0) {
    expect(round.message).toContain(`New questions: ${round.newQuestionIds.join(', ')}.`);
    round = await followUp();
  }
  expect(round.message).toMatch(/^Nothing is new/);
  expect(round.message).not.toContain('wait_for_answers');
});

test('an agent that answered everything itself is told that no person saw it', async () => {
  const { agent, sessionId, draft } = await drafted();
  for (const { id } of draft.questions) {
    await agent.json('answer_question', { sessionId, questionId: id, answer: 'my guess' });
  }
  const { next } = await agent.json('wait_for_answers', { sessionId });
  expect(next).toContain('No person saw q1, q2, q3, q4, q5');
  expect(next).not.toContain('Go on');
});

test('every tool that generates, asks, waits or reads is admitted to a plan mode', async () => {
  const tools = await (await connectStdio(createSandbox())).listTools();
  const changing = tools.filter(({ annotations }) => !annotations?.readOnlyHint);
  expect(changing.map(({ name }) => name).sort()).toEqual([
    'answer_question',
    'withdraw_questions',
  ]);
});

describe('the clarify prompt', () => {
  test.each(['2025', '2026'])('holds the task, the steps and the method (%s)', async (revision) => {
    const { agent, draft } = await drafted({ revision });
    expect(await agent.listPrompts()).toMatchObject([
      { name: 'clarify', arguments: [{ name: 'task', required: true }] },
    ]);
    const text = await agent.prompt('clarify', { task: 'Add "late" fees\nto loans' });
    expect(text).toContain('Add "late" fees\nto loans');
    expect(text).toMatch(/generate_questions[^]*ask_questions[^]*get_context/);
    expect(text).toContain(draft.method);
    await expect(agent.prompt('clarify', {})).rejects.toThrow('task is required');
  });

  test('is not offered without the tools that it calls', async () => {
    const agent = await connectStdio(createSandbox(), { args: ['--tools', 'ask_user'] });
    expect(await agent.listPrompts()).toEqual([]);
  });
});
