// The HTTP clients, when the way to the server fails.
import { once } from 'node:events';
import { createServer } from 'node:http';
import {
  AGENT_KEY,
  cleanUp,
  createSandbox,
  freePort,
  INBOX_KEY,
  onCleanUp,
  startApi,
  startPathProxy,
  until,
} from '@askfirst/testing';
import { built } from './built.fixture';

afterEach(cleanUp);

const DEPLOY = { questions: [{ text: 'Deploy?', kind: 'confirm' }] };
const yes = (sessionId: string) => ({ sessionId, answers: [{ questionId: 'q1', answer: 'yes' }] });

async function clientsAt(url: string) {
  const { createAgentClient, createPersonClient } = await built();
  const outages: string[] = [];
  const onUnreachable = ({ message }: Error) => outages.push(message);
  return {
    outages,
    agent: createAgentClient({ url, key: AGENT_KEY, onUnreachable }),
    person: createPersonClient({ url, key: INBOX_KEY }),
  };
}

test.each(['SIGKILL', 'SIGTERM'] as const)(
  'a wait and a watch go on after the server gets %s and returns',
  async (signal) => {
    const sandbox = createSandbox({ PORT: `${await freePort()}` });
    const api = await startApi(sandbox);
    const { agent, person, outages } = await clientsAt(api.url);
    const heard: unknown[] = [];
    onCleanUp(person.watch((changed: unknown) => heard.push(changed)));
    const waitedOn: string[] = [];
    const outcome = agent.ask(DEPLOY, {}, { onWaiting: (id: string) => waitedOn.push(id) });
    const sessionId = await until(() => heard.length > 0 && waitedOn[0]);

    await api.stop(signal);
    await until(() => outages.length > 0);
    heard.length = 0;
    await startApi(sandbox);
    await until(() => heard.includes(undefined));
    await person.answer(yes(sessionId as string));
    expect(await outcome).toMatchObject({ sessionId, answers: [{ answer: 'yes' }] });
    expect([waitedOn.length, outages]).toEqual([1, [expect.stringContaining('is unreachable')]]);
  },
);

test('an ask whose reply is lost makes one question, behind a path prefix', async () => {
  const api = await startApi(createSandbox());
  const proxy = await startPathProxy({ '/team': api.url });
  proxy.intercept = async (request, response) => {
    proxy.intercept = undefined;
    const body = Buffer.concat(await request.toArray()).toString();
    const headers = { authorization: `Bearer ${AGENT_KEY}`, 'content-type': 'application/json' };
    await (await fetch(`${api.url}/api/client/ask`, { method: 'POST', headers, body })).text();
    response.writeHead(502).end('<h1>Bad Gateway</h1>');
  };
  const { agent, person } = await clientsAt(`${proxy.url}/team`);
  const { sessionId } = await agent.ask({ ...DEPLOY, mode: 'later' });
  expect((await person.listInbox()).sessions).toMatchObject([{ sessionId }]);
  expect(proxy.intercept).toBeUndefined();
});

test('while nothing listens, a wait ends as pending and other calls fail, each saying why', async () => {
  const { agent } = await clientsAt(`http://127.0.0.1:${await freePort()}`);
  const limit = { until: Date.now() + 300 };
  const refusal = {
    reason: {
      code: 'store_unavailable',
      message: expect.stringMatching(/unreachable.*ECONNREFUSED/),
    },
  };
  expect(
    await Promise.allSettled([
      agent.wait({ sessionId: 'session_1' }, {}, limit),
      agent.ask(DEPLOY, {}, limit),
      agent.listSessions(),
    ]),
  ).toMatchObject([
    {
      value: {
        status: 'pending',
        answers: [],
        next: expect.stringMatching(/unreachable.*not consent/),
      },
    },
    refusal,
    refusal,
  ]);
});

test('a wrong key, a redirect and another program are named, and the key goes nowhere else', async () => {
  const { createAgentClient } = await built();
  const api = await startApi(createSandbox());
  await expect(createAgentClient({ url: api.url, key: INBOX_KEY }).ask(DEPLOY)).rejects.toThrow(
    'refused the key',
  );
  expect(() => createAgentClient({ url: api.url, key: 'two\nlines' })).toThrow(/^key is required/);
  expect(() => createAgentClient({ url: 'localhost:3000', key: AGENT_KEY })).toThrow('http://');

  const paths: unknown[] = [];
  const other = createServer(({ url = '' }, response) => {
    paths.push(url);
    response
      .writeHead(url.startsWith('/moved') ? 307 : 200, { location: '/elsewhere' })
      .end('<html>');
  }).listen(0, '127.0.0.1');
  await once(other, 'listening');
  onCleanUp(() => other.close().closeAllConnections());
  for (const prefix of ['', '/moved']) {
    const { agent } = await clientsAt(`http://127.0.0.1:${(other.address() as any).port}${prefix}`);
    await expect(agent.ask(DEPLOY)).rejects.toThrow('not the address of an askfirst API');
    await expect(agent.listSessions()).rejects.toThrow('not the address of an askfirst API');
  }
  expect(paths).not.toContain('/elsewhere');
});
