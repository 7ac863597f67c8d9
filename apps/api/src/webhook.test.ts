import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import {
  AGENT_KEY,
  cleanUp,
  connectStdio,
  createSandbox,
  INBOX_KEY,
  onCleanUp,
  runAskfirst,
  startApi,
  startWebhookListener,
  until,
  WEBHOOK_SECRET,
} from '@askfirst/testing';

afterEach(cleanUp);

const QUESTION = { questions: [{ text: 'Which port?', details: 'Private details' }] };

async function setUp(...statuses: (number | 'hang')[]) {
  const webhook = await startWebhookListener(...statuses);
  return { webhook, sandbox: createSandbox({ ASKFIRST_WEBHOOK_URL: webhook.url }) };
}

test('links to the card, holds no secret, and is tried until it is taken', async () => {
  const { webhook, sandbox } = await setUp(503, 429);
  sandbox.env.ASKFIRST_WEBHOOK_URL = webhook.url.replace('//', '//me:p%40ss@');
  const api = await startApi(sandbox);
  const { sessionId } = (await api.agent('/api/ask', QUESTION)).body;
  const { body, headers } = (await webhook.untilPosts(3))[2]!;
  const text = `An agent asks:\n• Which port?\nAnswer at ${api.url}/inbox#${sessionId}`;
  expect(body).toMatchObject({ text, content: text });
  expect(JSON.stringify(body)).not.toMatch(new RegExp(`${AGENT_KEY}|${INBOX_KEY}|Private`));
  expect(headers.authorization).toBe(`Basic ${btoa('me:p@ss')}`);

  const { stdout } = await api.stop('SIGTERM');
  expect(webhook.posts).toHaveLength(3);
  expect(stdout).toContain('status 503');
  expect(stdout).not.toMatch(new RegExp(`${WEBHOOK_SECRET}|p%40ss|p@ss`));
});

test('quotes what a report asks, and names a direction mark', async () => {
  const { webhook, sandbox } = await setUp();
  const api = await startApi(sandbox);
  await api.agent('/api/ask', { questions: [{ text: '## Summary\n\nDone.\n\nRun \u202eab?' }] });
  const [post] = await webhook.untilPosts(1);
  expect(post?.body).toMatchObject({ text: expect.stringContaining('\n• Run ⟨U+202E⟩ab?\n') });
});

test('tells of a generated session only once, when it is put to the person', async () => {
  const { webhook, sandbox } = await setUp(404);
  const api = await startApi(sandbox);
  await api.agent('/api/generate', { taskDescription: 'a blog' });
  const { sessionId } = (await api.agent('/api/generate', { taskDescription: 'a shop' })).body;
  await api.agent('/api/wait', { sessionId, seconds: 0 });
  await api.agent('/api/wait', { sessionId, seconds: 0 });
  await until(() => api.output.stdout.includes('status 404'));
  const { stdout } = await api.stop('SIGTERM');
  expect(webhook.posts).toMatchObject([{ body: { sessionId } }]);
  expect(stdout).not.toContain('retryInMs');
});

test('a webhook that hangs holds up neither the agent nor the next message', async () => {
  const { webhook, sandbox } = await setUp('hang');
  const api = await startApi(sandbox);
  expect((await api.agent('/api/ask', QUESTION)).body.status).toBe('pending');
  await api.agent('/api/ask', QUESTION);
  await webhook.untilPosts(2);
  expect(api.output.stdout).not.toContain('The webhook failed');
});

test('a message outlives the process that asked, unless its question has been closed', async () => {
  const { webhook, sandbox } = await setUp(...Array(100).fill(503));
  const first = await startApi(sandbox);
  const withdrawn = (await first.agent('/api/ask', QUESTION)).body;
  const { sessionId } = (await first.agent('/api/ask', QUESTION)).body;
  await webhook.untilPosts(2);
  await first.agent('/api/withdraw', { sessionId: withdrawn.sessionId });
  await first.stop('SIGTERM');

  const mended = await startWebhookListener();
  sandbox.env.ASKFIRST_WEBHOOK_URL = mended.url;
  const second = await startApi(sandbox);
  await mended.untilPosts(1);
  await second.stop('SIGTERM');
  expect(mended.posts).toMatchObject([{ body: { sessionId } }]);
});

test('a command exits without waiting for the webhook, which is still retried', async () => {
  const { webhook, sandbox } = await setUp(503, 503);
  const { code } = await runAskfirst(sandbox, 'ask', 'Which port?', '-t', '0.01');
  expect(code).toBe(4);
  expect(webhook.posts.length).toBeLessThan(3);
  expect((await webhook.untilPosts(3))[2]!.body.text).toMatch(/Which port\?\n.*askfirst inbox/);
});

test("a stdio server links to SERVER_URL's page, and its message survives it", async () => {
  const { webhook, sandbox } = await setUp(503);
  Object.assign(sandbox.env, { SERVER_URL: 'https://ask.example/', ASKFIRST_SURFACE: 'inbox' });
  const agent = await connectStdio(sandbox);
  const { sessionId } = await agent.json('ask_questions', { ...QUESTION, mode: 'later' });
  await webhook.untilPosts(1);
  await agent.kill();
  expect((await webhook.untilPosts(2))[1]!.body.url).toBe(`https://ask.example/inbox#${sessionId}`);
});

test('formats nothing in a question, and keeps its addresses whole', async () => {
  const { webhook, sandbox } = await setUp();
  const api = await startApi(sandbox);
  const address = 'https://git.example/@org/a_b_c.ts#L10';
  const text = `Delete *.log and __init__.py, as ${address}, says?`;
  await api.agent('/api/ask', { questions: [{ text }] });
  expect((await webhook.untilPosts(1))[0]!.body).toMatchObject({
    text: expect.stringContaining(`• ${text}\n`),
    mrkdwn: false,
    content: expect.stringContaining(
      String.raw`• Delete \*.log and \_\_init\_\_.py, as <${address}>, says?`,
    ),
  });
});

test('of a burst that meets a rate limit, every question that is still open is posted once', async () => {
  const taken: string[] = [];
  let room = 0;
  const server = createServer(async (request, response) => {
    const { sessionId } = (await json(request)) as { sessionId: string };
    if (room === 0) return void response.writeHead(429, { 'retry-after': '0.5' }).end();
    room -= 1;
    taken.push(sessionId);
    response.writeHead(204).end();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onCleanUp(() => server.close().closeAllConnections());
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const api = await startApi(createSandbox({ ASKFIRST_WEBHOOK_URL: url }));

  const ask = async (_: unknown, index: number): Promise<string> =>
    (await api.agent('/api/ask', { questions: [{ text: `Port ${index}?` }] })).body.sessionId;
  const [withdrawn, ...open] = await Promise.all(Array.from({ length: 80 }, ask));
  await api.agent('/api/withdraw', { sessionId: withdrawn });
  await until(() => api.output.stdout.includes('status 429'));
  const refilling = setInterval(() => (room = 10), 1000);
  onCleanUp(() => clearInterval(refilling));
  await until(() => taken.length >= open.length);
  await api.stop('SIGTERM');
  expect(taken.sort()).toEqual(open.sort());
});
