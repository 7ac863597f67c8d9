import { json } from 'node:stream/consumers';
import { cleanUp, startPathProxy } from '@askfirst/testing';
import { built } from './built.fixture';

afterEach(cleanUp);

test("an ask that failed in an outage keeps its key only for its own chat's next call", async () => {
  const proxy = await startPathProxy({});
  let lastKey: string | undefined;
  proxy.intercept = async (request, reply) => {
    lastKey = ((await json(request)) as any).request.idempotencyKey;
    reply.writeHead(502).end();
  };
  const agent = (await built()).createAgentClient({ url: proxy.url, key: 'key' });
  const keyOf = async (text: string, conversationId?: string) => {
    const options = { release: AbortSignal.abort() };
    const asking = agent.ask({ questions: [{ text }] }, { conversationId }, options);
    await expect(asking).rejects.toThrow('unreachable');
    return lastKey;
  };

  const first = await keyOf('Deploy?', 'one');
  expect(await keyOf('Deploy?', 'two')).not.toBe(first);
  expect(await keyOf('Deploy?', 'one')).toBe(first);
  await expect(agent.takeNews({}, { conversationId: 'one' })).rejects.toThrow('unreachable');
  const afterNews = await keyOf('Deploy?', 'one');
  expect(afterNews).not.toBe(first);
  expect(await keyOf('Delete?', 'one')).not.toBe(afterNews);
  expect(await keyOf('Deploy?')).not.toBe(await keyOf('Deploy?'));
});
