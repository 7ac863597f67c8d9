import { afterAll, afterEach, beforeAll, describe, expect, test } from '@jest/globals';
import {
  AGENT_KEY,
  cleanUp,
  createSandbox,
  findChromium,
  launchChromium,
  openTab,
  startPathProxy,
  startWebInbox,
} from '@askfirst/testing';
import {
  ANN,
  BOB,
  click,
  draftWithImage,
  enterKey,
  openBeside,
  shownDraft,
  startServer,
  storeAsReleased,
  WORDS,
} from './account.fixture';

(findChromium() ? describe : describe.skip)('signing in', () => {
  let browser;
  beforeAll(async () => void (browser = await launchChromium()));
  afterEach(cleanUp);
  afterAll(() => browser.close());

  const alert = (page, text) => page.getByRole('alert').getByText(text).waitFor();
  const replying =
    (status, headers, body = '') =>
    (_request, response) =>
      response.writeHead(status, headers).end(body);

  test('says what is wrong with a key, and shows the name of a good one at any width', async () => {
    const server = await startServer();
    const page = await openTab(browser, `${server.url}/inbox`, {
      viewport: { width: 360, height: 640 },
    });
    for (const [key, cause] of [
      ['mistyped', 'The server does not know that key.'],
      [AGENT_KEY, 'the agents’ key'],
      ['ключ', 'A key has only visible ASCII characters.'],
    ]) {
      await enterKey(page, key);
      await alert(page, cause);
    }
    await enterKey(page, ` ${ANN} `);
    await page.getByText('Signed in as ann').waitFor();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });

  test('says what is wrong with a link', async () => {
    const { link } = await startWebInbox(createSandbox());
    await (await openTab(browser, link)).getByText('No questions are waiting').waitFor();
    const problemOf = async (url) => (await openTab(browser, url)).getByRole('alert').innerText();
    expect(await problemOf(link)).toBe('This link was used already.');
    expect(await problemOf(link.slice(0, -4))).toBe('This link is incomplete, or too old.');
  });

  test('does not blame the key for what a proxy replies', async () => {
    const server = await startServer();
    const proxy = await startPathProxy({ '': server.url });
    const page = await openTab(browser, `${proxy.url}/inbox`);
    const [html, json] = [{ 'content-type': 'text/html' }, { 'content-type': 'application/json' }];
    for (const [intercept, cause] of [
      [replying(401, html, '<h1>Who are you?</h1>'), '401: it wants a sign-in of its own'],
      [replying(502, html), '502: it gets no reply from askfirst'],
      [replying(401, json, '{"error":"No","code":"unauthorized"}'), '401: it wants a sign-in'],
      [replying(302, { location: '/login' }), 'A proxy redirected the request'],
      [replying(200, html, '<form></form>'), '200 in place of askfirst'],
      [(_request, response) => response.destroy(), 'askfirst could not be reached.'],
    ]) {
      proxy.intercept = intercept;
      await enterKey(page, ANN);
      await alert(page, cause);
    }

    proxy.intercept = undefined;
    await enterKey(page, ANN);
    await page.getByLabel('Your answer').fill(WORDS);
    proxy.intercept = replying(401, html);
    await page.reload();
    await page.getByText('Offline. A proxy replied with 401').waitFor();
    proxy.intercept = undefined;
    expect((await shownDraft(page)).text).toBe(WORDS);
  });

  test.each(['/two', ''])('servers at "/one" and "%s" of one host share nothing', async (other) => {
    const [one, two] = await Promise.all([startServer(`ann:${ANN}`), startServer(`bob:${BOB}`)]);
    const proxy = await startPathProxy({ '/one': one.url, [other]: two.url });
    const second = await openTab(browser, `${proxy.url}${other}/inbox`);
    await enterKey(second, BOB);
    await draftWithImage(second);
    const first = await openBeside(second, `${proxy.url}/one/inbox`);
    await enterKey(first, ANN);
    await draftWithImage(first);
    await one.agent('/api/ask', { questions: [{ text: 'Host?' }] });
    await first.getByRole('button', { name: 'Host?' }).waitFor();

    await click(second, 'Sign out');
    await click(second, 'Discard and sign out');
    await second.getByLabel('Inbox key').waitFor();
    await first.reload();
    await first.getByRole('img', { name: 'Image 1' }).waitFor();
    expect(await shownDraft(first)).toEqual({ text: WORDS, images: 1 });
    const keysSent = proxy.passed.flatMap(({ prefix, authorization }) =>
      authorization ? `${prefix} ${authorization}` : [],
    );
    expect(new Set(keysSent)).toEqual(new Set([`/one Bearer ${ANN}`, `${other} Bearer ${BOB}`]));
  });

  test('under a path prefix, what version 0.1 stored goes to the server that accepts its key', async () => {
    const [one, two] = await Promise.all([startServer(`ann:${ANN}`), startServer(`bob:${BOB}`)]);
    const proxy = await startPathProxy({ '/one': one.url, '/two': two.url });
    const page = await openTab(browser, `${proxy.url}/one/docs`);
    await storeAsReleased(page, one.sessionId, ANN);
    await page.goto(`${proxy.url}/two/inbox`);
    await enterKey(page, BOB);
    await page.getByText('Signed in as bob').waitFor();
    const first = await openBeside(page, `${proxy.url}/one/inbox`);
    await first.getByText('Signed in as ann').waitFor();
    await first.getByRole('img', { name: 'Image 1' }).waitFor();
    expect(await shownDraft(first)).toEqual({ text: WORDS, images: 1 });
  });

  test.each(['/docs', '/docs/', '/one/docs', '/one/docs/'])(
    '%s loads, and tries its own server',
    async (path) => {
      const { url } = await startServer();
      const proxy = await startPathProxy({
        '/one': url,
        ...(!path.includes('one') && { '': url }),
      });
      const page = await openTab(browser, proxy.url + path);
      await page.getByText('Whose key this is').click();
      await click(page, 'Try it out');
      const tried = page.waitForResponse(/inbox\/me/);
      await click(page, 'Execute');
      expect((await tried).url()).toBe(proxy.url + path.replace(/docs\/?/, 'inbox/me'));
    },
  );
});
