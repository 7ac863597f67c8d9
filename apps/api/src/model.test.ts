import {
  AGENT_KEY,
  cleanUp,
  createSandbox,
  onCleanUp,
  startApi,
  startModelStandIn,
  until,
} from '@askfirst/testing';

afterEach(cleanUp);

async function startWithModel(env: object, ...replies: any[]) {
  const model = await startModelStandIn(...replies);
  onCleanUp(model.close);
  const api = await startApi(
    createSandbox({ GROQ_API_KEY: 'gsk_secret', GROQ_BASE_URL: model.url, ...env }),
  );
  return { model, api };
}

async function streamUntilFirstQuestion() {
  const { model, api } = await startWithModel(
    {},
    { questions: ['Which colour?', 'Which size?'], holdAfter: 1 },
  );
  const response = await fetch(`${api.url}/api/stream?taskDescription=a+logo`, {
    headers: { authorization: `Bearer ${AGENT_KEY}` },
  });
  const reader = response.body!.pipeThrough(new TextDecoderStream()).getReader();
  let text = '';
  const readUntil = async (part: string) => {
    while (!text.includes(part)) text += (await reader.read()).value ?? part;
    return text;
  };
  expect(await readUntil('event: question')).toContain('Which colour?');
  return { model, api, reader, readUntil };
}

test('the first question arrives while the model is still writing', async () => {
  const { model, readUntil } = await streamUntilFirstQuestion();
  expect(model.requests[0]?.state).toBe('open');
  model.release();
  expect(await readUntil('event: complete')).toContain('"engine":"groq"');
});

test("a caller that leaves aborts the model's request, and leaves no session", async () => {
  const { model, api, reader } = await streamUntilFirstQuestion();
  await reader.cancel();
  await until(() => model.requests[0]?.state === 'aborted');
  expect((await api.agent('/api/sessions')).body.totalSessions).toBe(0);
});

test('a retired model falls back, is named with its setting, and is not tried again', async () => {
  const retired = 'mixtral-8x7b-32768';
  const { model, api } = await startWithModel(
    { GROQ_MODEL: retired },
    { status: 400, code: 'model_decommissioned' },
    { questions: ['Which colour?'] },
  );
  for (let round = 0; round < 2; round += 1) {
    const { body } = await api.agent('/api/generate', { taskDescription: 'a logo' });
    expect(body).toMatchObject({
      engine: 'groq',
      warnings: expect.arrayContaining([expect.stringMatching(/mixtral.*GROQ_MODEL/)]),
    });
  }
  expect(model.requests.filter(({ body }) => body.model === retired)).toHaveLength(1);
});

test('a rejected key is a warning, and neither it nor an answer is logged', async () => {
  const { api } = await startWithModel(
    { LOG_LEVEL: 'trace' },
    { status: 401, code: 'invalid_api_key' },
  );
  const { body } = await api.agent('/api/generate', { taskDescription: 'a logo' });
  expect(body).toMatchObject({
    engine: 'offline',
    warnings: expect.arrayContaining([expect.stringContaining('GROQ_API_KEY')]),
  });
  await api.agent('/api/answer', {
    sessionId: body.sessionId,
    questionId: 'q1',
    answer: 'hunter2',
  });
  const { stdout, stderr } = await api.stop('SIGTERM');
  expect(stdout).toContain('/api/answer');
  expect(stdout + stderr).not.toMatch(new RegExp(`gsk_secret|hunter2|${AGENT_KEY}`));
});
