import { cleanUp, connectStdio, createSandbox, readInbox, startApi } from '@askfirst/testing';

afterEach(cleanUp);

async function asked(...questions: unknown[]) {
  const sandbox = createSandbox();
  const agent = await connectStdio(sandbox);
  const result = await agent.json('ask_questions', { mode: 'later', questions });
  return { result, questions: (await readInbox(sandbox))[0]!.questions };
}

test("other tools' names for a question's parts are honoured", async () => {
  const { result, questions } = await asked(
    { question: 'Platforms?', choices: ['Web', 'iOS'], multiSelect: true },
    { text: 'Port?', options: [80, 443], multi_select: 'false', default: 443 },
    { text: 'Deploy?', type: 'yesno' },
    { text: 'Host?', type: 'choice', options: [{ value: 'Fly', description: 'Cheap' }] },
    'Anything else?',
  );
  expect(result.warnings).toBeUndefined();
  expect(questions).toMatchObject([
    { text: 'Platforms?', kind: 'multi', options: ['Web', 'iOS'] },
    { kind: 'single', options: ['80', '443'], recommended: '443' },
    { kind: 'confirm' },
    { kind: 'single', options: ['Fly'], optionDescriptions: { Fly: 'Cheap' } },
    { text: 'Anything else?', kind: 'text' },
  ]);
});

test('what is not understood, or contradicts the rest, is named in the result', async () => {
  const { result, questions } = await asked(
    { text: 'Size?', type: 'slider', options: [{ label: 'S', icon: 's' }], choices: ['M'] },
    { text: 'Deploy?', kind: 'confirm', multiSelect: true },
  );
  expect(questions).toMatchObject([{ options: ['S'] }, { kind: 'confirm' }]);
  for (const name of ['[0].type', '[0].choices', '[0].options[0].icon', '[1].multiSelect']) {
    expect(result.warnings[0]).toContain(`questions${name}`);
  }
});

test('options that look the same are one', async () => {
  const { questions } = await asked({
    text: 'Cache?',
    options: ['Use Redis', { label: ' Use  Redis ', description: 'Fast' }, 'Café', 'Cafe\u0301'],
  });
  expect(questions).toMatchObject([
    { options: ['Use Redis', 'Café'], optionDescriptions: { 'Use Redis': 'Fast' } },
  ]);
});

test('numbers and booleans may come as strings', async () => {
  const agent = await connectStdio(createSandbox());
  const taskDescription = 'a booking site for a hair salon';
  const round = await agent.json('generate_questions', {
    taskDescription,
    maxQuestions: '2',
    followUp: 'false',
  });
  expect(round.questions).toHaveLength(2);
  expect(
    await agent.text('generate_questions', { taskDescription, maxQuestions: 'two' }),
  ).toContain('maxQuestions must be');
});

test('/api/ask is as loose, and names the rest too', async () => {
  const api = await startApi(createSandbox());
  const questions = [{ text: 'Platforms?', choices: ['Web'], multiSelect: true, colour: 'red' }];
  const { body } = await api.agent('/api/ask', { questions });
  expect(body.warnings).toEqual([expect.stringContaining('questions[0].colour')]);
  const session = (await api.person(`/inbox/sessions/${body.sessionId}`)).body;
  expect(session.questions).toMatchObject([{ kind: 'multi', options: ['Web'] }]);
});

test('a multiple choice recommended as "Web, iOS" is assumed as two options', async () => {
  const agent = await connectStdio(createSandbox());
  const question = { text: 'Where?', kind: 'multi', options: ['Web', 'iOS', 'TV'] };
  const { answers } = await agent.json('ask_questions', {
    mode: 'assume',
    questions: ['Web, iOS', ['iOS', 'TV']].map((recommended) => ({ ...question, recommended })),
  });
  expect(answers).toMatchObject([{ answer: ['Web', 'iOS'] }, { answer: ['iOS', 'TV'] }]);
});
