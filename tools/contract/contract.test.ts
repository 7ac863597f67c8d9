// What AgentClient and PersonClient promise, wherever the inbox is.
import { randomUUID } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { allPages, threadOf } from '@askfirst/protocol';
import { cleanUp, scratchFolder, until } from '@askfirst/testing';
import { BACKENDS } from './backends.fixture';

const AT_ONCE = { until: 0 };
const PNG = {
  mimeType: 'image/png',
  data: Buffer.from('89504e470d0a1a0a', 'hex').toString('base64'),
};
const ODD_TEXT = ' a\r\n\0\ud800 <b>data: é 日本\u2028 ';
const question = (text: string, more = {}) => ({ questions: [{ text, ...more }] });
const PORT = question('Which port?');
const DEPLOY = question('Deploy?', { kind: 'confirm' });
const DATABASE = question('Which database?', {
  topic: 'database',
  options: [{ label: 'SQLite' }, { label: 'PostgreSQL' }],
  recommended: 'SQLite',
});
const newChat = (more = {}) => ({ conversationId: randomUUID(), waitsBy: 'tool', ...more });
const newProject = () =>
  scratchFolder({
    '.git/HEAD': 'ref: refs/heads/trunk\n',
    'package.json': '{"dependencies":{"react":"19"}}',
  });

describe.each(Object.keys(BACKENDS))('over %s', (backend) => {
  let agent: any;
  let person: any;
  beforeAll(async () => ({ agent, person } = await BACKENDS[backend]!()));
  afterAll(cleanUp);

  const asked = async (request: object, caller = {}) =>
    (await agent.ask(request, caller, AT_ONCE)).sessionId;
  const answer = (sessionId: string, value: unknown, more = {}) =>
    person.answer({ sessionId, answers: [{ questionId: 'q1', answer: value, ...more }] });
  const collect = (sessionId: string, caller = {}) => agent.wait({ sessionId }, caller, AT_ONCE);
  async function news(caller: object, acknowledgement = {}) {
    const taken = await agent.takeNews({}, caller);
    await agent.acknowledge({ receipt: taken.receipt, ...acknowledgement }, caller);
    return taken;
  }
  async function waiting(start: (options: object) => Promise<any>, options = {}) {
    let sessionId = '';
    const outcome = start({ ...options, onWaiting: (id: string) => (sessionId = id) });
    outcome.catch(() => undefined);
    return { sessionId: await until(() => sessionId), outcome };
  }
  const asking = (request: object, caller = {}, options = {}) =>
    waiting((all) => agent.ask(request, caller, all), options);

  test('a waiting call gets exactly what was answered, with its note and image', async () => {
    const { sessionId, outcome } = await asking(question(ODD_TEXT));
    expect(await person.read(sessionId)).toMatchObject({ title: ODD_TEXT, waiting: {} });
    await answer(sessionId, ODD_TEXT, { note: ODD_TEXT, images: [PNG] });
    const { status, answers } = await outcome;
    expect([status, answers]).toMatchObject([
      'answered',
      [{ answer: ODD_TEXT, note: ODD_TEXT, source: 'person' }],
    ]);
    expect(answers[0].repeat).toBeUndefined();
    for (const client of [agent, person]) {
      expect(await client.readImage(sessionId, answers[0].images[0].id)).toMatchObject(PNG);
    }
    expect((await person.read(sessionId)).collected).toBe(true);
  });

  test('a limit, a release and a cancellation each end the call and leave the question open', async () => {
    const [release, cancel] = [new AbortController(), new AbortController()];
    const calls = [
      await asking(PORT, {}, { until: Date.now() + 300 }),
      await asking(PORT, {}, { release: release.signal }),
      await asking(PORT, {}, { signal: cancel.signal }),
    ];
    release.abort();
    cancel.abort(new Error('left'));
    const pending = {
      status: 'fulfilled',
      value: { status: 'pending', open: ['q1'], answers: [] },
    };
    expect(await Promise.allSettled(calls.map(({ outcome }) => outcome))).toMatchObject([
      pending,
      pending,
      { reason: { message: 'left' } },
    ]);
    for (const { sessionId } of calls) {
      await until(async () => !(await person.read(sessionId)).waiting);
      expect((await person.read(sessionId)).open).toEqual(['q1']);
    }
  });

  test('a pause holds a short call', async () => {
    const { sessionId, outcome } = await asking(PORT, {}, { until: Date.now() + 2000 });
    const { waiting } = await person.pause({ sessionId, paused: true });
    await until(() => Date.now() > Date.parse(waiting.until) + 200);
    await answer(sessionId, '3000');
    expect((await outcome).status).toBe('answered');
  });

  test('refusals have their codes', async () => {
    const sessionId = await asked(PORT);
    await answer(sessionId, 'first');
    const failures = [
      [
        () => answer(sessionId, 'second'),
        { code: 'already_answered', answers: [{ answer: 'first' }] },
      ],
      [() => person.decline({ sessionId }), { code: 'session_closed' }],
      [() => agent.ask(question(' ')), { code: 'invalid_input' }],
      [
        async () => agent.answer({ sessionId: await asked(PORT), questionId: 'q1', answer: 'x' }),
        { code: 'person_only' },
      ],
      [() => person.tell({ sessionId, text: ' ' }), { code: 'invalid_input' }],
      [() => agent.wait({ sessionId, reply: 'Unasked' }), { code: 'invalid_input' }],
      ...['missing', '..', ''].flatMap((id) =>
        [
          () => person.read(id),
          () => person.delete(id),
          () => collect(id),
          () => agent.readContext(id),
          () => agent.readImage(sessionId, id),
        ].map((call) => [call, { code: 'not_found' }]),
      ),
    ] as any[];
    for (const [call, error] of failures) await expect(call()).rejects.toMatchObject(error);
  });

  test('two chats that ask the same each get their own answer', async () => {
    const [one, other] = [newChat(), newChat()];
    const ids = [await asked(DEPLOY, one), await asked(DEPLOY, other)];
    await answer(ids[0], 'yes');
    expect(await agent.ask(DEPLOY, other, AT_ONCE)).toMatchObject({
      sessionId: ids[1],
      answers: [],
    });
    expect((await news(other)).updates).toEqual([]);
    expect((await news(one)).updates).toMatchObject([{ sessionId: ids[0], seq: 1, answer: 'yes' }]);
  });

  test('two calls at once are two questions, and a later repeat joins until the answer is spent', async () => {
    const chat = newChat();
    const release = new AbortController();
    const calls = await Promise.all(
      [1, 2].map(() => asking(DEPLOY, chat, { release: release.signal })),
    );
    expect(calls[0]!.sessionId).not.toBe(calls[1]!.sessionId);
    release.abort();
    await Promise.all(calls.map(({ outcome }) => outcome));
    await agent.withdraw({ sessionId: calls[1]!.sessionId }, chat);
    const { sessionId } = calls[0]!;
    await until(async () => !(await person.read(sessionId)).waiting);
    await answer(sessionId, 'yes');
    expect(await agent.ask(DEPLOY, chat, AT_ONCE)).toMatchObject({ sessionId, status: 'answered' });
    expect(await agent.ask(DEPLOY, chat, AT_ONCE)).toMatchObject({
      status: 'pending',
      answers: [],
    });
  });

  test('a repeat joins from a connection that has closed, but takes no approval from it', async () => {
    const same = { isConnection: true, client: randomUUID() };
    const gone = newChat(same);
    const [port, deploy] = [await asked(PORT, gone), await asked(DEPLOY, gone)];
    await Promise.all([answer(port, '3000'), answer(deploy, 'yes')]);
    expect(await asked(PORT, newChat(same))).not.toBe(port);
    await agent.setConnected(false, gone);
    expect(await asked(PORT, newChat(same))).toBe(port);
    expect(await asked(DEPLOY, newChat(same))).not.toBe(deploy);
  });

  test('an event comes again under its number until it is acknowledged', async () => {
    const chat = newChat();
    await answer(await asked(PORT, chat), '3000');
    const [first] = (await agent.takeNews({}, chat)).updates;
    expect(first.repeat).toBeUndefined();
    expect((await news(chat)).updates).toEqual([{ ...first, repeat: true }]);
    expect((await news(chat)).updates).toEqual([]);
  });

  test('a client that drops results gets an event once more', async () => {
    const chat = newChat();
    await answer(await asked(PORT, chat), '3000');
    const counts = [];
    for (let call = 0; call < 3; call += 1) {
      counts.push((await news(chat, { mayBeDropped: true, wasBrief: true })).updates.length);
    }
    expect(counts).toEqual([1, 1, 0]);
  });

  test("another caller's wait spends an answer, and the asker is still told", async () => {
    const chat = newChat();
    const sessionId = await asked(DEPLOY, chat);
    await answer(sessionId, 'yes');
    const read = await collect(sessionId, newChat());
    expect([read.answers[0].repeat, read.receipt]).toEqual([undefined, undefined]);
    expect(await asked(DEPLOY, chat)).not.toBe(sessionId);
    expect((await news(chat)).updates).toMatchObject([{ sessionId, repeat: true }]);
  });

  test('attempts with one idempotency key make one question', async () => {
    const request = { ...DEPLOY, idempotencyKey: randomUUID() };
    const ids = await Promise.all([1, 2, 3].map(() => asked(request)));
    expect(new Set(ids).size).toBe(1);
    await expect(asked({ ...request, ...PORT })).rejects.toMatchObject({ code: 'invalid_input' });
  });

  test('a changed answer says what it was, and the earlier one no longer goes out', async () => {
    const chat = newChat();
    const sessionId = await asked(PORT, chat);
    await answer(sessionId, '3000');
    await news(chat);
    await answer(sessionId, '4000', { replace: true });
    const changed = await answer(sessionId, '5000', { replace: true });
    expect(threadOf(changed)).toMatchObject([
      { answer: { answer: '3000' }, isReplaced: true, isReceived: true },
      { answer: { answer: '4000' }, isReplaced: true, isReceived: false },
      { answer: { answer: '5000' }, isReplaced: false, isReceived: false },
    ]);
    expect((await news(chat)).updates).toMatchObject([{ seq: 3, answer: '5000', was: '3000' }]);
    expect((await person.readContext(sessionId)).brief).toContain('5000\n  - Changed from: 3000');
  });

  test('an approval can be changed only until it is handed out', async () => {
    const sessionId = await asked(DEPLOY);
    await answer(sessionId, 'yes');
    await person.readContext(sessionId);
    await answer(sessionId, 'no', { replace: true });
    expect((await collect(sessionId)).answers).toMatchObject([{ answer: 'no' }]);
    expect((await person.read(sessionId)).changeable).toEqual([]);
    await expect(answer(sessionId, 'yes', { replace: true })).rejects.toMatchObject({
      code: 'already_answered',
    });
  });

  test('asking back ends the call, leaves the question open, and gets a reply', async () => {
    const chat = newChat();
    const { sessionId, outcome } = await asking(DEPLOY, chat);
    await person.tell({ sessionId, text: 'Where to?', id: 'once' });
    await person.tell({ sessionId, text: 'Where to?', id: 'once' });
    const { receipt, ...first } = await outcome;
    expect(first).toMatchObject({
      status: 'pending',
      answers: [],
      messages: [{ seq: 1, text: 'Where to?' }],
    });
    await agent.acknowledge({ receipt }, chat);

    const again = await waiting((options) =>
      agent.wait({ sessionId, reply: 'Staging' }, chat, options),
    );
    expect(threadOf(await person.read(sessionId))).toMatchObject([
      { kind: 'message', text: 'Where to?', isReceived: true },
      { kind: 'reply', text: 'Staging' },
    ]);
    await answer(sessionId, 'yes');
    const last = await again.outcome;
    expect([last.status, last.messages]).toEqual(['answered', undefined]);
  });

  test('a message on a finished session ends the call that waits on another', async () => {
    const chat = newChat();
    const finished = await asked(PORT, chat);
    await answer(finished, '3000');
    await news(chat);
    const { outcome } = await asking(DEPLOY, chat);
    await person.tell({ sessionId: finished, text: 'Stop' });
    expect((await outcome).status).toBe('pending');
    expect((await news(chat)).messages).toMatchObject([{ sessionId: finished, text: 'Stop' }]);
  });

  test('a declined assumption is an update, and no longer advised', async () => {
    const chat = newChat();
    const { sessionId } = await agent.ask({ ...DATABASE, mode: 'assume' }, chat);
    await person.decline({ sessionId, reason: 'None' });
    expect((await news(chat)).updates).toMatchObject([
      { answer: null, declined: true, reason: 'None', was: 'SQLite' },
    ]);
    expect((await collect(sessionId, chat)).next).not.toContain('may go on');
  });

  test('the log gives events in order, waits for the next, and `after` acknowledges', async () => {
    const chat = newChat();
    const [first, second] = [await asked(PORT, chat), await asked(DEPLOY, chat)];
    await person.tell({ sessionId: second, text: 'Soon' });
    await answer(first, '3000');
    const page = await agent.readEvents({}, chat);
    expect(page).toMatchObject({
      cursor: 2,
      events: [
        { kind: 'message', seq: 1 },
        { kind: 'answer', seq: 2 },
      ],
    });

    const next = agent.readEvents({ after: page.cursor, seconds: 60 }, chat);
    await person.decline({ sessionId: second });
    expect(await next).toMatchObject({ cursor: 3, events: [{ kind: 'decline', seq: 3 }] });
    expect((await agent.readEvents({}, chat)).events).toMatchObject([{ seq: 3, repeat: true }]);
    expect(await agent.readEvents({ after: 99, seconds: 0.05 }, chat)).toEqual({
      events: [],
      cursor: 3,
    });
    expect((await agent.readEvents({}, chat)).events).toEqual([]);
  });

  test('an answer with no room is named, and is spent by reading its part', async () => {
    const chat = newChat({ roomBytes: 1000 });
    const sessionId = await asked(PORT, chat);
    await answer(sessionId, 'x'.repeat(2000));
    expect(await collect(sessionId, chat)).toMatchObject({ answers: [], omitted: ['q1'] });
    expect((await news(chat)).tooLarge).toEqual([{ sessionId, questionId: 'q1' }]);
    const { text, receipt } = await agent.readPart({ sessionId, part: 'answers/q1' }, chat);
    expect([JSON.parse(text).answer.length, receipt]).toEqual([2000, [{ sessionId, seq: 1 }]]);
  });

  test("a round uses the repository's facts, and its draft can be answered, assumed and put to the person", async () => {
    const caller = { projectDir: newProject() };
    const events = [];
    for await (const event of agent.streamQuestions({ taskDescription: 'make me a shop' }, caller))
      events.push(event);
    const { sessionId, questions, known } = events.pop().result;
    expect(events.map(({ question }) => question)).toEqual(questions);
    expect(JSON.stringify(known)).toContain('React');
    expect(await agent.generate({ taskDescription: 'x', sessionId })).toMatchObject({ questions });

    await agent.answer({ sessionId, questionId: 'q1', answer: 'mine' });
    await agent.assume(sessionId);
    expect((await agent.readContext(sessionId)).answers[0]).toMatchObject({ source: 'agent' });
    expect((await person.read(sessionId)).putToPerson).toBe(false);
    await collect(sessionId);
    expect(await person.read(sessionId)).toMatchObject({ putToPerson: true, branch: 'trunk' });
    expect(await agent.listSessions({}, caller)).toMatchObject({
      totalSessions: 1,
      sessions: [{ sessionId }],
    });
  });

  test('a decision is kept in the repository, answers next time, and follows a change', async () => {
    const projectDir = newProject();
    const file = join(projectDir, '.askfirst/decisions.yaml');
    const chat = newChat({ projectDir });
    const sessionId = await asked(DATABASE, chat);
    expect((await answer(sessionId, 'PostgreSQL', { remember: true })).warnings).toEqual([]);
    expect((await news(chat)).updates).toMatchObject([{ remember: true }]);
    expect((await agent.ask(DATABASE, { projectDir })).answers).toMatchObject([
      { answer: 'PostgreSQL', source: 'remembered' },
    ]);

    await answer(sessionId, 'SQLite', { replace: true });
    await news(chat);
    expect(readFileSync(file, 'utf8')).toMatch(/answer: SQLite/);
    expect(readFileSync(file, 'utf8')).not.toContain('PostgreSQL');
    await answer(sessionId, 'PostgreSQL', { replace: true, remember: false });
    await news(chat);
    expect(existsSync(file) ? readFileSync(file, 'utf8') : '').not.toMatch(/SQLite|PostgreSQL/);
  });

  test('a decision that is sent along never answers an approval', async () => {
    const decisions = [{ question: 'Deploy?', answer: 'yes' }];
    for (const request of [DEPLOY, question('Deploy?')]) {
      expect(await agent.ask({ ...request, decisions }, {}, AT_ONCE)).toMatchObject({
        status: 'pending',
        answers: [],
      });
    }
  });

  test('a session moves from the inbox to the history and out, and a watcher hears of it', async () => {
    const heard: unknown[] = [];
    const stop = person.watch((changed: unknown) => heard.push(changed));
    await until(() => heard.length > 0);
    const sessionId = await asked(PORT);
    const holds = async (list: string) =>
      (await allPages<any>((cursor) => person[list]({ cursor, limit: 7 }))).some(
        (one) => one.sessionId === sessionId,
      );
    const places = () =>
      Promise.all(['listInbox', 'outlineInbox', 'listHistory', 'listSessions'].map(holds));
    expect(await places()).toEqual([true, true, false, true]);
    for (const client of [agent, person]) {
      expect(await client.findSessionId(sessionId.slice(8, 20))).toBe(sessionId);
      await expect(client.findSessionId('session_')).rejects.toThrow('More than one');
    }
    expect(await agent.withdraw({ sessionId })).toMatchObject({ status: 'withdrawn' });
    expect(await places()).toEqual([false, false, true, true]);
    expect(await person.listDecisions(sessionId)).toEqual({ decisions: [], warnings: [] });
    await expect(person.forget({ sessionId, id: 'none' })).rejects.toMatchObject({
      code: 'not_found',
    });
    await person.delete(sessionId);
    expect(await places()).toEqual([false, false, false, false]);
    await until(() => heard.includes(sessionId));
    stop();
  });
});
