// What a person can do besides answering once: change an answer, and send a message.
import { join } from 'node:path';
import { cleanUp, createSandbox, runAskfirst, scratchFolder, startApi } from '@askfirst/testing';
import { DEPLOY, later, personAt, PORT, startChat } from './chats.fixture';

afterEach(cleanUp);

describe('a changed answer', () => {
  test('reaches the agent with what it was, and the brief and the decisions follow', async () => {
    const { sandbox, agent, person } = await startChat();
    const { sessionId } = await agent.json('ask_questions', later(PORT));
    await person.answer(sessionId, '8080', { remember: true });
    await agent.json('wait_for_answers', { sessionId });
    expect((await person.answer(sessionId, '9090')).status).toBe(409);
    expect((await person.change(sessionId, '9090')).status).toBe(200);

    const { updates, aboutNews } = await agent.json('list_sessions');
    expect(updates).toMatchObject([{ sessionId, seq: 2, answer: '9090', was: '8080' }]);
    expect(updates[0].repeat).toBeUndefined();
    expect(aboutNews).toContain('correct what you built on it');
    expect((await agent.json('get_context', { sessionId })).summary).toContain(
      'Answered by a person: 9090\n  - Changed from: 8080',
    );
    expect((await runAskfirst(sandbox, 'decisions')).stdout).not.toContain('8080');
    expect((await agent.json('ask_questions', later(PORT))).answers).toMatchObject([
      { answer: '9090', source: 'remembered' },
    ]);
  });

  test('takes the place of a yes that nobody was handed, and is refused after that', async () => {
    const { agent, api, person } = await startChat();
    const chat = { conversationId: 'chat' };
    const { sessionId } = await agent.json('ask_questions', { ...later(DEPLOY), ...chat });
    await person.answer(sessionId, 'yes');
    await person.change(sessionId, 'no');
    expect((await agent.json('list_sessions', chat)).updates).toMatchObject([{ answer: 'no' }]);
    expect((await api.agent('/api/conversations/chat/events?after=0')).body.events).toMatchObject([
      { answer: 'no' },
    ]);

    expect(await person.change(sessionId, 'yes')).toMatchObject({
      status: 409,
      body: { error: expect.stringContaining('Send the agent a message instead') },
    });
    expect((await agent.json('list_sessions', chat)).updates).toBeUndefined();
  });
});

describe('a message', () => {
  test('ends the call and leaves the question open, and the agent can reply', async () => {
    const { agent, person } = await startChat();
    const asking = agent.json('ask_questions', { questions: [PORT] });
    const sessionId = await person.untilAwaited(PORT.text);
    await person.tell(sessionId, ' What do you mean by *port*?\n');
    expect(await asking).toMatchObject({
      status: 'pending',
      answers: [],
      open: ['q1'],
      messages: [{ seq: 1, text: ' What do you mean by *port*?\n' }],
      next: expect.stringContaining('wait again with `reply`'),
    });

    const waiting = agent.json('wait_for_answers', { sessionId, reply: 'The TCP port' });
    await person.untilAwaited(PORT.text);
    expect((await person.read(sessionId)).messages).toMatchObject([
      { isReceived: true },
      { text: 'The TCP port', isReply: true },
    ]);
    await person.answer(sessionId, '8080');
    const { answers, messages } = await waiting;
    expect([answers[0].answer, messages]).toEqual(['8080', undefined]);
    expect(await agent.text('wait_for_answers', { sessionId, reply: 'And more' })).toContain(
      'no unanswered message',
    );
  });

  test("ends a call that waits on another of the chat's sessions, and no other chat's", async () => {
    const { agent, person } = await startChat();
    const { sessionId } = await agent.json('ask_questions', later(PORT));
    const own = agent.json('ask_questions', { questions: [DEPLOY] });
    const other = agent.json('ask_questions', {
      questions: [{ text: 'Name?' }],
      conversationId: 'other',
    });
    await person.untilAwaited(DEPLOY.text);
    const otherId = await person.untilAwaited('Name?');
    await person.tell(sessionId, 'Stop');
    expect(await own).toMatchObject({
      status: 'pending',
      messages: [{ sessionId, text: 'Stop' }],
      aboutNews: expect.stringContaining('approves nothing'),
    });
    await person.answer(otherId, 'Corner');
    const { status, messages } = await other;
    expect([status, messages]).toEqual(['answered', undefined]);
  });

  test('ends the live call, though a call that the client left still waits on its session', async () => {
    const { agent, person } = await startChat({ name: 'gemini-cli-mcp-client', args: ['-t', '0'] });
    const left = agent.json('ask_questions', { questions: [PORT] });
    const sessionId = await person.untilAwaited(PORT.text);
    const live = agent.json('ask_questions', { questions: [DEPLOY] }, { timeout: 30_000 });
    await person.untilAwaited(DEPLOY.text);
    await person.tell(sessionId, 'Stop');
    expect(await live).toMatchObject({ status: 'pending', messages: [{ text: 'Stop' }] });
    await left;
  });

  test('that another caller has read still ends the next wait of its chat', async () => {
    const { agent, api, person } = await startChat({ args: ['-t', '0'] });
    const { sessionId } = await agent.json('ask_questions', later(PORT));
    await person.tell(sessionId, 'Stop');
    await api.agent('/api/wait', { sessionId, seconds: 0 });
    expect(
      await agent.json('ask_questions', { questions: [DEPLOY] }, { timeout: 30_000 }),
    ).toMatchObject({ status: 'pending', messages: [{ text: 'Stop', repeat: true }] });
  });
});

describe('an export', () => {
  const carry = async (from: Parameters<typeof runAskfirst>[0], to: typeof from) => {
    const folder = join(scratchFolder(), 'export');
    expect((await runAskfirst(from, 'export', folder)).code).toBe(0);
    expect((await runAskfirst(to, 'import', folder)).code).toBe(0);
  };

  test('keeps messages, changed answers and what the agent has not had', async () => {
    const { sandbox, agent, person } = await startChat();
    const { sessionId } = await agent.json('ask_questions', later(PORT));
    await person.tell(sessionId, 'Which?');
    await person.answer(sessionId, '8080');
    await agent.json('wait_for_answers', { sessionId, reply: 'TCP' });
    await person.change(sessionId, '9090');
    const elsewhere = { ...createSandbox(), cwd: sandbox.cwd };
    await carry(sandbox, elsewhere);

    const api = await startApi(elsewhere);
    const { answers, replaced, messages, unreceived } = await person.read(sessionId);
    expect([replaced.length, messages.length, unreceived]).toEqual([1, 2, ['q1']]);
    expect(await personAt(api).read(sessionId)).toMatchObject({
      answers,
      replaced,
      messages,
      unreceived,
    });
    expect((await api.agent('/api/wait', { sessionId })).body.answers).toEqual(answers);
  });

  test('that comes back tells the asker, and a yes that was handed out there is a repeat', async () => {
    const { sandbox, agent, person } = await startChat();
    const here = (await agent.json('ask_questions', later(DEPLOY))).sessionId;
    const there = (await agent.json('ask_questions', later(PORT))).sessionId;
    await person.answer(here, 'yes');
    const elsewhere = createSandbox();
    await carry(sandbox, elsewhere);
    const api = await startApi(elsewhere);
    await personAt(api).answer(there, '8080');
    for (const sessionId of [here, there]) {
      await api.agent('/api/wait', { sessionId, conversationId: 'job' });
    }
    await carry(elsewhere, sandbox);

    expect((await agent.json('list_sessions')).updates).toMatchObject([
      { answer: 'yes', repeat: true },
      { answer: '8080', repeat: true },
    ]);
  });
});
