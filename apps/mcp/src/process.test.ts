import { existsSync, readdirSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import {
  cleanUp,
  connectStdio,
  createSandbox,
  readInbox,
  runAskfirst,
  scratchFolder,
  startAskfirst,
  until,
  untilWaiting,
} from '@askfirst/testing';

afterEach(cleanUp);

const HELLO = {
  protocolVersion: '2025-11-25',
  capabilities: {},
  clientInfo: { name: 'raw', version: '1' },
};

function startRaw(sandbox = createSandbox(), args = ['mcp']) {
  const server = startAskfirst(sandbox, ...args);
  const write = (line: string) => server.child.stdin.write(`${line}\n`);
  const send = (id: number, method: string, params?: object) =>
    write(JSON.stringify({ method, params, jsonrpc: '2.0', id }));
  // Parsing every line also shows that only protocol goes to stdout.
  const messages = () =>
    server.output.stdout
      .split('\n')
      .slice(0, -1)
      .map((line) => JSON.parse(line));
  const reply = (id: number | null) => until(() => messages().find((message) => message.id === id));
  send(1, 'initialize', HELLO);
  return { ...server, write, send, reply };
}

describe.each(['2025', '2026'] as const)('a client of %s', (revision) => {
  test('goes from a task to a brief, beside another, without crosstalk', async () => {
    const sandbox = createSandbox();
    const flow = async (taskDescription: string, answer: string) => {
      const agent = await connectStdio({ ...sandbox, cwd: scratchFolder() }, { revision });
      const generated = await agent.call('generate_questions', { taskDescription });
      const { sessionId, questions } = generated.structuredContent as any;
      expect(JSON.parse((generated.content[0] as any).text)).toEqual(generated.structuredContent);
      const progress = `1/${questions.length} questions answered`;
      expect(
        await agent.json('answer_question', { sessionId, questionId: 'q1', answer }),
      ).toMatchObject({
        sessionId,
        questionId: 'q1',
        answer,
        progress,
        message: expect.any(String),
      });
      expect(await agent.json('get_context', { sessionId })).toMatchObject({
        taskDescription,
        responses: { q1: answer },
        progress,
        summary: expect.stringContaining(answer),
      });
      expect(await agent.json('list_sessions')).toMatchObject({
        totalSessions: 1,
        sessions: [{ sessionId }],
      });
    };
    await Promise.all([flow('make me a shop', 'Shoes'), flow('write a CLI', 'Rust')]);
  });

  test('has its first root as the project, unless --project names one', async () => {
    const sandbox = createSandbox();
    const [root, chosen] = [
      scratchFolder({ 'a b/go.mod': 'module a\n' }),
      scratchFolder({ 'named/x': '' }),
    ];
    const roots = [pathToFileURL(join(root, 'a b')).href];
    for (const args of [[], ['--project', join(chosen, 'named')]]) {
      const agent = await connectStdio(sandbox, { revision, roots, args, name: 'editor' });
      await agent.call('ask_questions', { mode: 'later', questions: [{ text: 'Which?' }] });
    }
    expect(await readInbox(sandbox)).toMatchObject([
      { project: 'a b', client: 'editor' },
      { project: 'named', client: 'editor' },
    ]);
  });

  test('follows a change of its roots, also to a plain path', async () => {
    const sandbox = createSandbox();
    const root = scratchFolder({ 'first/go.mod': 'module a\n', 'next 100%/go.mod': 'module b\n' });
    const roots = [pathToFileURL(join(root, 'first')).href];
    const agent = await connectStdio(sandbox, { revision, roots });
    await agent.call('ask_questions', { mode: 'later', questions: [{ text: 'Which?' }] });
    roots[0] = join(root, 'next 100%');
    await agent.tellOfNewRoots?.();
    await agent.call('ask_questions', { mode: 'later', questions: [{ text: 'And here?' }] });
    expect(await readInbox(sandbox)).toMatchObject([
      { project: 'first' },
      { project: 'next 100%' },
    ]);
  });
});

test('starting and listing the tools writes no file and opens no socket', async () => {
  const sandbox = createSandbox();
  const server = startRaw(sandbox);
  server.send(2, 'tools/list');
  expect((await server.reply(2)).result.tools).toHaveLength(9);
  expect([...readdirSync(sandbox.cwd), ...readdirSync(sandbox.env.HOME!)]).toEqual([]);
  const descriptors = `/proc/${server.child.pid}/fd`;
  const opened = existsSync(descriptors)
    ? readdirSync(descriptors).filter((fd) => Number(fd) > 2)
    : [];
  expect(opened.map((fd) => readlinkSync(join(descriptors, fd))).join()).not.toContain('socket');
});

test('it exits when stdin closes, and a pending question stays', async () => {
  const sandbox = createSandbox();
  const server = startRaw(sandbox, ['-t', '0']);
  server.send(2, 'tools/call', { name: 'ask_clarification', arguments: { prompt: 'Which?' } });
  await untilWaiting(sandbox);
  server.child.stdin.end();
  expect((await server.finished).code).toBe(0);
  expect(await readInbox(sandbox)).toMatchObject([{ title: 'Which?', open: ['q1'] }]);
});

test('a broken or overlong message gets an error, and the next one is served', async () => {
  const server = startRaw();
  server.write('{"jsonrpc": nonsense');
  server.send(2, 'tools/call', {
    name: 'generate_questions',
    arguments: { taskDescription: 'a'.repeat(20_000_000) },
  });
  server.write('{"id":3}');
  server.write('\r');
  server.send(5, 'ping', { many: Array(60_000).fill(0) });
  server.send(4, 'ping');
  expect((await server.reply(null)).error.code).toBe(-32700);
  expect((await server.reply(2)).error.message).toContain('8 MB');
  expect((await server.reply(3)).error.code).toBe(-32600);
  expect((await server.reply(5)).error.message).toContain('50,000 JSON values');
  expect((await server.reply(4)).result).toEqual({});
});

test('--tools narrows the list', async () => {
  const agent = await connectStdio(createSandbox(), {
    args: ['--tools', 'ask_user,wait_for_answers'],
  });
  expect((await agent.listTools()).map(({ name }) => name)).toEqual([
    'ask_user',
    'wait_for_answers',
  ]);
});

test.each([
  [['-t', 'soon'], '--timeout'],
  [['mcp', '--surface', 'window'], '--surface'],
  [['mcp', '--tools', 'ask'], 'no tool "ask"'],
  [['mcp', '--project', 'missing'], '--project'],
  [['mcp', '--what'], '--what'],
])('%j is a wrong call', async (args, cause) => {
  expect(await runAskfirst(createSandbox(), ...args)).toEqual({
    code: 2,
    stdout: '',
    stderr: expect.stringMatching(new RegExp(`^askfirst: .*${cause}.*\n$`)),
  });
});

test("the project's .env is not read, and a home that cannot be written is an error result", async () => {
  const sandbox = createSandbox({}, { '.env': 'ASKFIRST_SURFACE=nonsense', file: '' });
  sandbox.env.ASKFIRST_HOME = join(sandbox.cwd, 'file/home');
  expect(await (await connectStdio(sandbox)).call('list_sessions')).toMatchObject({
    isError: true,
    content: [{ text: expect.stringContaining('ASKFIRST_HOME') }],
  });
});
