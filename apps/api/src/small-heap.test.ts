// Lists of long tasks, and sessions with many images, on a process whose heap is capped.
import { AGENT_KEY, cleanUp, connectHttp, INBOX_KEY, startApi } from '@askfirst/testing';
import { asking, idOf, seed, withHeap } from './seeding.fixture';

const CLIENTS_CUT_AT = 40_000;

afterEach(cleanUp);

test('500 tasks of 200,000 characters are all listed, by short titles, with a heap of 256 MB', async () => {
  const sandbox = withHeap(256);
  // One character outside Latin-1 doubles the size of the whole text in memory.
  await seed(sandbox, 500, (number) => ({ title: `東 ${number} `.padEnd(200_000, 'x') }));
  const api = await startApi(sandbox);
  for (const { body } of await Promise.all([1, 2, 3, 4].map(() => api.agent('/api/sessions')))) {
    expect(body.sessions).toHaveLength(500);
    expect(body.nextCursor).toBeUndefined();
    expect(body.sessions[0].taskDescription).toBe(`${'東 499 '.padEnd(199, 'x')}…`);
  }
  expect((await api.agent(`/api/context/${idOf(0)}`)).body.taskDescription).toHaveLength(200_000);
}, 120_000);

test.each([
  ['long', 40, { title: 'word '.repeat(680) }],
  ['many', 700, { title: 'Short' }],
  ['escaped', 60, { title: '\u0001'.repeat(3400), project: '\u0002'.repeat(1000) }],
])('list_sessions fits a client with %s tasks, and says how to go on', async (_, count, fields) => {
  const sandbox = withHeap(256);
  await seed(sandbox, count, () => fields);
  const agent = await connectHttp((await startApi(sandbox)).url);
  const ids: string[] = [];
  for (let input = {}; input;) {
    const text = await agent.text('list_sessions', { limit: 1_000_000, ...input });
    expect(Buffer.byteLength(text)).toBeLessThan(CLIENTS_CUT_AT);
    const { sessions, next } = JSON.parse(text);
    ids.push(...sessions.map(({ sessionId }: any) => sessionId));
    input = next && JSON.parse(/call list_sessions with ({.*})/.exec(next)![1]!);
  }
  expect(ids).toEqual(Array.from({ length: count }, (_, number) => idOf(count - 1 - number)));
});

test('any one of 40 images of 5 MB can be fetched, by every route and tool, with a heap of 256 MB', async () => {
  const sandbox = withHeap(256);
  const images = Array.from({ length: 40 }, (_, number) => ({
    id: `image${number}`,
    mimeType: 'image/png' as const,
    data: Buffer.alloc(5 * 1024 * 1024, number).toString('base64'),
  }));
  const [question] = asking('See?').questions!;
  const questions = Array.from({ length: 8 }, (_, at) => ({ ...question!, id: `q${at + 1}` }));
  const answers = questions.map(({ id }, at) => ({
    questionId: id,
    question: 'See?',
    answer: 'Here',
    source: 'person' as const,
    answeredAt: new Date().toISOString(),
    images: images.slice(5 * at, 5 * at + 5).map(({ id, mimeType }) => ({ id, mimeType })),
  }));
  await seed(sandbox, 1, () => ({ questions, answers, putToPerson: true }), images);
  const [{ url }, sessionId] = [await startApi(sandbox), idOf(0)];

  for (const [path, key] of [
    ['/api/context', AGENT_KEY],
    ['/inbox/sessions', INBOX_KEY],
  ]) {
    const response = await fetch(`${url}${path}/${sessionId}/images/image39`, {
      headers: { authorization: `Bearer ${key}` },
    });
    expect(Buffer.from(await response.arrayBuffer()).toString('base64') === images[39]!.data).toBe(
      true,
    );
  }
  const agent = await connectHttp(url);
  for (const tool of ['get_context', 'wait_for_answers']) {
    const [, first, ...mentions] = (await agent.call(tool, { sessionId })).content as any[];
    expect([first.data === images[0]!.data, mentions.length]).toEqual([true, 39]);
    const input = JSON.parse(/Call get_context with ({.*})/.exec(mentions[38].text)![1]!);
    const [, last] = (await agent.call('get_context', input)).content as any[];
    expect(last.data === images[39]!.data).toBe(true);
  }
}, 120_000);
