import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { afterAll, afterEach, beforeAll, describe, expect, test } from '@jest/globals';
import {
  callWith,
  cleanUp,
  createSandbox,
  findChromium,
  freePort,
  launchChromium,
  onCleanUp,
  openTab,
  runAskfirst,
  startWebInbox,
} from '@askfirst/testing';

const WORDS = 'private words';

/** Another program on the page's port. It notes all that it is sent. */
async function startStranger(url, reply: (path: string) => Promise<string> | string) {
  const heard: string[] = [];
  const server = createServer(async (request, response) => {
    heard.push(`${request.method} ${request.headers.authorization} ${await text(request)}`);
    if (request.url === '/inbox') response.setHeader('content-type', 'text/html');
    response.end(await reply(request.url!));
  }).listen(Number(new URL(url).port), '127.0.0.1');
  await once(server, 'listening');
  const stop = () => server.close().closeAllConnections();
  onCleanUp(stop);
  return { heard, stop };
}

(findChromium() ? describe : describe.skip)('a local page whose server has ended', () => {
  let chromium;
  beforeAll(async () => void (chromium = await launchChromium()));
  afterEach(cleanUp);
  afterAll(() => chromium.close());

  async function typeThenEndServer() {
    const sandbox = createSandbox();
    await runAskfirst(sandbox, 'ask', 'Port?', '-t', '0.1');
    const web = await startWebInbox(sandbox);
    const page = await openTab(chromium, web.link);
    await page.getByLabel('Your answer').waitFor();
    const sent = page.waitForRequest((request) => request.headers().authorization);
    await page.reload();
    const key = (await sent).headers().authorization.replace('Bearer ', '');
    await page.getByLabel('Your answer').fill(WORDS);
    expect((await callWith(web.url, key)('/inbox/sessions')).status).toBe(200);
    await web.stop();
    await page.getByText('Offline.').waitFor();
    return { sandbox, url: web.url, page, key };
  }

  async function pressSend(page, stranger) {
    await page.getByText('Offline. Another program has this address').waitFor();
    await page.getByRole('button', { name: 'Send' }).click();
    await page.getByRole('alert').getByText('Another program').waitFor();
    expect(new Set(stranger.heard)).toEqual(new Set(['GET undefined ']));
  }

  test('sends a stranger neither key nor answer, and goes on when askfirst is back', async () => {
    const { sandbox, url, page, key } = await typeThenEndServer();
    const stranger = await startStranger(url, () => '{"sessions":[]}');
    await pressSend(page, stranger);

    stranger.stop();
    expect((await startWebInbox(sandbox)).url).toBe(url);
    expect((await callWith(url, key)('/inbox/sessions')).status).toBe(401);
    await page.reload();
    expect(await page.getByLabel('Your answer').inputValue()).toBe(WORDS);
    await page.getByRole('button', { name: 'Send' }).click();
    await page.getByText('Kept for the agent', { exact: true }).waitFor();
  });

  test('takes no proof that a stranger passes on from the same inbox on another port', async () => {
    const { sandbox, url, page } = await typeThenEndServer();
    const moved = await startWebInbox(sandbox, '--port', `${await freePort()}`);
    const passOn = (path) => fetch(moved.url + path).then((reply) => reply.text(), String);
    await pressSend(page, await startStranger(url, passOn));
  });

  test("leaves no key for a stranger's own page to read", async () => {
    const { sandbox, url, page } = await typeThenEndServer();
    const stranger = await startStranger(url, () => '<p>Stranger</p>');
    await page.reload();
    const { stored, exported } = await page.evaluate(`(async () => {
      const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await done(indexedDB.open('keyval-store'));
      const all = await done(database.transaction('keyval').objectStore('keyval').getAll());
      const exported = all.map((one) => crypto.subtle.exportKey('raw', one).catch(({ name }) => name));
      return { stored: JSON.parse(localStorage['askfirst.key']), exported: await Promise.all(exported) };
    })()`);
    expect(exported).toEqual(['InvalidAccessError']);
    stranger.stop();
    await startWebInbox(sandbox);
    expect((await callWith(url, stored)('/inbox/sessions')).status).toBe(401);
  });

  test('that version 0.1 signed in asks for a link, and keeps the draft', async () => {
    const { sandbox, url, page } = await typeThenEndServer();
    const { link } = await startWebInbox(sandbox);
    // That version kept its key in local storage, and had no secret beside it.
    await page.goto(`${url}/inbox/host/blank`);
    await page.evaluate(
      `new Promise((done) => (indexedDB.deleteDatabase('keyval-store').onsuccess = () => done()))`,
    );
    await page.goto(`${url}/inbox`);
    await page.getByText('What you typed is kept.').waitFor();
    await page.goto(link);
    expect(await page.getByLabel('Your answer').inputValue()).toBe(WORDS);
  });
});
