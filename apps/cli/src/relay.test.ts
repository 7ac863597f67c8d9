import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  cleanUp,
  connectStdio,
  createSandbox,
  type Environment,
  relaysOf,
  runAskfirst,
  type Sandbox,
  scratchFolder,
  startApi,
  startAskfirst,
  startSlack,
  startTelegram,
  startWebhookListener,
  until,
  untilWaiting,
  WEBHOOK_SECRET,
} from '@askfirst/testing';

afterEach(cleanUp);

const askAndLeave = (sandbox: Sandbox, text = 'Deploy?') =>
  runAskfirst(sandbox, 'ask', text, '--confirm', '-t', '0.01');
const untilNoRelay = (sandbox: Sandbox) => until(() => relaysOf(sandbox).length === 0);

describe('the relay that asking starts', () => {
  test('is one for 15 questions to a webhook that is down, and ends once they are posted', async () => {
    const webhook = await startWebhookListener(...Array(4).fill(503));
    const sandbox = createSandbox({ ASKFIRST_WEBHOOK_URL: webhook.url });
    const agent = await connectStdio(sandbox);
    const seen = new Set<number>();
    await Promise.all([
      askAndLeave(sandbox),
      ...Array.from({ length: 14 }, (_, index) =>
        agent.json('ask_questions', { questions: [`Port ${index}?`], mode: 'later' }),
      ),
    ]);
    await until(() => relaysOf(sandbox).length);
    await agent.close();
    await until(() => relaysOf(sandbox).map((pid) => seen.add(pid)).length === 0);
    expect(seen.size).toBe(1);
    expect(new Set(webhook.posts.slice(4).map(({ body }) => body.sessionId)).size).toBe(15);
  });

  test('stays while a card is open, records its answer, and then ends', async () => {
    const { env, ada } = await startTelegram();
    const sandbox = createSandbox(env);
    await askAndLeave(sandbox);
    const { sessionId } = (await untilWaiting(sandbox))[0]!;
    const card = await ada.untilMessage('Deploy?', 'Yes');
    await ada.tap(card, 'Yes');
    await untilNoRelay(sandbox);
    expect(ada.messages()).toMatchObject([{ buttons: expect.not.arrayContaining(['Yes']) }]);
    expect((await runAskfirst(sandbox, 'wait', sessionId)).stdout).toContain('yes');
  });

  test("makes way for a new one when the home's .env changes", async () => {
    const [down, mended] = [
      await startWebhookListener(...Array(99).fill(503)),
      await startWebhookListener(),
    ];
    const sandbox = createSandbox();
    mkdirSync(sandbox.home);
    writeFileSync(join(sandbox.home, '.env'), `ASKFIRST_WEBHOOK_URL=${down.url}`);
    await askAndLeave(sandbox);
    await down.untilPosts(1);
    writeFileSync(join(sandbox.home, '.env'), `ASKFIRST_WEBHOOK_URL=${mended.url}`);
    await mended.untilPosts(1);
  });
});

describe('askfirst relay', () => {
  test('serves until Ctrl+C, in place of the relay that asking would start', async () => {
    const slack = await startSlack();
    const sandbox = createSandbox(slack.env);
    const relay = startAskfirst(sandbox, 'relay');
    await until(slack.listeners);
    await askAndLeave(sandbox);
    expect(relaysOf(sandbox)).toEqual([]);
    await slack.ada.untilMessage('Deploy?', 'Yes');
    expect(await relay.stop('SIGINT')).toMatchObject({ code: 0, stdout: 'Slack\n' });
  });

  test.each<[Environment, string]>([
    [{}, 'No channel is set'],
    [{ ASKFIRST_SERVER: 'http://127.0.0.1:1' }, 'that server keeps the channels'],
  ])('with %j says why it has nothing to do', async (env, cause) => {
    expect(await runAskfirst(createSandbox(env), 'relay')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(cause),
    });
  });
});

describe('doctor', () => {
  async function examine(sandbox: Sandbox) {
    const { stdout } = await runAskfirst(sandbox, 'doctor', '--json');
    const checks: { subject: string; status: string; message: string }[] =
      JSON.parse(stdout).checks;
    return { stdout, of: (name: string) => checks.find(({ subject }) => subject === name) };
  }

  test.each([
    ['telegram', startTelegram],
    ['slack', startSlack],
  ])("tries %s's tokens without a message, and names one that is refused", async (name, start) => {
    const chat = await start();
    const sandbox = createSandbox(chat.env);
    expect((await examine(sandbox)).of(name)).toMatchObject({ status: 'ok' });
    expect([chat.ada.messages(), chat.violations]).toEqual([[], []]);

    chat.revokeTokens();
    const { stdout, of } = await examine(sandbox);
    expect(of(name)).toMatchObject({
      status: 'fault',
      message: expect.stringMatching(/ASKFIRST_\w+_TOKEN was refused/),
    });
    for (const token of chat.tokens) expect(stdout).not.toContain(token);
  });

  test('posts nothing to the webhook, and shows the fault that the relay met', async () => {
    const webhook = await startWebhookListener(404);
    const sandbox = createSandbox({ ASKFIRST_WEBHOOK_URL: webhook.url });
    expect((await examine(sandbox)).of('webhook')).toMatchObject({ status: 'ok' });
    expect(webhook.posts).toEqual([]);

    await askAndLeave(sandbox);
    await untilNoRelay(sandbox);
    const { stdout, of } = await examine(sandbox);
    expect(of('webhook')).toMatchObject({
      status: 'warning',
      message: expect.stringContaining('status 404'),
    });
    expect(stdout).not.toContain(WEBHOOK_SECRET);
  });
});

describe('the code of a service or for a proxy', () => {
  /** Words that only that code holds, whatever file the bundler puts it in. */
  const MARKS = {
    telegram: 'getUpdates',
    slack: 'apps.connections.open',
    proxy: 'UND_ERR_PRX_TLS',
  };

  const PROXY = { HTTPS_PROXY: 'http://127.0.0.1:1' };

  /** V8's coverage lists every script that a process has run. */
  async function loadedBy(env: Environment, use: (sandbox: Sandbox) => Promise<unknown>) {
    const folder = scratchFolder();
    await use(createSandbox({ ...env, NODE_V8_COVERAGE: folder }));
    const urls = readdirSync(folder)
      .flatMap((file) => JSON.parse(readFileSync(join(folder, file), 'utf8')).result)
      .map(({ url }) => url as string)
      .filter((url) => url.includes('/dist/apps/'));
    expect(urls).not.toEqual([]);
    const code = urls.map((url) => readFileSync(new URL(url), 'utf8')).join();
    return Object.entries(MARKS).flatMap(([name, mark]) => (code.includes(mark) ? [name] : []));
  }

  async function askTheApi(sandbox: Sandbox) {
    const api = await startApi(sandbox);
    await api.agent('/api/ask', { questions: [{ text: 'Port?' }] });
    await api.stop('SIGTERM');
  }

  async function askOverStdio(sandbox: Sandbox) {
    const agent = await connectStdio(sandbox);
    await agent.json('ask_questions', { questions: ['Port?'], mode: 'later' });
    await agent.close();
  }

  test.each([
    ['CLI', askAndLeave],
    ['stdio server', askOverStdio],
    ['API', askTheApi],
  ])('is not loaded by the %s while there is no request to make', async (_, use) => {
    expect(await loadedBy(PROXY, use)).toEqual([]);
  });

  test('is loaded only for what is set', async () => {
    const { env } = await startTelegram();
    expect(await loadedBy(env, askTheApi)).toEqual(['telegram']);
    expect(await loadedBy({ ...env, ...PROXY }, askTheApi)).toEqual(['telegram', 'proxy']);
    // Slack's socket is undici's.
    expect(await loadedBy((await startSlack()).env, askTheApi)).toEqual(['slack', 'proxy']);
  });
});
