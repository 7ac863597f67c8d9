import { afterAll, afterEach, beforeAll, describe, expect, test } from '@jest/globals';
import { cleanUp, describeInBrowsers, readyCard } from '@askfirst/testing';
import { DATABASE, DEPLOY, DROP, openCards, stopClock } from './card.fixture';

describeInBrowsers(describe, 'which card gets the input', (launch) => {
  let browser;
  beforeAll(async () => void (browser = await launch()));
  afterEach(cleanUp);
  afterAll(() => browser.close());

  test('a card that replaces a withdrawn one takes no key or click in its first second', async () => {
    const { api, page, ids, press, see, choose, outcome } = await openCards(browser, DROP, DEPLOY);
    const startClock = await stopClock(page);
    await api.agent('/api/withdraw', { sessionId: ids[0] });
    await page.getByRole('article', { name: DEPLOY.text }).waitFor();
    await press('1', 'Control+Enter', 'ArrowDown', 'Space', 'Control+Enter');
    await page.getByRole('radio', { name: 'Yes' }).click({ force: true });
    await page.getByRole('button', { name: 'Skip' }).click({ force: true });
    await see('You typed this before a card was ready: 1');
    expect(await page.getByRole('radio', { checked: true }).count()).toBe(0);

    await startClock();
    await choose('No');
    await press('Control+Enter');
    expect((await outcome(ids[1])).answers).toMatchObject([{ answer: 'no' }]);
  });

  test('a sentence that was begun too early is kept whole, and can be put in the card', async () => {
    const { api, page, click, press, outcome } = await openCards(browser);
    const startClock = await stopClock(page);
    await page.keyboard.type('2 of ');
    const { sessionId } = (await api.agent('/api/ask', { questions: [DATABASE] })).body;
    await page.getByRole('article').waitFor();
    await page.keyboard.type('them');
    await startClock();
    await readyCard(page);
    await click('Put it in this card');
    await press('Control+Enter');
    expect((await outcome(sessionId)).answers).toMatchObject([{ answer: '2 of them' }]);
  });

  test('a card that is answered under a half-typed reason stays, and takes the rest of it', async () => {
    const scene = await openCards(browser, DROP, DEPLOY);
    const { page, ids, click, press, see, stored } = scene;
    await click('Decline');
    await page.keyboard.type('wait for the backup at ');
    await scene.answerElsewhere(ids[0], 'yes');
    await see('Your reason to decline was not sent');
    await page.keyboard.type('1 pm');
    await press('Control+Enter');
    await see('Not sent: Someone answered “yes” elsewhere.');
    await see('wait for the backup at 1 pm');
    expect((await stored(ids[1])).open).toEqual(['q1']);
  });

  test('a card that is withdrawn while it is being read stays, and says so', async () => {
    const { api, page, ids, click, press, see } = await openCards(browser, DROP, DEPLOY);
    await press('ArrowDown');
    await api.agent('/api/withdraw', { sessionId: ids[0] });
    await see('The agent withdrew this.');
    await click('Continue');
    await readyCard(page, DEPLOY.text);
  });

  test('a second press of Send does not send the next card’s draft', async () => {
    const { page, ids, choose, press, outcome, stored } = await openCards(browser, DROP, DEPLOY);
    await press('ArrowRight');
    await choose('Yes');
    await press('ArrowLeft');
    await choose('No');
    const startClock = await stopClock(page);
    await press('Control+Enter', 'Control+Enter');
    await page.getByRole('article', { name: DEPLOY.text }).waitFor();
    await press('Control+Enter');
    await startClock();
    await readyCard(page, DEPLOY.text);
    expect((await outcome(ids[0])).answers).toMatchObject([{ answer: 'no' }]);
    expect((await stored(ids[1])).open).toEqual(['q1']);
  });

  test('a question added to a begun card waits to be shown, and a decline does not cover it unseen', async () => {
    const { api, page, ids, click, see, stored } = await openCards(browser, { text: 'Port?' });
    await page.keyboard.type('80');
    await api.agent('/api/ask', { sessionId: ids[0], questions: [DROP] });
    await see('The agent has added 1 question');
    expect(await page.getByRole('radio').count()).toBe(0);
    await click('Decline');
    await click('Confirm decline');
    await see('this would also decline what the agent has added');
    await page.getByRole('radio', { name: 'Yes' }).waitFor();
    expect((await stored(ids[0])).open).toEqual(['q1', 'q2']);
  });

  test('words for a question that is withdrawn from a batch do not run on into the next', async () => {
    const { api, page, ids, see } = await openCards(browser, [{ text: 'Time?' }, DATABASE]);
    await page.keyboard.type('at ');
    await api.agent('/api/withdraw', { sessionId: ids[0], questionIds: ['q1'] });
    await see('Withdrawn by the agent');
    await page.keyboard.type('1 pm');
    await see('This closed while you had a draft: at 1 pm');
    expect(await page.getByRole('radio', { checked: true }).count()).toBe(0);
    expect(await page.getByLabel('Your answer').inputValue()).toBe('');
  });

  test('a link that leads nowhere says why, and shows no card', async () => {
    const { api, page, ids, click, see } = await openCards(browser, DROP, DEPLOY);
    await page.goto(`${api.url}/inbox#session_gone`);
    await see('That question is no longer in the inbox.');
    expect(await page.getByRole('article').count()).toBe(0);

    await page.evaluate((sessionId) => {
      const { fetch } = window;
      window.fetch = async (url, init) => {
        if (!String(url).endsWith(sessionId)) return fetch(url, init);
        window.fetch = fetch;
        return new Response('Bad Gateway', { status: 502 });
      };
      location.hash = sessionId;
    }, ids[1]);
    await see('That question could not be read: A proxy replied with 502');
    expect(await page.getByRole('article').count()).toBe(0);
    await click('Try again');
    await readyCard(page, DEPLOY.text);
  });

  test('the same card is there after a look at History', async () => {
    const { page, click, press, see } = await openCards(browser, DROP, DEPLOY);
    await press('ArrowRight');
    await click('History');
    await see('Nothing has been answered yet');
    await press('Alt+h');
    expect(await page.getByRole('article').getAttribute('aria-label')).toBe(DEPLOY.text);
  });

  test('a pop-up shows an agent that starts to wait, unless the person has begun', async () => {
    const { api, page, click, press, see, outcome } = await openCards(browser, DROP);
    await page.goto(`${api.url}/inbox?popup`);
    await readyCard(page, DROP.text);
    const askAndWait = async (text) => {
      const { sessionId } = (await api.agent('/api/ask', { questions: [{ text }] })).body;
      return { sessionId, waited: outcome(sessionId) };
    };
    const answer = async (text, { waited }) => {
      await readyCard(page, text);
      await press('x', 'Control+Enter');
      expect((await waited).answers).toMatchObject([{ answer: 'x' }]);
    };
    await answer('Host?', await askAndWait('Host?'));
    await click('History');
    await see('Answered by');
    await answer('Port?', await askAndWait('Port?'));

    await readyCard(page, DROP.text);
    await page.keyboard.type('wait');
    const { sessionId, waited } = await askAndWait('Name?');
    await page.locator('.row', { hasText: 'Name?' }).getByText('Waits').waitFor();
    expect(await page.getByLabel('Note').inputValue()).toBe('wait');
    await api.agent('/api/withdraw', { sessionId });
    await waited;
  });
});
