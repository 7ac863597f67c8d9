import { afterAll, afterEach, beforeAll, describe, expect, test } from '@jest/globals';
import {
  cleanUp,
  connectStdio,
  createSandbox,
  describeInBrowsers,
  findChromium,
  launchChromium,
  openInbox,
  readyCard,
  startApi,
} from '@askfirst/testing';
import { DATABASE, DEPLOY, DROP, holdPost, openCards, stopClock, threadOn } from './card.fixture';

describeInBrowsers(describe, 'a conversation on the page', (launch) => {
  let browser;
  beforeAll(async () => void (browser = await launch()));
  afterEach(cleanUp);
  afterAll(() => browser.close());

  test('asking back ends the call and leaves the question open; the reply shows, and the answer follows', async () => {
    const sandbox = createSandbox();
    const [api, agent] = await Promise.all([startApi(sandbox), connectStdio(sandbox)]);
    const page = await openInbox(browser, api);
    const asked = agent.json('ask_questions', { questions: [{ text: 'Keep the images?' }] });
    await readyCard(page);
    await page.keyboard.type('What do you mean by <b>images</b>?');
    await page.keyboard.press('Alt+Enter');
    const { sessionId, ...outcome } = await asked;
    expect(outcome).toMatchObject({
      status: 'pending',
      answers: [],
      messages: [{ text: 'What do you mean by <b>images</b>?' }],
    });

    const waited = agent.json('wait_for_answers', { sessionId, reply: 'The **Docker** ones' });
    await page.getByRole('button', { name: 'See reply' }).waitFor();
    expect(await threadOn(page)).toMatch(
      /<b>images<\/b>\?\s+Received\s+.*replied.*\s+The \*\*Docker\*\* ones/,
    );
    await page.keyboard.type('Only the latest');
    await page.keyboard.press('Control+Enter');
    expect((await waited).answers).toMatchObject([{ answer: 'Only the latest' }]);
  });
});

(findChromium() ? describe : describe.skip)('messages on the page', () => {
  let browser;
  beforeAll(async () => void (browser = await launchChromium()));
  afterEach(cleanUp);
  afterAll(() => browser.close());

  test('the note under an approval goes as a question, and the Yes beside it stays unsent', async () => {
    const { page, ids, click, choose, see, stored } = await openCards(browser, DROP);
    await choose('Yes');
    await page.getByLabel('Note').fill('Which table?');
    await click('Ask back with this text');
    await see('Not received yet');
    expect(await stored(ids[0])).toMatchObject({
      open: ['q1'],
      answers: [],
      messages: [{ text: 'Which table?' }],
    });
    expect(await page.getByLabel('Note').inputValue()).toBe('');
    expect(await page.getByRole('radio', { name: 'Yes' }).isChecked()).toBe(true);
  });

  test.each([1200, 360])('a reply moves no control, focus or draft at %i px', async (width) => {
    const { api, page, ids, click, see } = await openCards(browser, DATABASE);
    await page.setViewportSize({ width, height: 700 });
    await page.getByLabel('Your answer').fill('How large?');
    await click('Ask back with this text');
    await see('1 not collected yet');
    await page.getByLabel('Your answer').fill('half a thou');
    const places = () =>
      page
        .locator('.question :is(input, textarea, button), .card-foot button')
        .evaluateAll((all) => all.map((one) => JSON.stringify(one.getBoundingClientRect())));
    const before = await places();

    await api.agent('/api/wait', { sessionId: ids[0], seconds: 0 });
    await api.agent('/api/wait', { sessionId: ids[0], seconds: 0, reply: 'Big.\n'.repeat(60) });
    await see('See reply');
    expect(await places()).toEqual(before);
    await page.keyboard.type('ght');
    expect(await page.getByLabel('Your answer').inputValue()).toBe('half a thought');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  });

  test('a second press after a message does not send the drafted approval', async () => {
    const { page, ids, choose, press, see, stored } = await openCards(browser, DROP);
    await choose('Yes');
    await press('Alt+t');
    await page.keyboard.type('1 moment');
    const startClock = await stopClock(page);
    await press('Control+Enter');
    await see('Message sent');
    await press('Control+Enter');
    await startClock();
    await page.reload();
    await readyCard(page);
    expect(await stored(ids[0])).toMatchObject({ open: ['q1'], messages: [{ text: '1 moment' }] });
  });

  test('a message outlasts a failed send, a reload and the card’s closing, and is still no answer', async () => {
    const scene = await openCards(browser, DROP, DEPLOY);
    const { page, ids, click, press, see, stored } = scene;
    await click('Ask back');
    await page.keyboard.type('Is there a backup');
    const release = await holdPost(page);
    await click('Send message');
    await release('requestLost');
    await see('Not sent: askfirst could not be reached. Your draft is kept.');
    await page.reload();
    await readyCard(page, DROP.text);
    await scene.answerElsewhere(ids[0], 'no');
    await see('Answered by');
    await page.keyboard.type('?');
    await press('Control+Enter');
    await see('Message sent');
    expect(await stored(ids[0])).toMatchObject({
      answers: [{ answer: 'no' }],
      messages: [{ text: 'Is there a backup?' }],
    });
    expect(await stored(ids[1])).toMatchObject({ open: ['q1'], messages: [] });
  });

  test('a message that is sent again after a lost reply arrives once', async () => {
    const { page, ids, press, see, stored } = await openCards(browser, DATABASE);
    await page.keyboard.type('Why?');
    await page.route('**/inbox/sessions/*', (route) => route.abort());
    const release = await holdPost(page);
    await press('Alt+Enter');
    await release('replyLost');
    await see(/Not (confirmed|sent)/);
    await press('Alt+Enter');
    await see('Message sent');
    expect((await stored(ids[0])).messages).toMatchObject([{ text: 'Why?' }]);
  });

  test('the agent of a finished session is told from History, and gets it with its next call', async () => {
    const sandbox = createSandbox();
    const [api, agent] = await Promise.all([startApi(sandbox), connectStdio(sandbox)]);
    const page = await openInbox(browser, api);
    const click = (name) => page.getByRole('button', { name, exact: true }).click();
    const asked = agent.json('ask_questions', { questions: [DEPLOY] });
    await page.getByRole('radio', { name: 'Yes' }).click();
    await click('Send');
    await asked;
    await click('History');
    await page.getByText('Answered · collected').click();
    await click('Message the agent');
    await page.keyboard.type('Stop, the build is red');
    await click('Send message');
    await page.getByText('Not received yet').waitFor();

    const next = await agent.json('ask_questions', { mode: 'later', questions: [DATABASE] });
    expect(next.messages).toMatchObject([{ text: 'Stop, the build is red' }]);
    await page.getByText('Not received yet').waitFor({ state: 'detached' });
    expect(await threadOn(page)).toMatch(/yes\s+Received[^]*build is red\s+Received/);
  });
});
