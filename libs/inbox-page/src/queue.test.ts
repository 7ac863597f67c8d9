import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { afterAll, afterEach, beforeAll, describe, expect, test } from '@jest/globals';
import {
  cleanUp,
  connectStdio,
  createSandbox,
  describeInBrowsers,
  INBOX_KEY,
  onCleanUp,
  openInbox,
  openTab,
  readyCard,
  scratchFolder,
  startApi,
  until,
} from '@askfirst/testing';

describeInBrowsers(describe, 'the queue', (launch) => {
  let browser;
  beforeAll(async () => void (browser = await launch()));
  afterEach(cleanUp);
  afterAll(() => browser.close());

  const ask = async (api, ...questions) =>
    (await api.agent('/api/ask', { questions })).body.sessionId;
  const answersOf = async (api, sessionId) =>
    (await api.agent('/api/wait', { sessionId, seconds: 25 })).body.answers;
  const click = (page, name) => page.getByRole('button', { name }).click();

  test('labels two agents that ask the same, and gives each its own answer', async () => {
    const sandbox = createSandbox();
    const page = await openInbox(browser, await startApi(sandbox));
    const replies = ['shop', 'blog'].map(async (project) => {
      const folder = scratchFolder({
        [`${project}/.git/HEAD`]: `ref: refs/heads/${project}-work\n`,
      });
      const agent = await connectStdio(
        { ...sandbox, cwd: `${folder}/${project}` },
        { name: `${project}-agent` },
      );
      return (await agent.json('ask_clarification', { prompt: 'Which port?' })).answer;
    });
    await page
      .getByRole('button', { name: /shop.*Which port\?.*shop-agent · shop-work/ })
      .waitFor();
    for (const [project, port] of [
      ['blog', '4000'],
      ['shop', '3000'],
    ]) {
      await click(page, `${project}-agent`);
      await page.getByRole('heading', { name: project }).waitFor();
      await page.getByLabel('Your answer').fill(port);
      await click(page, 'Send');
    }
    expect(await Promise.all(replies)).toEqual(['3000', '4000']);
  });

  test('leaves out questions that were not put to a person', async () => {
    const api = await startApi(createSandbox());
    const page = await openInbox(browser, api);
    await api.agent('/api/generate', { taskDescription: 'Build a shop' });
    await ask(api, { text: 'Port?' });
    await page.getByRole('article', { name: 'Port?' }).waitFor();
    expect(await page.title()).toBe('(1) askfirst');
  });

  test('keeps a draft and its place across cards, a reload and a closed tab, until it is sent', async () => {
    const api = await startApi(createSandbox());
    const sessionId = await ask(
      api,
      { text: 'Database?', options: ['SQLite', 'Postgres'] },
      { text: 'Name?' },
    );
    await ask(api, { text: 'Other?' });
    const first = await openInbox(browser, api);
    await first.getByRole('radio', { name: 'Postgres' }).click();
    await first.getByLabel('Your answer').last().pressSequentially('half');
    await click(first, 'Other?');
    await click(first, 'Database?');
    await first.reload();
    expect(await first.getByLabel('Your answer').last().inputValue()).toBe('half');

    const page = await first.context().newPage();
    await first.close();
    await page.goto(`${api.url}/inbox`);
    await page.getByRole('radio', { name: 'Postgres', checked: true }).waitFor();
    await readyCard(page);
    await page.keyboard.type(' done');
    await click(page, 'Send');
    expect(await answersOf(api, sessionId)).toMatchObject([
      { answer: 'Postgres' },
      { answer: 'half done' },
    ]);
    await page.getByRole('article', { name: 'Other?' }).waitFor();
    expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain('half');
  });

  test('says that it is offline, keeps the text, and sends it after a restart', async () => {
    const sandbox = createSandbox();
    const api = await startApi(sandbox);
    const sessionId = await ask(api, { text: 'Port?' });
    const page = await openInbox(browser, api);
    await page.getByLabel('Your answer').waitFor();
    await api.stop();
    await page.getByText('Offline.').waitFor();
    await page.getByLabel('Your answer').fill('3000');
    await click(page, 'Send');
    await page.getByText('Not sent: askfirst could not be reached. Your draft is kept.').waitFor();

    await startApi({ ...sandbox, env: { ...sandbox.env, PORT: new URL(api.url).port } });
    await page.getByText('Offline.').waitFor({ state: 'hidden' });
    await click(page, 'Send');
    expect(await answersOf(api, sessionId)).toMatchObject([{ answer: '3000' }]);
  });

  test('polls behind a proxy that holds back the stream, under a path of its own', async () => {
    const api = await startApi(createSandbox());
    const stream: any = {};
    const proxy = createServer((incoming, outgoing) => {
      const headers = { ...incoming.headers, host: new URL(api.url).host };
      const onward = request(
        api.url + incoming.url!.replace('/tools', ''),
        { method: incoming.method, headers },
        (reply) => {
          outgoing.writeHead(reply.statusCode!, reply.headers).flushHeaders();
          if (!incoming.url!.endsWith('/events')) return void reply.pipe(outgoing);
          Object.assign(stream, { headers: reply.headers, held: '' });
          reply.on('data', (chunk) => (stream.held += chunk)).on('error', () => undefined);
        },
      );
      incoming.pipe(onward.on('error', () => outgoing.destroy()));
    }).listen(0, '127.0.0.1');
    await once(proxy, 'listening');
    onCleanUp(() => proxy.close().closeAllConnections());

    const page = await openInbox(browser, {
      url: `http://127.0.0.1:${(proxy.address() as any).port}/tools`,
    });
    await page.getByText('No questions are waiting').waitFor();
    const sessionId = await ask(api, { text: 'Port?' });
    await page.getByLabel('Your answer').fill('3000');
    await click(page, 'Send');
    expect(await answersOf(api, sessionId)).toMatchObject([{ answer: '3000' }]);
    expect(stream.headers['x-accel-buffering']).toBe('no');
    await until(() => /^event: ready[^]*: heartbeat/.test(stream.held), 'a heartbeat');
  });

  test('a link opens its card, after the sign-in, in the history, and in more tabs than a browser has connections', async () => {
    const api = await startApi(createSandbox());
    const [first, second] = [await ask(api, { text: 'Host?' }), await ask(api, { text: 'Port?' })];
    const page = await openTab(browser, `${api.url}/inbox#${second}`);
    await page.getByLabel('Inbox key').fill(INBOX_KEY);
    await click(page, 'Sign in');
    await page.getByRole('article', { name: 'Port?' }).waitFor();

    await api.person('/inbox/decline', { sessionId: first });
    await page.goto(`${api.url}/inbox#${first}`);
    await page.getByText('Declined by a person').waitFor();
    await page.goto(`${api.url}/inbox#session_gone`);
    await page.getByText('That question is no longer in the inbox.').waitFor();

    for (let tabs = 0; tabs < 7; tabs++) {
      const tab = await page.context().newPage();
      await tab.goto(`${api.url}/inbox#${second}`);
      await tab.getByRole('article', { name: 'Port?' }).waitFor();
    }
  });

  test('notifies and sounds for a new question, when asked to', async () => {
    const api = await startApi(createSandbox());
    const page = await openInbox(browser, api);
    // A headless browser shows no notification, has no speaker, and always has the focus.
    await page.evaluate(() => {
      const heard: any[] = ((window as any).heard = []);
      const shown = function (title, { body }) {
        heard.push(`${title}: ${body}`);
      };
      (window as any).Notification = Object.assign(shown, {
        requestPermission: async () => 'granted',
      });
      OscillatorNode.prototype.start = () => void heard.push('tone');
      OscillatorNode.prototype.stop = () => undefined;
      AudioContext.prototype.resume = async () => undefined;
      document.hasFocus = () => false;
    });
    await ask(api, { text: 'Unheard?' });
    await page.getByRole('article').waitFor();
    expect(await page.evaluate('heard')).toEqual([]);
    await click(page, 'Desktop notifications');
    await click(page, 'Sound');
    await page.evaluate('heard.length = 0');
    await api.agent('/api/ask', { project: 'shop', questions: [{ text: 'Port?' }] });
    await page.waitForFunction(() => document.title === '(2) askfirst');
    expect(await page.evaluate('heard')).toEqual([
      expect.stringMatching(/^shop · .*: Port\?$/),
      'tone',
      'tone',
    ]);
  });

  test('with 500 open questions, typing redraws only its own row, and the history turns its pages', async () => {
    const api = await startApi(createSandbox());
    const ids = await Promise.all(
      Array.from({ length: 500 }, (_, number) => ask(api, { text: `Question ${number}?` })),
    );
    const page = await openInbox(browser, api);
    await page.getByRole('button', { name: 'Show more' }).waitFor();
    await page.goto(`${api.url}/inbox#${ids[499]}`);
    await readyCard(page, 'Question 499?');
    await page.getByRole('button', { name: 'Question 499?' }).waitFor();
    await page.evaluate(() => {
      const rows = ((window as any).changedRows = new Set());
      const note = (changes) => changes.forEach(({ target }) => rows.add(target.closest('.row')));
      new MutationObserver(note).observe(document.querySelector('.queue')!, {
        subtree: true,
        childList: true,
        attributes: true,
      });
    });
    await page.keyboard.type('an answer');
    expect(await page.evaluate('changedRows.size')).toBe(1);
    await page.keyboard.press('Control+Enter');
    expect(await answersOf(api, ids[499])).toMatchObject([{ answer: 'an answer' }]);

    await Promise.all(
      ids.slice(0, 59).map((sessionId) => api.person('/inbox/decline', { sessionId })),
    );
    await page.waitForFunction(() => document.title === '(440) askfirst');
    await page.reload();
    await click(page, 'History');
    await click(page, 'Show older');
    await until(async () => (await page.locator('.row').count()) === 60, 'the second page');
  });
});
