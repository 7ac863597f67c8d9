import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { loadSettings, openRuntime } from '@askfirst/runtime';
import { cleanUp, connectAgent, onCleanUp, scratchFolder, until } from '@askfirst/testing';
import { jest } from '@jest/globals';
import { InMemoryTransport } from '@modelcontextprotocol/server';
import { createMcpServer } from './server';

afterEach(async () => {
  jest.useRealTimers();
  await cleanUp();
});

/** The tools in this process, where the clock can be moved. */
async function connect(host = {}, agentOptions = {}) {
  process.env.ASKFIRST_HOME = join(scratchFolder(), 'home');
  const { agent, person, close } = await openRuntime(loadSettings());
  onCleanUp(close);
  const [near, far] = InMemoryTransport.createLinkedPair();
  const defaults = {
    clients: async () => ({ agent, person }),
    timeoutSeconds: 60,
    surface: 'auto',
    onError: jest.fn(),
  };
  await createMcpServer({ ...defaults, ...host } as any, 'legacy').connect(far);
  const waiting = () => until(async () => (await person.listInbox()).sessions[0]);
  return { person, waiting, agent: await connectAgent(near, agentOptions) };
}

function fakeClock() {
  jest.useFakeTimers({ doNotFake: ['setImmediate', 'nextTick', 'queueMicrotask', 'performance'] });
  return async (seconds: number) => {
    for (let passed = 0; passed < seconds; passed += 1) {
      jest.advanceTimersByTime(1000);
      await sleep(2);
    }
  };
}

test('the nine tools list in 7,000 bytes, with plain schemas and annotations', async () => {
  const tools = await (await connect()).agent.listTools();
  expect(tools).toHaveLength(9);
  expect(Buffer.byteLength(JSON.stringify({ tools }))).toBeLessThanOrEqual(7000);
  expect(JSON.stringify(tools)).not.toMatch(/"(\$ref|\$defs|anyOf|oneOf|allOf|~\w+)"/);
  const walk = (schema: any) => {
    expect(typeof schema.type).toBe('string');
    if (schema.type === 'array') walk(schema.items);
    Object.values(schema.properties ?? {}).forEach(walk);
  };
  for (const { inputSchema, annotations } of tools) {
    walk(inputSchema);
    expect(annotations).toMatchObject({ readOnlyHint: expect.any(Boolean), openWorldHint: false });
  }
});

test('progress keeps a call with no limit alive, and stops with it', async () => {
  const { agent, person, waiting } = await connect({ timeoutSeconds: 0 });
  const advance = fakeClock();
  const reported: number[] = [];
  const options = {
    timeout: 15_000,
    resetTimeoutOnProgress: true,
    onprogress: ({ progress }: any) => reported.push(progress),
  };
  const result = agent.json('ask_clarification', { prompt: 'Which?' }, options);
  const { sessionId } = await waiting();
  await advance(40);
  await person.answer({ sessionId, answers: [{ questionId: 'q1', answer: 'This' }] });
  expect((await result).answer).toBe('This');
  expect(jest.getTimerCount()).toBe(0);
  expect(reported).toEqual([10, 20, 30, 40]);
});

test("a form outlasts the SDK's 60 seconds", async () => {
  const onForm = () =>
    new Promise((resolve) =>
      setTimeout(resolve, 61_000, { action: 'accept', content: { answer: 'Late' } }),
    );
  const { agent, waiting } = await connect({ timeoutSeconds: 600 }, { onForm });
  const advance = fakeClock();
  const result = agent.json('ask_clarification', { prompt: 'Which?' }, { timeout: 700_000 });
  await waiting();
  await advance(63);
  expect(await result).toMatchObject({ status: 'answered', answer: 'Late' });
});

test("by default a call returns pending a second before the client's 60", async () => {
  const { agent, waiting } = await connect();
  const advance = fakeClock();
  const result = agent.json('ask_clarification', { prompt: 'Which?' });
  await waiting();
  await advance(59);
  expect(await result).toMatchObject({ status: 'pending', answer: '', source: null });
});

test.each([
  ['ask_user', 'auto', true, ['popup']],
  ['ask_user', 'auto', false, ['popup', 'form']],
  ['ask_clarification', 'auto', true, ['form', 'popup']],
  ['ask_clarification', 'popup', false, ['popup']],
  ['ask_user', 'form', true, ['form']],
  ['ask_user', 'inbox', true, []],
])(
  '%s under %s, where a pop-up can open (%s), tries %j',
  async (tool, surface, canPopUp, expected) => {
    const tried: string[] = [];
    const popUp = async () => tried.push('popup') && canPopUp;
    const onForm = () => tried.push('form') && { action: 'decline' };
    const { agent } = await connect({ surface, popUp, timeoutSeconds: 0.3 }, { onForm });
    await agent.call(tool, { prompt: 'Which?', projectName: 'shop', message: 'Which?' });
    await until(() => tried.length >= expected.length);
    expect(tried).toEqual(expected);
  },
);

describe('arguments', () => {
  const later = (questions: unknown) => ({ mode: 'later', questions });

  test('arrays may be JSON strings, options plain strings, and unused fields null', async () => {
    const { agent, person } = await connect();
    const long = `${'x'.repeat(76)} (Recommended)`;
    await agent.call(
      'ask_questions',
      later([{ text: 'a', options: '["npm","pnpm"]', details: null }]),
    );
    await agent.call(
      'ask_questions',
      later(JSON.stringify([{ text: 'b', options: [long, { label: 'y' }] }])),
    );
    expect((await person.listInbox()).sessions.map(({ questions }) => questions[0])).toMatchObject([
      { kind: 'single', options: ['npm', 'pnpm'] },
      { kind: 'single', options: [long, 'y'] },
    ]);
  });

  test.each([
    ['ask_questions', later('[{"text":'), 'questions must be an array such as [{"text"'],
    ['ask_questions', later([{ text: 'a', options: '[npm' }]), 'options must be an array such as'],
    ['ask_questions', later([{ text: ' ' }]), 'questions[0].text must not be blank'],
    ['ask_questions', later([{ text: 'a', kind: 'confirm', options: ['Red'] }]), 'Use kind single'],
    ['ask_clarification', { prompt: 'a', choices: 5 }, 'choices must be of type array'],
    ['ask_user', { projectName: 'p' }, 'message is required'],
    ['generate_questions', { taskDescription: 'a'.repeat(200_001) }, 'limit of 200,000 characters'],
    ['get_context', { sessionId: 'session_x' }, 'Session not found'],
  ])('%s says what to change: %#', async (tool, input, message) => {
    const result = await (await connect()).agent.call(tool, input);
    expect(result).toMatchObject({
      isError: true,
      content: [{ text: expect.stringContaining(message) }],
    });
  });
});

describe('images', () => {
  const png = (bytes: number) => ({
    mimeType: 'image/png' as const,
    data: Buffer.concat([Buffer.from('89504e47', 'hex'), Buffer.alloc(bytes)]).toString('base64'),
  });

  async function answerWith(images: any[]) {
    const { agent, person, waiting } = await connect();
    const result = agent.call('ask_clarification', { prompt: 'Where?' });
    const { sessionId } = await waiting();
    await person.answer({
      sessionId,
      answers: [{ questionId: 'q1', answer: 'Here', images }],
    });
    return result;
  }

  test('follow as blocks, with no structured content to hide them', async () => {
    const result = await answerWith([png(8)]);
    expect(result.content).toMatchObject([{ type: 'text' }, { type: 'image', ...png(8) }]);
    expect(result.structuredContent).toBeUndefined();
  });

  test('that would make a client close the connection are named instead', async () => {
    const { content } = await answerWith([png(5_000_000), png(5_000_001)]);
    expect(content.map(({ type }) => type)).toEqual(['text', 'image', 'text']);
  });
});
