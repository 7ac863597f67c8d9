import { cleanUp, connectStdio, createSandbox, startApi, untilWaiting } from '@askfirst/testing';

afterEach(cleanUp);

test('a paused call returns its session id before the client gives up at 60 seconds', async () => {
  const sandbox = createSandbox();
  const api = await startApi(sandbox);
  const agent = await connectStdio(sandbox, { args: ['-t', '30'] });
  const input = { questions: [{ text: 'Port?' }] };
  const outcome = agent.json('ask_questions', input, { timeout: 60_000 });
  const { sessionId } = (await untilWaiting(sandbox))[0]!;
  await api.person('/inbox/pause', { sessionId, paused: true });

  expect(await outcome).toMatchObject({
    status: 'pending',
    sessionId,
    next: expect.stringContaining('wants more time, so wait again'),
  });
}, 120_000);
