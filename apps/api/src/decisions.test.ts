// Remember, for agents that ask over REST or /mcp and so have no folder.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  AGENT_KEY,
  type Api,
  cleanUp,
  connectHttp,
  createSandbox,
  INBOX_KEY,
  runAskfirst,
  startApi,
  until,
} from '@askfirst/testing';
import { afterAll, afterEach, describe, expect, test } from '@jest/globals';
import { answer, bothDatabases, bytesIn, fileOf, withSettings } from './databases.fixture';

const REMEMBER = { remember: true };
const PORT = { text: 'Which port?', topic: 'port' };
const TASK = { taskDescription: 'make me a booking site' };

const ask = async (api: Api, question: object = PORT, more: object = {}) =>
  (await api.agent('/api/ask', { project: 'shop', questions: [question], ...more })).body;

async function decide(api: Api, text: string, question: object = PORT, more: object = {}) {
  const { sessionId } = await ask(api, question, more);
  return (await answer(api, sessionId, text, REMEMBER)).body;
}

const stored = async (api: Api) => (await api.person('/inbox/decisions')).body.decisions;

const deleteSession = ({ url }: Api, sessionId: string) =>
  fetch(`${url}/inbox/sessions/${sessionId}`, {
    method: 'DELETE',
    headers: { authorization: `Bearer ${INBOX_KEY}` },
  });

afterEach(cleanUp);

describe.each(bothDatabases(afterAll))('on %s', (_name, createDatabase) => {
  const start = async () => startApi((await createDatabase()).sandbox);

  test('an answer is remembered by topic, or by wording and details, and can be changed', async () => {
    const api = await start();
    const region = { text: 'Which region?', details: 'For the cache' };
    const { sessionId, remembered } = await decide(api, '3000');
    const { sessionId: regionId } = await decide(api, '東京\u0000', region);
    expect(remembered).toEqual(['q1']);
    expect(await ask(api, { text: 'Where do we listen?', topic: 'Port' })).toMatchObject({
      status: 'answered',
      answers: [{ answer: '3000', source: 'remembered' }],
    });
    expect((await ask(api, { ...region, text: 'which region' })).answers).toMatchObject([
      { answer: '東京\u0000' },
    ]);
    expect((await ask(api, { ...region, details: 'For backups' })).answers).toEqual([]);
    expect((await ask(api, { ...PORT, kind: 'confirm' })).answers).toEqual([]);

    await answer(api, sessionId, '8080', { replace: true });
    await answer(api, regionId, 'Oslo', { replace: true, remember: false });
    expect(await stored(api)).toMatchObject([{ project: 'shop', answer: '8080' }]);
    expect((await ask(api, region)).answers).toEqual([]);
  });

  test('no approval or credential is kept, and nothing for a call that names no project', async () => {
    const api = await start();
    for (const refused of [
      await decide(api, 'go ahead', { text: 'What about the old table?' }),
      await decide(api, 'hunter22', { text: 'What is the admin password?' }),
      await decide(api, '3000', PORT, { project: undefined }),
      await decide(api, '3000', PORT, { project: ' ' }),
    ]) {
      expect(refused).toMatchObject({
        status: 'answered',
        warnings: [expect.stringContaining('not remembered')],
      });
    }
    expect(await stored(api)).toEqual([]);
  });

  test("only keys of the same name, in the same project, get a project's decisions", async () => {
    const [ci, second, bot, unnamed] = ['a', 'b', 'c', 'd'].map((letter) => letter.repeat(24));
    const MCP_API_KEY = `ci:${ci},ci:${second},bot:${bot},${unnamed}`;
    const api = await startApi(withSettings((await createDatabase()).sandbox, { MCP_API_KEY }));
    const askAs = async (key: string, project?: string) =>
      (await connectHttp(api.url, { key })).json('ask_questions', {
        project,
        mode: 'later',
        questions: [PORT],
      });
    await answer(api, (await askAs(ci, 'shop')).sessionId, '3000', REMEMBER);
    expect((await askAs(second, 'shop')).answers).toMatchObject([{ answer: '3000' }]);
    for (const [key, project] of [[bot, 'shop'], [unnamed, 'shop'], [ci, 'blog'], [ci]]) {
      expect((await askAs(key, project)).answers).toEqual([]);
      const agent = await connectHttp(api.url, { key });
      const round = await agent.text('generate_questions', { taskDescription: 'a port', project });
      expect(round).not.toContain('"3000"');
    }
    expect(await stored(api)).toMatchObject([{ project: 'shop', askedBy: 'ci' }]);
  });

  test('a round skips what is decided and tells of it, over REST, a stream and /mcp', async () => {
    const api = await start();
    const order = { ...TASK, project: 'shop' };
    const { sessionId, questions } = (await api.agent('/api/generate', order)).body;
    await answer(api, sessionId, 'In my own words', REMEMBER);
    const overMcp = await (await connectHttp(api.url)).json('generate_questions', order);
    for (const round of [(await api.agent('/api/generate', order)).body, overMcp]) {
      expect(round.questions.map(({ topic }) => topic)).not.toContain(questions[0].topic);
      expect(round.known).toContainEqual({
        topic: questions[0].topic,
        value: 'In my own words',
        evidence: expect.stringMatching(/^remembered answer: \d{4}/),
      });
    }
    expect(overMcp.decisions).toMatchObject([{ answer: 'In my own words' }]);
    const stream = await fetch(`${api.url}/api/stream?${new URLSearchParams(order)}`, {
      headers: { authorization: `Bearer ${AGENT_KEY}` },
    });
    expect(await stream.text()).toContain('In my own words');

    await answer(api, sessionId, 'Other words', { replace: true });
    const followUp = { ...TASK, sessionId: overMcp.sessionId, followUp: true };
    expect((await api.agent('/api/generate', followUp)).body.known).toMatchObject([
      { value: 'Other words' },
    ]);
  });

  test('a session keeps its project for later questions, or takes the first that is named', async () => {
    const api = await start();
    await decide(api, '3000');
    const draft = async (project?: string) =>
      (await api.agent('/api/generate', { ...TASK, project })).body.sessionId;
    for (const more of [
      { sessionId: await draft('shop'), project: undefined },
      { sessionId: await draft() },
    ]) {
      expect((await ask(api, PORT, more)).answers).toMatchObject([{ answer: '3000' }]);
      expect((await api.person(`/inbox/sessions/${more.sessionId}`)).body.project).toBe('shop');
    }
    expect((await ask(api, PORT, { sessionId: await draft('blog') })).error).toContain(
      'another project',
    );
  });

  test('replicas lose no decision, and an agent that is woken finds its own', async () => {
    const { sandbox } = await createDatabase();
    const apis = [await startApi(sandbox), await startApi(sandbox)];
    await Promise.all(
      Array.from({ length: 12 }, async (_, index) => {
        const [here, there] = [apis[index % 2], apis[(index + 1) % 2]];
        const question = { text: `Which port for service ${index}?` };
        const { sessionId } = await ask(here, question);
        const again = here.agent('/api/wait', { sessionId }).then(() => ask(here, question));
        await until(async () => (await there.person(`/inbox/sessions/${sessionId}`)).body.waiting);
        await answer(there, sessionId, `${index}`, REMEMBER);
        expect((await again).answers).toMatchObject([{ answer: `${index}`, source: 'remembered' }]);
      }),
    );
    expect(await stored(apis[0])).toHaveLength(12);

    const { sessionId } = await decide(apis[0], '3000');
    await Promise.all(
      Array.from({ length: 10 }, (_, index) =>
        answer(apis[index % 2], sessionId, `400${index}`, { replace: true }),
      ),
    );
    const [last] = (await apis[0].person(`/inbox/sessions/${sessionId}`)).body.answers;
    expect((await ask(apis[1])).answers).toMatchObject([{ answer: last.answer }]);
  });

  test('decisions outlast their session, go through an export, and can be forgotten', async () => {
    const [from, to] = [(await createDatabase()).sandbox, (await createDatabase()).sandbox];
    const [api, other] = [await startApi(from), await startApi(to)];
    await deleteSession(api, (await decide(api, '3000')).sessionId);
    await deleteSession(api, (await decide(api, 'Oslo', { text: 'Which region?' })).sessionId);
    const folder = join(from.cwd, 'copy');
    expect((await runAskfirst(from, 'export', folder)).stdout).toContain('and 2 decisions');
    await decide(other, '8080');
    const { stdout, stderr } = await runAskfirst(to, 'import', folder);
    expect(stdout).toContain('and 1 decision ');
    expect(stderr).toContain('differs from the store on port');
    expect(await stored(other)).toMatchObject([{ answer: '8080' }, { answer: 'Oslo' }]);

    const [, { id }] = await stored(api);
    expect((await api.person('/inbox/forget', { id })).body.decisions).toHaveLength(1);
    expect((await api.person('/inbox/forget', { id })).status).toBe(404);
    expect((await ask(api)).answers).toEqual([]);
  });
});

test('the tools of /mcp take a project, and still list in 7,000 bytes', async () => {
  const api = await startApi(createSandbox());
  const agent = await connectHttp(api.url, { revision: '2026' });
  const tools = await agent.listTools();
  expect(Buffer.byteLength(JSON.stringify({ tools }))).toBeLessThanOrEqual(7000);
  await decide(api, '3000');
  expect(
    await agent.json('ask_clarification', { prompt: PORT.text, project: 'shop' }),
  ).toMatchObject({ answer: '3000', source: 'remembered' });
});

test('an answer counts even where its decision would make the project too large', async () => {
  const api = await startApi(createSandbox());
  const long = 'long words '.repeat(90_000);
  const warnings = [];
  for (const index of [1, 2, 3, 4, 5]) {
    const reply = await decide(api, long, { text: `Which text for page ${index}?` });
    expect(reply.status).toBe('answered');
    warnings.push(...reply.warnings);
  }
  expect(warnings).toEqual([expect.stringContaining('over 4 MB')]);
  expect((await api.agent('/api/generate', { ...TASK, project: 'shop' })).status).toBe(200);
});

test('a backup and a rescue keep decisions whose sessions are gone, and Forget leaves no trace', async () => {
  const [sandbox, restored] = [createSandbox(), createSandbox()];
  const api = await startApi(sandbox);
  await deleteSession(api, (await decide(api, 'the blue harbour')).sessionId);
  await runAskfirst(sandbox, 'backup', fileOf(restored));
  const copy = await startApi(restored);
  expect((await ask(copy)).answers).toMatchObject([{ answer: 'the blue harbour' }]);
  await copy.stop('SIGTERM');

  writeFileSync(fileOf(restored), readFileSync(fileOf(restored)).fill(0, 0, 4096));
  await runAskfirst(restored, 'export', 'rescue');
  const folder = join(restored.cwd, 'rescue/decisions');
  expect(readFileSync(join(folder, readdirSync(folder)[0]), 'utf8')).toContain('the blue harbour');

  await api.person('/inbox/forget', { id: (await stored(api))[0].id });
  expect(bytesIn(sandbox)).not.toContain('the blue harbour');
});
