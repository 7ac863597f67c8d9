// The person's lists, far larger than the heap of the programs that serve them.
import { get } from 'node:http';
import { pagesOf } from '@askfirst/protocol';
import {
  type Api,
  cleanUp,
  createSandbox,
  findChromium,
  findProgram,
  INBOX_KEY,
  launchChromium,
  onCleanUp,
  openInbox,
  openTab,
  openTerminal,
  readInbox,
  readyCard,
  type Sandbox,
  startApi,
  until,
} from '@askfirst/testing';
import type { Page } from 'playwright-core';
import { asking, idOf, seed, withHeap } from './seeding.fixture';

const COUNT = 3000;
const DETAILS = '東 A line of the log, with *some* `Markdown` in it.\n'.repeat(1160);

const inBrowser = findChromium() ? test : test.skip;
const inTmux = findProgram('tmux') ? test : test.skip;
const idsUpTo = (count: number) => Array.from({ length: count }, (_, number) => idOf(number));
const answer = (api: Api, sessionId: string) =>
  api.person('/inbox/answers', { sessionId, answers: [{ questionId: 'q1', answer: 'This' }] });
const rowsOf = (page: Page) => page.locator('.row-title').allTextContents();

async function idsIn(api: Api, list: string): Promise<string[]> {
  const read = async (cursor = '') => (await api.person(`${list}?cursor=${cursor}`)).body;
  const ids: string[] = [];
  for await (const { sessions } of pagesOf(read)) {
    ids.push(...sessions.map(({ sessionId }: any) => sessionId));
  }
  return ids;
}

async function openBrowser() {
  const browser = await launchChromium();
  onCleanUp(() => browser.close());
  return browser;
}

afterEach(cleanUp);

describe('3,000 open questions of 60 KB', () => {
  let sandbox: Sandbox;
  beforeAll(async () => {
    sandbox = withHeap(512);
    await seed(sandbox, COUNT, (number) => asking(`Question ${number}?`, DETAILS));
  }, 120_000);

  test('are listed in pages, to several readers at once, with a heap of 512 MB', async () => {
    const api = await startApi(sandbox);
    const crowd = Array.from({ length: 100 }, async () => {
      return (await api.person('/inbox/sessions?limit=100000')).body.sessions[0].sessionId;
    });
    const lists = ['/inbox/sessions', '/inbox/sessions', '/inbox/outline'];
    expect(await Promise.all(lists.map((list) => idsIn(api, list)))).toEqual(
      lists.map(() => idsUpTo(COUNT)),
    );
    expect(new Set(await Promise.all(crowd))).toEqual(new Set([idOf(0)]));
    expect((await api.person('/inbox/sessions?limit=2')).body).toMatchObject({
      sessions: [{ questions: [{ details: DETAILS }] }, { sessionId: idOf(1) }],
      nextCursor: expect.any(String),
    });
    expect((await api.person('/inbox/sessions?cursor=x')).status).toBe(400);
  }, 120_000);

  test('are printed by `askfirst inbox` with a heap of 128 MB', async () => {
    const env = { ...sandbox.env, NODE_OPTIONS: '--max-old-space-size=128' };
    const sessions = await readInbox({ ...sandbox, env });
    expect(sessions.map(({ sessionId }) => sessionId)).toEqual(idsUpTo(COUNT));
  }, 120_000);

  inTmux(
    'are counted in the terminal with a heap of 128 MB, as more arrive',
    async () => {
      const env = { ...sandbox.env, NODE_OPTIONS: '--max-old-space-size=128' };
      const terminal = openTerminal({ ...sandbox, env }, 'inbox');
      const api = await startApi(sandbox);
      await terminal.untilShown('3000 waiting');
      const { sessionId } = (await api.agent('/api/ask', { questions: ['One more?'] })).body;
      await terminal.untilShown('3001 waiting');
      await answer(api, sessionId);
    },
    120_000,
  );

  inBrowser(
    'are counted on the page, which takes an answer and then reads only what changes',
    async () => {
      const api = await startApi(sandbox);
      const page = await openInbox(await openBrowser(), api);
      await readyCard(page, 'Question 0?');
      await until(async () => (await page.title()) === '(3000) askfirst', 'the count');
      await until(async () => (await page.locator('.row').count()) === 50, 'the first rows');

      const paths: string[] = [];
      page.on('request', (request) => paths.push(new URL(request.url()).pathname));
      await page.goto(`${api.url}/inbox#${idOf(2999)}`);
      await readyCard(page, 'Question 2999?');
      await page.keyboard.type('The last');
      await Promise.all(idsUpTo(40).map((sessionId) => answer(api, sessionId)));
      await page.keyboard.press('Control+Enter');
      await until(async () => (await page.title()) === '(2959) askfirst', 'the count');
      expect((await api.person(`/inbox/sessions/${idOf(2999)}`)).body.answers).toMatchObject([
        { answer: 'The last' },
      ]);
      expect(paths.filter((path) => path === '/inbox/sessions').length).toBeLessThan(5);
    },
    120_000,
  );
});

inBrowser(
  'the page keeps its card, its count and each row once, as things change between pages',
  async () => {
    const sandbox = createSandbox();
    await seed(sandbox, 100, (number) => asking(`Question ${number}?`, DETAILS));
    const api = await startApi(sandbox);
    void api.agent('/api/wait', { sessionId: idOf(98), seconds: 100 }).catch(() => undefined);
    await until(async () => (await api.person(`/inbox/sessions/${idOf(98)}`)).body.waiting);

    const page = await openTab(await openBrowser(), `${api.url}/inbox`);
    let release!: () => void;
    const released = new Promise<void>((resolve) => (release = resolve));
    await page.route(/sessions\?.*cursor/, async (route) => {
      const response = await route.fetch();
      await released;
      await route.fulfill({ response });
    });
    const secondPage = page.waitForRequest(/sessions\?.*cursor/);
    await page.getByLabel('Inbox key').fill(INBOX_KEY);
    await page.keyboard.press('Enter');
    await secondPage;
    await readyCard(page, 'Question 98?');
    await page.keyboard.type('Half a');
    expect((await rowsOf(page)).length).toBeLessThan(50);
    expect(await page.title()).toBe('(100) askfirst');

    // One that shows, one on the page that is under way, and one on a later page.
    const answered = [3, 50, 90];
    for (const number of answered) await answer(api, idOf(number));
    await api.agent('/api/ask', { questions: ['Question 100?'] });
    release();
    await page.getByRole('button', { name: 'Show more' }).click();
    const expected = Array.from({ length: 101 }, (_, number) => number)
      .filter((number) => !answered.includes(number))
      .map((number) => `Question ${number}?`);
    await until(
      async () => `${(await rowsOf(page)).sort()}` === `${expected.toSorted()}`,
      'the rows',
    );
    await until(async () => (await page.title()) === '(98) askfirst', 'the count');
    await readyCard(page, 'Question 98?');
    expect(await page.getByLabel('Your answer').inputValue()).toBe('Half a');
    expect(await page.getByText(/^New question from/).textContent()).toContain('Question 100?');
  },
  120_000,
);

inBrowser(
  'with 5,000 open cards the page starts from one small reply, and holds and redraws few rows',
  async () => {
    const sandbox = createSandbox();
    await seed(sandbox, 5000, (number) => asking(`Question ${number}?`));
    const api = await startApi(sandbox);
    const page = await openTab(await openBrowser(), `${api.url}/inbox`);
    const untilRows = (count: number) =>
      until(async () => (await rowsOf(page)).length === count, `${count} rows`);
    const reads: string[] = [];
    page.on('request', (request) => reads.push(...(request.url().match(/sessions.*/) ?? [])));
    let release!: () => void;
    const released = new Promise<void>((resolve) => (release = resolve));
    await page.route(/outline/, (route) => released.then(() => route.continue()));
    await page.getByLabel('Inbox key').fill(INBOX_KEY);
    await page.keyboard.press('Enter');
    await readyCard(page, 'Question 0?');
    release();
    await until(async () => (await page.title()) === '(5000) askfirst', 'the count');
    expect(reads).toEqual(['sessions?limit=50']);
    await untilRows(50);

    await page.evaluate(`
      window.changedRows = new Set();
      new MutationObserver((changes) => changes.forEach(({ target }) => changedRows.add(target.closest('.row'))))
        .observe(document.querySelector('.queue'), { subtree: true, childList: true, attributes: true })`);
    await page.keyboard.type('an answer');
    expect(await page.evaluate('changedRows.size')).toBe(1);
    await page.keyboard.press('Control+Enter');
    await page.getByRole('button', { name: 'Question 50?' }).waitFor();
    await page.getByRole('button', { name: 'Show more' }).click();
    await untilRows(100);
    expect(await rowsOf(page)).toEqual(idsUpTo(100).map((_, number) => `Question ${number + 1}?`));

    void api.agent('/api/wait', { sessionId: idOf(4000), seconds: 100 }).catch(() => undefined);
    await page.getByRole('button', { name: /Waits.*Question 4000\?/ }).waitFor();
    await page.getByRole('searchbox').fill('4999');
    await untilRows(1);
    await page.keyboard.press('Enter');
    await readyCard(page, 'Question 4999?');
  },
  120_000,
);

test('the history of large sessions comes in pages, and readers that stall hold no heap', async () => {
  const sandbox = withHeap(512);
  const closed = { status: 'declined' as const, at: new Date().toISOString() };
  await seed(sandbox, 12, () => ({ ...asking('Large?', `東${'x'.repeat(8_000_000)}`), closed }));
  const api = await startApi(sandbox);
  const stall = () =>
    new Promise((resolve, reject) => {
      const headers = { authorization: `Bearer ${INBOX_KEY}` };
      const call = get(`${api.url}/inbox/history`, { headers }, ({ statusCode }) =>
        resolve(statusCode),
      );
      onCleanUp(() => call.destroy());
      call.on('error', reject);
    });
  expect(new Set(await Promise.all(Array.from({ length: 50 }, stall)))).toEqual(new Set([200]));
  expect(await idsIn(api, '/inbox/history')).toEqual(idsUpTo(12).toReversed());
}, 120_000);
