import { afterAll, afterEach, beforeAll, describe, expect, test } from '@jest/globals';
import {
  cleanUp,
  connectStdio,
  createSandbox,
  describeInBrowsers,
  openInbox,
  readyCard,
  startApi,
} from '@askfirst/testing';
import { DATABASE, DEPLOY, DROP, holdPost, openCards } from './card.fixture';

const jpeg = (name, bytes) => ({
  name,
  mimeType: 'image/png',
  buffer: Buffer.alloc(bytes).fill('ffd8ffe0', 0, 4, 'hex'),
});

describeInBrowsers(describe, 'what a send takes along, and what it says', (launch) => {
  let browser;
  beforeAll(async () => void (browser = await launch()));
  afterEach(cleanUp);
  afterAll(() => browser.close());

  async function startWithAgent() {
    const sandbox = createSandbox();
    const [api, agent] = await Promise.all([startApi(sandbox), connectStdio(sandbox)]);
    const page = await openInbox(browser, api);
    return {
      agent,
      page,
      click: (name) => page.getByRole('button', { name, exact: true }).click(),
    };
  }

  test('declining the rest of a batch asks about the answers, and sends them', async () => {
    const batch = [{ text: 'Host?' }, { text: 'Port?' }, DATABASE, DROP];
    const { page, ids, click, choose, see, stored } = await openCards(browser, batch);
    await page.getByLabel('Your answer').nth(0).fill('example');
    await page.getByLabel('Your answer').nth(1).fill('80');
    await choose('SQLite');
    await click('Decline');
    await click('Confirm decline');
    await see('You have answered 3 of these questions.');
    await click('Send, and decline the rest');
    await see('No questions are waiting');
    expect(await stored(ids[0])).toMatchObject({
      status: 'declined',
      answers: [{ answer: 'example' }, { answer: '80' }, { answer: 'SQLite' }],
    });
  });

  test('a decline says that it leaves out text and images, and keeps them', async () => {
    const { page, click, see } = await openCards(browser, { text: 'Port?' });
    await page.keyboard.type('maybe 80');
    await page.locator('input[type=file]').setInputFiles(jpeg('shot.jpg', 20));
    await click('Decline');
    await see('A decline sends only this reason');
    await click('Confirm decline');
    await see('Declined. The rest of your draft was not sent');
    await see('maybe 80');
    await page.getByRole('img', { name: 'Unsent image 1' }).waitFor({ state: 'attached' });
  });

  test('an edit during a slow send is kept, and said not to have gone', async () => {
    const { page, ids, press, see, stored } = await openCards(browser, { text: 'Port?' }, DEPLOY);
    const release = await holdPost(page);
    await press('8', '0', 'Control+Enter', '8', '0');
    await release('arrives');
    await see('Sent. What you changed after that was not');
    await see('This closed while you had a draft: 8080');
    expect((await stored(ids[0])).answers).toMatchObject([{ answer: '80' }]);
  });

  test('a send that fails while another card shows says so there', async () => {
    const { page, click, press, see } = await openCards(browser, { text: 'Port?' }, DEPLOY);
    const release = await holdPost(page);
    await press('8', '0', 'Control+Enter', 'Escape', 'ArrowRight');
    await release('requestLost');
    await see('Port? Not sent: askfirst could not be reached. Your draft is kept.');
    await click('Open');
    expect(await page.getByLabel('Your answer').inputValue()).toBe('80');
  });

  test('a send whose reply is lost counts as sent', async () => {
    const { page, press, see } = await openCards(browser, { text: 'Port?' });
    const release = await holdPost(page);
    await press('8', '0', 'Control+Enter');
    await Promise.all([see(/^Sent$/), release('replyLost')]);
    await see('No questions are waiting');
    expect(await page.getByText('Not sent').count()).toBe(0);
  });

  test.each([[['Skip']], [['You decide']], [['Decline', 'Confirm decline']]])(
    '%j just after another person’s answer is not sent, and says what they answered',
    async (buttons) => {
      const { page, ids, click, see, answerElsewhere } = await openCards(browser, DATABASE, DROP);
      const release = await holdPost(page);
      for (const name of buttons) await click(name);
      await answerElsewhere(ids[0], 'Postgres');
      await release('arrives');
      await see('Not sent: Someone answered “Postgres” elsewhere.');
    },
  );

  test('the second of two declines is not sent, and keeps its reason', async () => {
    const { api, page, ids, click, see } = await openCards(browser, DROP);
    const release = await holdPost(page);
    await click('Decline');
    await page.keyboard.type('It is Friday');
    await click('Confirm decline');
    await api.person('/inbox/decline', { sessionId: ids[0], reason: 'Frozen' });
    await release('arrives');
    await see('Not sent: Someone declined it elsewhere: “Frozen”');
    await see('Your reason to decline was not sent: It is Friday');
  });

  test('images go by their bytes, a double click removes one, and the agent can get the rest', async () => {
    const { agent, page, click } = await startWithAgent();
    const result = agent.call('ask_user', { projectName: 'shop', message: 'What is wrong?' });
    const files = [jpeg('a.png', 20), jpeg('b.png', 4_000_000), jpeg('c.png', 4_000_001)];
    await page.locator('input[type=file]').setInputFiles(files);
    const remove = page.getByRole('button', { name: 'Remove image 1' });
    // Playwright's dblclick() gives Firefox two first clicks, so the second is sent by hand.
    await remove.click();
    await remove.dispatchEvent('click', { detail: 2 });
    expect(await page.getByRole('button', { name: /^Remove image/ }).count()).toBe(2);
    await click('Send');
    const [, first, rest]: any[] = (await result).content;
    const input = JSON.parse(/Call get_context with ({.*})/.exec(rest.text)![1]!);
    const second: any = (await agent.call('get_context', input)).content[1];
    expect([first, second].map(({ mimeType, data }) => [mimeType, atob(data).length])).toEqual([
      ['image/jpeg', 4_000_000],
      ['image/jpeg', 4_000_001],
    ]);
  });

  test('Remember says what it will match, is not ticked by Enter, and keeps own words on a choice', async () => {
    const { agent, page, click } = await startWithAgent();
    const ask = () =>
      agent.json('ask_questions', { questions: [{ ...DATABASE, topic: 'storage' }] });
    const asked = ask();
    await page.getByText('and any other on the topic “storage”').waitFor();
    await page.getByLabel('Your answer').fill('DuckDB');
    await readyCard(page);
    const remember = page.getByLabel('Remember for this project');
    await remember.press('Enter');
    expect(await remember.isChecked()).toBe(false);
    await remember.check();
    await click('Send');
    await asked;
    await page.getByText('No questions are waiting').waitFor();
    expect((await ask()).answers).toMatchObject([{ answer: 'DuckDB', source: 'remembered' }]);
  });

  test('Remember with You decide says that nothing was remembered', async () => {
    const { agent, page, click } = await startWithAgent();
    const asked = agent.json('ask_questions', { questions: [DATABASE] });
    await page.getByLabel('Remember for this project').check();
    await click('You decide');
    await page.getByText('Nothing was remembered').waitFor();
    expect((await asked).answers).toMatchObject([{ answer: null, delegated: true }]);
  });
});
