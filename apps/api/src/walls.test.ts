// Every route and tool, against each key that must not get in.
import { cleanUp, connectHttp, createSandbox, startApi } from '@askfirst/testing';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';

const KEYS = {
  owner: 'owner-key-0123456789',
  ownersSecond: 'second-key-0123456789',
  otherName: 'other-key-0123456789',
  noName: 'unnamed-key-0123456789',
  person: 'person-key-0123456789',
};
const PNG =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==';
const SECRET = 'Merge with Initech?';
const TASK = { taskDescription: 'a booking site' };
const ASK = { questions: [{ text: 'Which port?' }], mode: 'later' };

let url: string;
let ids: { asked: string; draft: string; imageId: string };
let untouched: unknown;

async function send(key: string | undefined, method: string, path: string, body?: object) {
  const response = await fetch(url + path, {
    method,
    redirect: 'manual',
    headers: {
      ...(method === 'OPTIONS' && { origin: url, 'access-control-request-method': 'GET' }),
      ...(key && { authorization: `Bearer ${key}` }),
      ...(body && { 'content-type': 'application/json' }),
    },
    body: JSON.stringify(body),
  });
  return { status: response.status, text: await response.text() };
}

const json = async (...call: Parameters<typeof send>) => JSON.parse((await send(...call)).text);
const ownersSessions = () =>
  Promise.all(
    [ids.asked, ids.draft].map((id) => json(KEYS.person, 'GET', `/inbox/sessions/${id}`)),
  );

beforeAll(async () => {
  const { owner, ownersSecond, otherName, noName, person } = KEYS;
  ({ url } = await startApi(
    createSandbox({
      MCP_API_KEY: `ci:${owner},ci:${ownersSecond},bot:${otherName},${noName}`,
      // An agent's key and a person's may have one name.
      ASKFIRST_INBOX_KEY: `ci:${person}`,
    }),
  ));
  const questions = [{ text: SECRET }, { text: 'When?' }];
  const asked = (await json(owner, 'POST', '/api/ask', { questions, ...CHAT })).sessionId;
  const draft = (await json(owner, 'POST', '/api/generate', { taskDescription: SECRET })).sessionId;
  const images = [{ mimeType: 'image/png', data: PNG }];
  const { answers } = await json(person, 'POST', '/inbox/answers', {
    sessionId: asked,
    answers: [{ questionId: 'q1', answer: SECRET, images }],
  });
  ids = { asked, draft, imageId: answers[0].images[0].id };
  untouched = await ownersSessions();
});
afterAll(cleanUp);

interface Row {
  role: 'anyone' | 'agent' | 'person';
  /** Set if the request names one of the owner's sessions. */
  namesSession?: true;
  /** For a route with a wildcard. */
  path?: string;
  query?: () => string;
  body?: () => object;
}

const anyone: Row = { role: 'anyone' };
const person: Row = { role: 'person' };
const agent: Row = { role: 'agent' };
const owners = (body?: Row['body']): Row => ({ role: 'agent', namesSession: true, body });

const CHAT = { conversationId: 'chat' };
const asClient = (request: () => object) => () => ({
  request: request(),
  caller: CHAT,
  seconds: 0,
});
const ownersAsClient = (request: () => object) => owners(asClient(request));
const anyAsClient = (request: () => object): Row => ({ role: 'agent', body: asClient(request) });

const ROUTES: Record<string, Row> = {
  'GET /': anyone,
  'GET /health': anyone,
  'GET /openapi.json': anyone,
  'GET /docs': anyone,
  'GET /docs/*': { role: 'anyone', path: '/docs/' },
  'GET /docs/json': anyone,
  'GET /docs/yaml': anyone,
  'GET /docs/static/*': { role: 'anyone', path: '/docs/static/index.css' },
  'GET /docs/static/index.html': anyone,
  'GET /docs/static/swagger-initializer.js': anyone,
  'GET /inbox': anyone,
  'GET /inbox/': anyone,
  'OPTIONS *': { role: 'anyone', path: '/api/sessions' },

  'POST /api/generate': owners(() => ({ ...TASK, sessionId: ids.draft, followUp: true })),
  'POST /api/stream': owners(() => ({ ...TASK, sessionId: ids.draft })),
  'GET /api/stream': { ...owners(), query: () => `?taskDescription=x&sessionId=${ids.draft}` },
  'POST /api/answer': owners(() => ({ sessionId: ids.draft, questionId: 'q1', answer: 'mine' })),
  'POST /api/ask': owners(() => ({ ...ASK, sessionId: ids.asked })),
  'POST /api/wait': owners(() => ({ sessionId: ids.asked, seconds: 0 })),
  'POST /api/withdraw': owners(() => ({ sessionId: ids.asked })),
  'GET /api/context/:sessionId': owners(),
  'GET /api/context/:sessionId/images/:imageId': owners(),
  'GET /api/sessions': agent,
  'GET /api/conversations/:id/events': agent,
  'POST /api/client/generate': ownersAsClient(() => ({ ...TASK, sessionId: ids.draft })),
  'POST /api/client/answer': ownersAsClient(() => ({
    sessionId: ids.draft,
    questionId: 'q1',
    answer: 'mine',
  })),
  'POST /api/client/assume': ownersAsClient(() => ({ sessionId: ids.draft })),
  'POST /api/client/ask': ownersAsClient(() => ({ ...ASK, sessionId: ids.asked })),
  'POST /api/client/wait': ownersAsClient(() => ({ sessionId: ids.asked })),
  'POST /api/client/withdraw': ownersAsClient(() => ({ sessionId: ids.asked })),
  'POST /api/client/context': ownersAsClient(() => ({ sessionId: ids.asked })),
  'POST /api/client/part': ownersAsClient(() => ({ sessionId: ids.asked, part: 'questions' })),
  'POST /api/client/session-id': ownersAsClient(() => ({ start: ids.asked.slice(0, 20) })),
  'POST /api/client/sessions': anyAsClient(() => ({})),
  'POST /api/client/look': anyAsClient(() => ({})),
  'POST /api/client/news': anyAsClient(() => ({})),
  'POST /api/client/events': anyAsClient(() => ({})),
  'POST /api/client/acknowledge': anyAsClient(() => ({})),
  'POST /api/client/connected': anyAsClient(() => ({ isConnected: false })),
  'GET /metrics': agent,
  'GET /mcp': agent,
  'POST /mcp': { role: 'agent', body: () => ({}) },
  'DELETE /mcp': agent,

  'GET /inbox/me': person,
  'GET /inbox/sessions': person,
  'GET /inbox/sessions/:sessionId': person,
  'DELETE /inbox/sessions/:sessionId': person,
  'GET /inbox/sessions/:sessionId/images/:imageId': person,
  'GET /inbox/sessions/:sessionId/decisions': person,
  'GET /inbox/sessions/:sessionId/context': person,
  'GET /inbox/decisions': person,
  'GET /inbox/summaries': person,
  'GET /inbox/session-id': { role: 'person', query: () => `?start=${ids.asked}` },
  'POST /inbox/messages': { role: 'person', body: () => ({ sessionId: ids.asked, text: 'Stop' }) },
  'GET /inbox/away': person,
  'POST /inbox/away': { role: 'person', body: () => ({ away: true }) },
  'GET /inbox/outline': person,
  'GET /inbox/history': person,
  'GET /inbox/events': person,
  'POST /inbox/answers': {
    role: 'person',
    body: () => ({ sessionId: ids.asked, answers: [{ questionId: 'q2', answer: 'now' }] }),
  },
  'POST /inbox/decline': { role: 'person', body: () => ({ sessionId: ids.asked }) },
  'POST /inbox/pause': { role: 'person', body: () => ({ sessionId: ids.asked, paused: true }) },
  'POST /inbox/forget': { role: 'person', body: () => ({ sessionId: ids.asked, id: 'any' }) },
};

/** Each tool's calls that name a session of the owner's. */
const TOOLS: Record<string, () => object[]> = {
  generate_questions: () => [{ ...TASK, sessionId: ids.draft }],
  answer_question: () => [{ sessionId: ids.draft, questionId: 'q1', answer: 'mine' }],
  get_context: () => [
    { sessionId: ids.asked },
    { sessionId: ids.asked, imageId: ids.imageId },
    { sessionId: ids.asked, part: 'questions' },
  ],
  ask_questions: () => [{ ...ASK, sessionId: ids.asked }],
  wait_for_answers: () => [{ sessionId: ids.asked }],
  withdraw_questions: () => [{ sessionId: ids.asked }],
  list_sessions: () => [],
  ask_user: () => [],
  ask_clarification: () => [],
};

function tryRoute(name: string, key: string | undefined) {
  const { path, query, body } = ROUTES[name]!;
  const [method, pattern] = name.split(' ') as [string, string];
  const filled = (path ?? pattern)
    .replace(':sessionId', ids.asked)
    .replace(':imageId', ids.imageId);
  return send(key, method, filled + (query?.() ?? ''), body?.());
}

const routesOf = (role: Row['role']) =>
  Object.keys(ROUTES).filter((name) => ROUTES[name]!.role === role);

test('every route and tool has a row', async () => {
  // The metrics start with each route of the router, also those that OpenAPI leaves out.
  const { text } = await send(KEYS.owner, 'GET', '/metrics');
  const routes = [...text.matchAll(/^askfirst_http_requests_total{method="(.*)",route="(.*?)"/gm)];
  const names = new Set(routes.map(([, method, route]) => `${method} ${route}`));
  expect([...names].sort()).toEqual(Object.keys(ROUTES).sort());
  const tools = await (await connectHttp(url, { key: KEYS.owner })).listTools();
  expect(tools.map(({ name }) => name).sort()).toEqual(Object.keys(TOOLS).sort());
});

test.each(routesOf('anyone'))('%s takes no key, and shows no session', async (name) => {
  const { status, text } = await tryRoute(name, undefined);
  expect(status).toBeLessThan(400);
  expect(text).not.toContain(SECRET);
});

test.each(routesOf('person'))('%s refuses no key, and an agent’s', async (name) => {
  const replies = await Promise.all([undefined, KEYS.owner].map((key) => tryRoute(name, key)));
  expect(replies).toMatchObject([{ status: 401 }, { status: 401 }]);
  expect(await ownersSessions()).toEqual(untouched);
});

test.each(routesOf('agent'))('%s refuses no key, and a person’s', async (name) => {
  const replies = await Promise.all([undefined, KEYS.person].map((key) => tryRoute(name, key)));
  expect(replies).toMatchObject([{ status: 401 }, { status: 401 }]);
  expect(await ownersSessions()).toEqual(untouched);
});

describe.each(['otherName', 'noName'] as const)('the key with %s', (holder) => {
  const key = KEYS[holder];

  test.each(routesOf('agent').filter((name) => ROUTES[name]!.namesSession))(
    'gets 404 from %s',
    async (name) => {
      expect(await tryRoute(name, key)).toEqual({
        status: 404,
        text: expect.not.stringContaining(SECRET),
      });
      expect(await ownersSessions()).toEqual(untouched);
    },
  );

  test.each([
    ['2025', undefined],
    ['2025', 'sse'],
    ['2026', undefined],
  ] as const)('finds no such session by any tool, over MCP %s %s', async (revision, transport) => {
    const client = await connectHttp(url, { key, revision, transport });
    for (const [tool, inputs] of Object.entries(TOOLS)) {
      for (const input of inputs()) {
        expect([tool, await client.call(tool, { ...input })]).toMatchObject([
          tool,
          { isError: true, content: [{ text: expect.stringContaining('not found') }] },
        ]);
      }
    }
    expect(await client.text('list_sessions')).not.toMatch(new RegExp(`${ids.asked}|${ids.draft}`));
    expect(await ownersSessions()).toEqual(untouched);
  });

  test("neither reads nor moves the owner's conversation of the same id", async () => {
    const asOwnChat = (name: string, request: object) =>
      json(key, 'POST', `/api/client/${name}`, { request, caller: CHAT });
    await asOwnChat('acknowledge', { receipt: [{ sessionId: ids.asked, seq: 1 }] });
    expect(await json(key, 'GET', '/api/conversations/chat/events?after=0')).toEqual({
      events: [],
      cursor: 0,
    });
    expect(await asOwnChat('events', { after: 0 })).toEqual({ events: [], cursor: 0 });
    expect((await asOwnChat('news', {})).updates).toEqual([]);
    expect(await ownersSessions()).toEqual(untouched);
  });

  test('lists and counts only its own', async () => {
    const { sessionId } = await json(key, 'POST', '/api/ask', ASK);
    expect(await json(key, 'GET', '/api/sessions')).toMatchObject({
      totalSessions: 1,
      sessions: [{ sessionId }],
    });
    expect((await send(KEYS.owner, 'GET', `/api/context/${sessionId}`)).status).toBe(404);
    expect((await send(KEYS.person, 'GET', `/inbox/sessions/${sessionId}`)).status).toBe(200);
  });
});

test('a key with no right to them cannot connect to the tools', async () => {
  for (const key of ['', KEYS.person]) await expect(connectHttp(url, { key })).rejects.toThrow();
});

// Last, since it changes the sessions. It also shows that each row's request is a good one.
test('another key of the same name gets in wherever the others did not', async () => {
  for (const name of routesOf('agent').filter((one) => ROUTES[one]!.namesSession)) {
    expect([name, await tryRoute(name, KEYS.ownersSecond)]).toMatchObject([name, { status: 200 }]);
  }
  expect(await json(KEYS.ownersSecond, 'GET', '/api/sessions')).toMatchObject({ totalSessions: 2 });
});
