import { cleanUp, createSandbox, readInbox, startApi, until } from '@askfirst/testing';

afterEach(cleanUp);

const PORT = { questions: [{ text: 'Which port?', options: ['3000', '4000'] }] };
const reply = (sessionId: string, answer: string) => ({
  sessionId,
  answers: [{ questionId: 'q1', answer }],
});

test('two agents ask the same, and each waits for its own answer', async () => {
  const { agent, person } = await startApi(createSandbox());
  const a = (await agent('/api/ask', { ...PORT, project: 'shop' })).body;
  const b = (await agent('/api/ask', { ...PORT, project: 'blog' })).body;
  expect(a).toMatchObject({
    status: 'pending',
    open: ['q1'],
    next: expect.stringContaining('/inbox'),
  });
  expect((await person('/inbox/sessions')).body.sessions).toMatchObject([
    { sessionId: a.sessionId, title: 'Which port?', project: 'shop', client: null, open: ['q1'] },
    { sessionId: b.sessionId, project: 'blog' },
  ]);
  const waits = [a, b].map(({ sessionId }) => agent('/api/wait', { sessionId }));
  await person('/inbox/answers', reply(b.sessionId, '4000'));
  await person('/inbox/answers', reply(a.sessionId, '3000'));
  expect((await Promise.all(waits)).map(({ body }) => body.answers[0].answer)).toEqual([
    '3000',
    '4000',
  ]);
  expect(await person('/inbox/answers', reply(a.sessionId, '4000'))).toMatchObject({
    status: 409,
    body: { answers: [{ answer: '3000' }] },
  });
});

test("an agent's key cannot answer or decline what was asked of a person", async () => {
  const { agent, person } = await startApi(createSandbox());
  const { sessionId } = (await agent('/api/ask', PORT)).body;
  const asAgent = () => agent('/api/answer', { sessionId, questionId: 'q1', answer: '3000' });
  expect((await asAgent()).status).toBe(403);
  expect((await agent('/inbox/answers', reply(sessionId, '3000'))).status).toBe(401);
  expect((await agent('/inbox/decline', { sessionId })).status).toBe(401);
  expect((await agent('/api/wait', { sessionId, seconds: 0 })).body).toMatchObject({
    status: 'pending',
    answers: [],
  });
  await person('/inbox/answers', reply(sessionId, '4000'));
  expect((await asAgent()).status).toBe(409);
});

test('project is a label, never a folder', async () => {
  const sandbox = createSandbox(
    {},
    { '.askfirst/decisions.yaml': '<<<<<<< would be a warning, if it were read' },
  );
  const { agent } = await startApi(sandbox);
  expect(
    (await agent('/api/ask', { ...PORT, project: sandbox.cwd })).body.warnings,
  ).toBeUndefined();
  const [card] = await readInbox(sandbox);
  expect([card.project, card.projectDir]).toEqual([sandbox.cwd, undefined]);
});

test('decline and withdraw end a wait', async () => {
  const { agent, person } = await startApi(createSandbox());
  const [first, second] = [
    (await agent('/api/ask', PORT)).body.sessionId,
    (await agent('/api/ask', PORT)).body.sessionId,
  ];
  const waits = [first, second].map((sessionId) => agent('/api/wait', { sessionId }));
  await person('/inbox/decline', { sessionId: first, reason: 'Ask operations' });
  await agent('/api/withdraw', { sessionId: second });
  expect(await Promise.all(waits)).toMatchObject([
    { body: { status: 'declined', reason: 'Ask operations' } },
    { body: { status: 'withdrawn' } },
  ]);
});

test("an answer's image can be fetched with the agents' key", async () => {
  const { agent, person, url } = await startApi(createSandbox());
  const { sessionId } = (await agent('/api/ask', PORT)).body;
  const images = [{ mimeType: 'image/gif', data: btoa('GIF89a') }];
  const { body } = await person('/inbox/answers', {
    sessionId,
    answers: [{ questionId: 'q1', answer: 'See', images }],
  });
  const image = await fetch(
    `${url}/api/context/${sessionId}/images/${body.answers[0].images[0].id}`,
    { headers: { authorization: 'Bearer agent-key-for-tests' } },
  );
  expect([image.headers.get('content-type'), await image.text()]).toEqual(['image/gif', 'GIF89a']);
});

test('a stop returns pending to a waiting call, and the question is there after it', async () => {
  const sandbox = createSandbox();
  const first = await startApi(sandbox);
  const { sessionId } = (await first.agent('/api/ask', PORT)).body;
  const waiting = first.agent('/api/wait', { sessionId, seconds: 600 });
  await until(async () => (await first.person('/inbox/sessions')).body.sessions[0].waiting);
  expect((await first.stop('SIGTERM')).code).toBe(0);
  expect((await waiting).body.status).toBe('pending');

  const second = await startApi(sandbox);
  await second.person('/inbox/answers', reply(sessionId, '3000'));
  expect((await second.agent('/api/wait', { sessionId })).body.answers).toMatchObject([
    { answer: '3000' },
  ]);
});
