import { AGENT_KEY, type Api, callWith, cleanUp, startApi, until } from '@askfirst/testing';
import { answer, bothDatabases, withSettings } from './databases.fixture';

afterEach(cleanUp);

const OTHER_KEY = 'agent-key-of-the-other-team';
const KEYS = { MCP_API_KEY: `ci:${AGENT_KEY},other:${OTHER_KEY}` };
const DEPLOY = { questions: [{ text: 'Deploy?', kind: 'confirm' }] };

async function askOnce({ url }: Api, idempotencyKey: string, body: object, key = AGENT_KEY) {
  const response = await fetch(`${url}/api/ask`, {
    method: 'POST',
    headers: {
      authorization: `Bearer ${key}`,
      'content-type': 'application/json',
      'idempotency-key': idempotencyKey,
    },
    body: JSON.stringify(body),
  });
  return { http: response.status, ...((await response.json()) as any) };
}

const inbox = async (api: Api) => (await api.person('/inbox/sessions')).body.sessions;

describe.each(bothDatabases(afterAll))('%s', (_name, create) => {
  test('attempts with one Idempotency-Key make one card, and its yes counts once', async () => {
    const { sandbox, setFormat } = await create();
    const one = await startApi(withSettings(sandbox, KEYS));
    const other = await startApi(withSettings(sandbox, KEYS));
    await setFormat(99);
    expect((await askOnce(one, 'run-1', DEPLOY)).http).toBe(503);
    await setFormat(2);
    const attempts = await Promise.all(
      [one, other, one, other, one, other].map((api) => askOnce(api, 'run-1', DEPLOY)),
    );
    const [{ sessionId }, ...more] = await inbox(one);
    expect(more).toEqual([]);
    for (const attempt of attempts) expect(attempt).toMatchObject({ http: 200, sessionId });

    expect(await askOnce(one, 'run-1', { questions: [{ text: 'Drop it?' }] })).toMatchObject({
      http: 400,
      error: expect.stringContaining('another request'),
    });
    await answer(one, sessionId, 'yes');
    for (const stranger of [
      await askOnce(one, 'run-1', DEPLOY, OTHER_KEY),
      await askOnce(one, 'run-2', DEPLOY),
    ]) {
      expect(stranger).toMatchObject({ status: 'pending', answers: [] });
    }
    const retry = async () => (await askOnce(other, 'run-1', DEPLOY)).answers[0];
    const [first, second] = [await retry(), await retry()];
    expect([first.answer, first.repeat, second.repeat]).toEqual(['yes', undefined, true]);
  });

  test("a conversation's log waits, repeats until acknowledged, and is private to a name", async () => {
    const { sandbox } = await create();
    const api = await startApi(withSettings(sandbox, KEYS));
    const replica = await startApi(withSettings(sandbox, KEYS));
    const path = `/api/conversations/${encodeURIComponent('job/7 é')}/events`;
    const read = async (query = '') => (await replica.agent(path + query)).body;
    const ask = async (text: string) =>
      (await api.agent('/api/ask', { questions: [{ text }], conversationId: 'job/7 é' })).body;
    const [port, name] = [(await ask('Port?')).sessionId, (await ask('Name?')).sessionId];
    expect(await read('?seconds=0.05')).toEqual({ events: [], cursor: 0 });

    const waiting = read('?after=0&seconds=50');
    await answer(api, port, '8080');
    const first = await waiting;
    expect(first).toMatchObject({
      events: [{ kind: 'answer', seq: 1, answer: '8080' }],
      cursor: 1,
    });
    expect(first.events[0].repeat).toBeUndefined();

    await api.person('/inbox/messages', { sessionId: name, text: 'Of what?' });
    await api.person('/inbox/decline', { sessionId: name, reason: 'Later' });
    const stranger = callWith(api.url, OTHER_KEY);
    expect((await stranger(`${path}?after=3`)).body).toEqual({ events: [], cursor: 0 });
    expect(await read()).toMatchObject({
      events: [
        { seq: 1, repeat: true },
        { seq: 2, kind: 'message', text: 'Of what?' },
        { seq: 3, kind: 'decline', answer: null, declined: true, reason: 'Later' },
      ],
      cursor: 3,
    });

    expect((await read('?after=2')).events).toMatchObject([{ seq: 3 }]);
    expect((await ask('More?')).updates).toMatchObject([{ seq: 3, repeat: true }]);
    await until(async () => (await read()).events.length === 0, 'the acknowledgement');
    expect((await replica.agent(`${path}?after=-1`)).status).toBe(400);
  });
});
