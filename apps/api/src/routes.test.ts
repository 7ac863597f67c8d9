import { execFileSync } from 'node:child_process';
import {
  AGENT_KEY,
  type Api,
  callWith,
  cleanUp,
  createSandbox,
  INBOX_KEY,
  startApi,
} from '@askfirst/testing';

const TASK = 'make me a website that runs pseudocode';
const TIME = expect.stringMatching(/^\d{4}-\d\d-\d\dT[\d:.]+Z$/);
const AUTHORIZED = { authorization: `Bearer ${AGENT_KEY}` };

let api: Api;
beforeAll(async () => {
  api = await startApi(createSandbox());
});
afterAll(cleanUp);

const generate = async (more = {}) =>
  (await api.agent('/api/generate', { taskDescription: TASK, ...more })).body;

test("the original's requests give the original's fields", async () => {
  expect(await (await fetch(`${api.url}/health`)).json()).toEqual({
    status: 'healthy',
    timestamp: TIME,
  });

  const { sessionId, questions, ...generated } = await generate();
  expect(sessionId).toMatch(/^session_[0-9a-f]{32}$/);
  expect(generated).toMatchObject({
    taskDescription: TASK,
    engine: 'offline',
    warnings: [],
    ready: false,
  });
  expect(questions.map(({ id }: any) => id)).toEqual(['q1', 'q2', 'q3', 'q4', 'q5']);
  expect(questions[0]).toMatchObject({
    text: expect.any(String),
    category: expect.any(String),
    options: expect.any(Array),
  });

  const answer = { sessionId, questionId: 'q1', answer: ' React ' };
  const progress = { answered: 1, total: 5, percentage: 20 };
  expect((await api.agent('/api/answer', answer)).body).toEqual({
    ...answer,
    progress,
    complete: false,
  });

  const times = { createdAt: TIME, lastUpdated: TIME };
  expect((await api.agent(`/api/context/${sessionId}`)).body).toMatchObject({
    sessionId,
    taskDescription: TASK,
    questions,
    responses: { q1: ' React ' },
    answers: [{ source: 'agent' }],
    progress,
    status: 'pending',
    brief: expect.stringContaining('Answered by an agent'),
    ...times,
  });

  const { totalSessions, sessions } = (await api.agent('/api/sessions')).body;
  expect(totalSessions).toBe(sessions.length);
  expect(sessions[0]).toMatchObject({
    sessionId,
    taskDescription: TASK,
    questionsTotal: 5,
    questionsAnswered: 1,
    percentComplete: 20,
    ...times,
  });
});

test('a known sessionId returns that session, and an unknown one makes a new one', async () => {
  const first = await generate({ maxQuestions: 2 });
  expect(first.questions).toHaveLength(2);
  expect(await generate({ sessionId: first.sessionId })).toEqual(first);
  expect((await generate({ sessionId: 'session_mine' })).sessionId).not.toBe('session_mine');
});

test('pages of sessions add up to the whole list', async () => {
  await Promise.all([generate(), generate(), generate()]);
  const paged = [];
  let cursor = '';
  do {
    const { body } = await api.agent(`/api/sessions?limit=2&cursor=${cursor}`);
    paged.push(...body.sessions);
    cursor = body.nextCursor;
  } while (cursor);
  expect(paged).toEqual((await api.agent('/api/sessions')).body.sessions);
});

describe('/api/stream', () => {
  test('gives up its session id to grep and sed', async () => {
    const script = String.raw`curl -sN "$1/api/stream?taskDescription=make%20a%20website" -H "Authorization: Bearer $2" |
      grep -A 1 'event: complete' | grep 'data:' | sed 's/.*"sessionId":"\([^"]*\)".*/\1/'`;
    const sessionId = execFileSync('sh', ['-c', script, 'sh', api.url, AGENT_KEY], {
      encoding: 'utf8',
    }).trim();
    expect((await api.agent(`/api/context/${sessionId}`)).body.taskDescription).toBe(
      'make a website',
    );
  });

  test('takes a long task by POST, and ends', async () => {
    const response = await fetch(`${api.url}/api/stream`, {
      method: 'POST',
      headers: { ...AUTHORIZED, 'content-type': 'application/json' },
      body: JSON.stringify({ taskDescription: `${TASK}. `.repeat(4000), maxQuestions: 2 }),
    });
    const events = [...(await response.text()).matchAll(/^id: \d+\nevent: (\w+)\ndata: (.*)$/gm)];
    expect(events.map(([, name]) => name)).toEqual(['start', 'question', 'question', 'complete']);
    expect(JSON.parse(events[3]![2]!)).toMatchObject({
      questionCount: 2,
      message: 'All questions generated',
      engine: 'offline',
    });
  });

  test('reports a failure as an event', async () => {
    const { sessionId } = await generate();
    await api.agent('/api/withdraw', { sessionId });
    const response = await fetch(
      `${api.url}/api/stream?taskDescription=a&followUp=true&sessionId=${sessionId}`,
      { headers: AUTHORIZED },
    );
    expect(await response.text()).toMatch(
      /event: error\ndata: \{"error":".+","details":".*withdrawn/,
    );
  });

  test('tells a reconnecting EventSource to stop', async () => {
    const response = await fetch(`${api.url}/api/stream?taskDescription=a`, {
      headers: { ...AUTHORIZED, 'last-event-id': '7' },
    });
    expect(response.status).toBe(204);
  });
});

describe('errors', () => {
  const REQUIRED = 'sessionId, questionId, and answer are required';
  const answer = (value: unknown) => ({ sessionId: 'session_x', questionId: 'q1', answer: value });

  test.each([
    ['/api/generate', {}, 400, 'taskDescription is required'],
    ['/api/generate', null, 400, 'taskDescription is required'],
    ['/api/generate', { taskDescription: ' \n' }, 400, 'taskDescription is required'],
    ['/api/generate', { taskDescription: 5 }, 400, 'taskDescription must be of type string'],
    [
      '/api/generate',
      { taskDescription: 'a', maxQuestions: '2' },
      400,
      'maxQuestions must be of type integer',
    ],
    [
      '/api/generate',
      { taskDescription: 'a', maxQuestions: 21 },
      400,
      'maxQuestions is over the limit of 20',
    ],
    [
      '/api/generate',
      { taskDescription: 'a'.repeat(200_001) },
      400,
      'taskDescription is over the limit of 200,000 characters',
    ],
    ['/api/stream', undefined, 400, 'taskDescription query parameter is required'],
    [
      '/api/stream?taskDescription=%20',
      undefined,
      400,
      'taskDescription query parameter is required',
    ],
    ['/api/answer', { sessionId: 'session_x' }, 400, REQUIRED],
    ['/api/answer', answer(''), 400, REQUIRED],
    ['/api/answer', answer('  '), 400, REQUIRED],
    ['/api/answer', answer(['a']), 400, 'answer must be of type string'],
    ['/api/answer', answer('a'), 404, 'Session or question not found'],
    ['/api/context/session_x', undefined, 404, 'Session not found'],
    ['/api/context/a%00b', undefined, 404, 'Session not found'],
    ['/api/sessions?limit=many', undefined, 400, 'limit must be of type integer'],
    ['/api/sessions?cursor=x', undefined, 400, 'cursor must be a nextCursor of this list'],
  ])('%s: %#', async (path, body, status, error) => {
    expect(await api.agent(path, body)).toMatchObject({
      status,
      body: { error, code: expect.any(String) },
    });
  });

  test.each([
    ['application/json', '{"taskDescription": ', 'not valid JSON'],
    ['application/x-www-form-urlencoded', '{"taskDescription": "a"}', 'application/json'],
  ])('a body of %s that cannot be read', async (type, body, message) => {
    const response = await fetch(`${api.url}/api/generate`, {
      method: 'POST',
      headers: { ...AUTHORIZED, 'content-type': type },
      body,
    });
    expect([response.status, ((await response.json()) as any).error]).toEqual([
      400,
      expect.stringContaining(message),
    ]);
  });

  test('a task too long for a URL is sent to POST', async () => {
    const { status, body } = await api.agent(`/api/stream?taskDescription=${'a'.repeat(20_000)}`);
    expect([status, body.error]).toEqual([400, expect.stringContaining('POST')]);
  });

  test.each([
    ['', '/api/sessions'],
    ['wrong', '/api/sessions'],
    [INBOX_KEY, '/api/sessions'],
    [INBOX_KEY, '/mcp'],
    [AGENT_KEY, '/inbox/sessions'],
  ])('the key "%s" does not open %s', async (key, path) => {
    expect(await callWith(api.url, key)(path)).toMatchObject({
      status: 401,
      body: { error: 'Unauthorized' },
    });
  });
});

test('other origins may call /api, without cookies, and nothing else', async () => {
  const preflight = (path: string) =>
    fetch(api.url + path, {
      method: 'OPTIONS',
      headers: {
        origin: 'https://app.example',
        'access-control-request-method': 'POST',
        'access-control-request-headers': 'authorization',
      },
    });
  const { headers } = await preflight('/api/generate');
  expect(headers.get('access-control-allow-origin')).toBe('*');
  expect(headers.get('access-control-allow-headers')).toBe('authorization');
  expect(headers.has('access-control-allow-credentials')).toBe(false);
  for (const path of ['/inbox/answers', '/mcp', '/metrics', '/health']) {
    expect((await preflight(path)).headers.has('access-control-allow-origin')).toBe(false);
  }
  const stream = await fetch(`${api.url}/api/stream?taskDescription=a`, {
    headers: { ...AUTHORIZED, origin: 'https://app.example' },
  });
  expect(stream.headers.get('access-control-allow-origin')).toBe('*');
  await stream.text();
});

test('the OpenAPI document and its page need no key', async () => {
  const { paths } = (await (await fetch(`${api.url}/openapi.json`)).json()) as any;
  expect(Object.keys(paths)).toEqual(
    expect.arrayContaining(['/api/generate', '/api/ask', '/inbox/answers']),
  );
  expect(await (await fetch(`${api.url}/docs`)).text()).toContain('askfirst API');
  expect(
    (await fetch(`${api.url}/docs/static/swagger-ui-bundle.js`, { method: 'HEAD' })).status,
  ).toBe(200);
});
