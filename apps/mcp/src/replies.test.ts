import {
  callWith,
  cleanUp,
  connectStdio,
  createSandbox,
  startApi,
  untilWaiting,
} from '@askfirst/testing';

afterEach(cleanUp);

const image = (signature: string, bytes: number) => ({
  mimeType: 'image/png',
  data: Buffer.concat([Buffer.from(signature, 'hex'), Buffer.alloc(bytes)]).toString('base64'),
});

async function replied(answer: object) {
  const sandbox = createSandbox();
  const [agent, api] = await Promise.all([connectStdio(sandbox), startApi(sandbox)]);
  const call = agent.call('ask_user', { projectName: 'shop', message: 'What now?' });
  const { sessionId } = (await untilWaiting(sandbox))[0]!;
  await api.person('/inbox/answers', { sessionId, answers: [{ questionId: 'q1', ...answer }] });
  return { agent, content: (await call).content as any[] };
}

test('ask_user says first that the person left it to the agent', async () => {
  const { content } = await replied({ answer: null, delegated: true });
  expect(content[0].text).toBe('User did not reply: They leave it to you to decide.');
});

test('a screenshot alone is a reply, of the type that its bytes have', async () => {
  const { content } = await replied({ answer: '', images: [image('ffd8ffe0', 20)] });
  expect(content).toMatchObject([
    { text: 'User replied with an image and no text.' },
    { type: 'image', mimeType: 'image/jpeg' },
  ]);
});

test('an image that does not fit in the result can be fetched as the result says', async () => {
  const images = [image('89504e47', 4_000_000), image('89504e47', 4_000_001)];
  const { agent, content } = await replied({ answer: 'Both', images });
  const input = JSON.parse(/Call get_context with ({.*})/.exec(content[2].text)![1]!);
  const second: any = (await agent.call('get_context', input)).content[1];
  expect([content[1].data === images[0]!.data, second.data === images[1]!.data]).toEqual([
    true,
    true,
  ]);
});

test("a second person's decline is refused with the first one's name and reason", async () => {
  const keys = { ana: 'a'.repeat(20), ben: 'b'.repeat(20) };
  const ASKFIRST_INBOX_KEY = `ana:${keys.ana},ben:${keys.ben}`;
  const api = await startApi(createSandbox({ ASKFIRST_INBOX_KEY }));
  const { sessionId } = (await api.agent('/api/ask', { questions: ['Deploy?'] })).body;
  const decline = (key: string, reason: string) =>
    callWith(api.url, key)('/inbox/decline', { sessionId, reason });
  expect((await decline(keys.ana, 'Frozen')).status).toBe(200);
  expect((await decline(keys.ana, 'Frozen')).status).toBe(200);
  expect(await decline(keys.ben, 'Friday')).toMatchObject({
    status: 409,
    body: { error: 'ana has already declined, saying: Frozen' },
  });
});
