import { afterAll, afterEach, beforeAll, describe, expect, test } from '@jest/globals';
import {
  AGENT_KEY,
  callWith,
  cleanUp,
  createSandbox,
  findChromium,
  freePort,
  INBOX_KEY,
  openInbox,
  openTab,
  playwright,
  readyCard,
  startApi,
  startPathProxy,
  until,
} from '@askfirst/testing';

/** The browser takes it for another machine's name, and is told that it is this one's. */
const HOST = 'inbox.test';

(findChromium() ? describe : describe.skip)('on a busy day', () => {
  let browser;
  beforeAll(async () => {
    const args = [`--host-resolver-rules=MAP ${HOST} 127.0.0.1`, '--no-proxy-server'];
    browser = await playwright().chromium.launch({ executablePath: findChromium(), args });
  });
  afterEach(cleanUp);
  afterAll(() => browser.close());

  const ask = async (api, text) =>
    (await api.agent('/api/ask', { questions: [text] })).body.sessionId;
  const rowsOf = (page) => page.locator('.row-title').allTextContents();
  const untilRows = (page, count) =>
    until(async () => (await rowsOf(page)).length === count, `${count} rows`);

  async function close(api, from, to): Promise<string[]> {
    const ids: string[] = [];
    for (let number = from; number < to; number++) {
      ids.push(await ask(api, `Question ${number}?`));
      await api.person('/inbox/decline', { sessionId: ids.at(-1) });
    }
    return ids;
  }

  test('eight tabs on a plain-HTTP host name send, and follow when the last one closes', async () => {
    const port = await freePort();
    const url = `http://${HOST}:${port}`;
    await startApi(createSandbox({ PORT: `${port}`, SERVER_URL: url }));
    const api = { agent: callWith(`http://127.0.0.1:${port}`, AGENT_KEY) };
    const sessionId = await ask(api, 'Port?');
    const tabs = [await openInbox(browser, { url })];
    expect(await tabs[0].evaluate('isSecureContext')).toBe(false);
    while (tabs.length < 8) {
      const tab = await tabs[0].context().newPage();
      await tab.goto(`${url}/inbox`);
      await tab.getByRole('article', { name: 'Port?' }).waitFor();
      tabs.push(tab);
    }
    await readyCard(tabs[0]);
    await tabs[0].getByLabel('Your answer').fill('80');
    await tabs[0].getByRole('button', { name: 'Send' }).click();
    const { answers } = (await api.agent('/api/wait', { sessionId, seconds: 25 })).body;
    expect(answers).toMatchObject([{ answer: '80' }]);
    for (const tab of tabs) await tab.getByText('No questions are waiting').waitFor();

    await tabs.pop()!.close();
    await ask(api, 'Host?');
    for (const tab of tabs) await tab.getByRole('article', { name: 'Host?' }).waitFor();
  }, 120_000);

  test('History is whole and current after the page was offline, and each press adds rows', async () => {
    const sandbox = createSandbox({ PORT: `${await freePort()}` });
    const [api, other] = [
      await startApi(sandbox),
      await startApi({ ...sandbox, env: { ...sandbox.env, PORT: '0' } }),
    ];
    const [deletedId] = await close(other, 0, 3);
    const page = await openInbox(browser, api);
    await page.getByRole('button', { name: 'History' }).click();
    await untilRows(page, 3);
    await api.stop();
    await page.getByText('Offline.').waitFor();
    await close(other, 3, 120);
    await fetch(`${other.url}/inbox/sessions/${deletedId}`, {
      method: 'DELETE',
      headers: { authorization: `Bearer ${INBOX_KEY}` },
    });

    await startApi(sandbox);
    const older = page.getByRole('button', { name: 'Show older' });
    // The card that shows keeps its row.
    await untilRows(page, 51);
    await older.click();
    await untilRows(page, 101);
    await older.click();
    await untilRows(page, 119);
    expect(await rowsOf(page)).toEqual(
      Array.from({ length: 119 }, (_, position) => `Question ${119 - position}?`),
    );
    expect(await older.count()).toBe(0);
  }, 120_000);

  test('"Show older" adds rows although the page saw those sessions close', async () => {
    const api = await startApi(createSandbox());
    const page = await openInbox(browser, api);
    await page.getByText('No questions are waiting').waitFor();
    await close(api, 0, 110);
    await page.getByRole('button', { name: 'History' }).click();
    for (const count of [100, 110]) {
      await page.getByRole('button', { name: 'Show older' }).click();
      await untilRows(page, count);
    }
  }, 120_000);

  test("the server's own address leads to the inbox, also under a prefix", async () => {
    const servers = {};
    const proxy = await startPathProxy(servers);
    const port = await freePort();
    const namedUrl = `http://127.0.0.1:${port}`;
    const [plain] = await Promise.all([
      startApi(createSandbox()),
      startApi(createSandbox({ PORT: `${port}`, SERVER_URL: `${proxy.url}/named` })),
    ]);
    Object.assign(servers, { '/plain': plain.url, '/named': namedUrl });
    for (const base of [plain.url, `${proxy.url}/plain`, `${proxy.url}/named`]) {
      const page = await openTab(browser, `${base}/`);
      await page.getByLabel('Inbox key').waitFor();
      expect(page.url()).toBe(`${base}/inbox`);
    }
    // For a proxy that passes `/named` on with no slash after it.
    const { headers } = await fetch(namedUrl, { redirect: 'manual' });
    expect(headers.get('location')).toBe(`${proxy.url}/named/inbox`);
  });
});
