import { readFileSync } from 'node:fs';
import { afterAll, afterEach, beforeAll, describe, expect, test } from '@jest/globals';
import {
  cleanUp,
  createSandbox,
  describeInBrowsers,
  openInbox,
  readyCard,
  startApi,
  until,
} from '@askfirst/testing';
import { openCards } from './card.fixture';

const AXE = readFileSync('node_modules/axe-core/axe.min.js', 'utf8');

describeInBrowsers(describe, 'searching', (launch) => {
  let browser;
  beforeAll(async () => void (browser = await launch()));
  afterEach(cleanUp);
  afterAll(() => browser.close());

  const ask = async (api, text, project?) =>
    (await api.agent('/api/ask', { project, questions: [text].flat() })).body.sessionId;
  const answer = (api, sessionId, ...texts) =>
    api.person('/inbox/answers', {
      sessionId,
      answers: texts.map((text, position) => ({ questionId: `q${position + 1}`, answer: text })),
    });
  const settled = (page) => page.locator('.queue[aria-busy=false]');
  const untilRows = (page, ...titles) =>
    until(
      async () => `${await settled(page).locator('.row-title').allTextContents()}` === `${titles}`,
      `the rows ${titles}`,
    );
  const search = (page, text) => page.getByRole('searchbox').fill(text);

  test('finds the second question of a batch among 300 answered, by a word of it or of its answer', async () => {
    const api = await startApi(createSandbox());
    const batch = await ask(api, ['Which host?', 'Who runs src/Billing.ts?']);
    await answer(api, batch, 'localhost', '東京のチーム <b>\u202E');
    await Promise.all(
      Array.from({ length: 299 }, async (_, number) =>
        answer(api, await ask(api, `Other ${number}?`), 'Yes'),
      ),
    );
    const page = await openInbox(browser, api);
    await page.getByRole('button', { name: 'History' }).click();
    await search(page, 'billing');
    await untilRows(page, 'Which host?');
    expect(await page.locator('.row mark').innerText()).toBe('Billing');
    await page.getByRole('article').getByText('Who runs').waitFor();

    await search(page, 'チーム');
    await page.locator('.row mark', { hasText: 'チーム' }).waitFor();
    expect(await page.locator('.row-match').innerText()).toContain('東京のチーム <b>⟨U+202E⟩');

    await search(page, 'other');
    await page.getByText('The first 50 results').waitFor();
    await page.getByRole('button', { name: 'Show older' }).click();
    await page.getByText('The first 100 results').waitFor();
  });

  test('filters by project, says when nothing matches, and leads to the other view', async () => {
    const api = await startApi(createSandbox());
    await ask(api, 'Port of the shop?', 'Shop');
    await ask(api, 'Port of the blog?', 'blog');
    await answer(api, await ask(api, 'Theme?', 'blog'), 'Dark');
    const page = await openInbox(browser, api);
    await page.getByLabel('Only this project').fill('shop');
    await untilRows(page, 'Port of the shop?');
    await search(page, 'dark');
    await page.getByText('Nothing that waits matches').waitFor();
    await page.getByRole('button', { name: 'Look among past questions' }).click();
    await page.getByText('Nothing in History matches').waitFor();
    await page.getByLabel('Only this project').fill('blog');
    await page.getByRole('article', { name: 'Theme?' }).waitFor();
    await page.keyboard.press('Alt+h');
    await page.getByRole('button', { name: 'Clear the search' }).click();
    await untilRows(page, 'Port of the shop?', 'Port of the blog?');
  });

  test('works by keys, and leaves a card that is begun on as it is', async () => {
    const { page, ids, press, stored, outcome } = await openCards(
      browser,
      { text: 'Host?' },
      { text: 'Port one?' },
      { text: 'Port two?' },
    );
    await page.keyboard.type('k/');
    await press('Control+k');
    await page.keyboard.type('port');
    await press('Control+Enter');
    await untilRows(page, 'Port one?', 'Port two?');
    expect(await page.getByLabel('Your answer').inputValue()).toBe('k/');
    expect((await stored(ids[0])).answers).toEqual([]);

    await press('ArrowDown');
    await page.locator('.row:focus').waitFor();
    await press('ArrowDown');
    await readyCard(page, 'Port two?');
    await press('Control+k');
    await page.keyboard.type('one');
    await press('Enter');
    await readyCard(page, 'Port one?');
    await page.locator('textarea:focus').waitFor();
    await page.keyboard.type('80');
    await press('Control+Enter');
    expect((await outcome(ids[1])).answers).toMatchObject([{ answer: '80' }]);
    await press('Control+k', 'Escape');
    await untilRows(page, 'Host?', 'Port two?');
  });

  test('follows changes, and no card takes the keys meanwhile', async () => {
    const { api, page, ids, press, answerElsewhere } = await openCards(browser, [
      { text: 'Port one?' },
      { text: 'And why?' },
    ]);
    await press('Control+k');
    await page.keyboard.type('por');
    await untilRows(page, 'Port one?');
    await answerElsewhere(ids[0], '80');
    await untilRows(page, 'And why?');
    await ask(api, 'Host?');
    await ask(api, 'Port two?');
    await untilRows(page, 'And why?', 'Port two?');
    await api.person('/inbox/decline', { sessionId: ids[0] });
    await untilRows(page, 'Port two?');
    await readyCard(page, 'Port two?');
    await page.keyboard.type('t');
    expect(await page.getByRole('searchbox').inputValue()).toBe('port');
  });

  test('drops a reply that a later search has overtaken, and says when one fails', async () => {
    const { api, page, see } = await openCards(browser, { text: 'Host?' }, { text: 'Port?' });
    await page.evaluate(() => {
      const { fetch } = window;
      window.fetch = async (url, init) => {
        if (!`${url}`.includes('q=host')) return fetch(url, init);
        const body = await (await fetch(url, init)).json();
        await new Promise((release) => Object.assign(window, { release }));
        return Object.assign(new Response(), { json: async () => body });
      };
    });
    await search(page, 'host');
    await page.waitForFunction(() => 'release' in window);
    await search(page, 'port');
    await untilRows(page, 'Port?');
    await page.evaluate('release(), new Promise((resolve) => setTimeout(resolve))');
    expect(await page.locator('.row-title').allTextContents()).toEqual(['Port?']);

    await api.stop();
    await search(page, 'other');
    await see('The search failed: askfirst could not be reached.');
  });

  test.each([
    ['light', 1100],
    ['dark', 375],
  ])('passes axe-core and fits, in the %s theme at %i px', async (colorScheme: any, width) => {
    const api = await startApi(createSandbox());
    await ask(api, ['Host?', `Is ${'long/'.repeat(60)}path right?`], 'shop');
    const page = await openInbox(browser, api, { colorScheme, viewport: { width, height: 700 } });
    await readyCard(page);
    await page.keyboard.press('Control+k');
    for (const [text, sign] of [
      ['path', '1 result'],
      ['absent', 'Nothing that waits matches'],
    ]) {
      await search(page, text);
      await page.getByText(sign).waitFor();
      await page.locator('.queue[aria-busy=true]').waitFor({ state: 'detached' });
      await page.evaluate(AXE);
      const { violations }: any = await page.evaluate('axe.run()');
      expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => id + html))).toEqual([]);
      expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(width);
    }
  });
});
