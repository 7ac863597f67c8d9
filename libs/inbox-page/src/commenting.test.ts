import { afterAll, afterEach, beforeAll, describe, expect, test } from '@jest/globals';
import {
  cleanUp,
  describeInBrowsers,
  findChromium,
  launchChromium,
  openInbox,
  readyCard,
} from '@askfirst/testing';
import { holdPost, openCards, threadOn } from './card.fixture';
import { boxOf, comment, dragOver } from './comment.fixture';

const PLAN = [
  '## Steps',
  '1. Move the data to **Postgres** first\n2. Drop the old table',
  '```diff\n-  retries = 1\n+  retries = 5\n+  run(\u202egnp.exe)\n```',
].join('\n\n');
const REVIEW = { text: 'Any remarks?', details: PLAN };
const APPROVAL = { text: 'Go on?', details: PLAN, kind: 'confirm' };
const DROP = { quote: 'Drop the old table', text: 'Keep it' };

describeInBrowsers(describe, 'comments on the page', (launch) => {
  let browser;
  beforeAll(async () => void (browser = await launch()));
  afterEach(cleanUp);
  afterAll(() => browser.close());

  test('a passage and a line go as they were written, and alone answer a text question', async () => {
    const { page, ids, click, outcome } = await openCards(browser, REVIEW);
    await dragOver(page, 'data to', 'first');
    await click('Comment');
    await page.keyboard.type('1 why?');
    await click('Done');
    await page.getByText('gnp.exe').click();
    await click('Comment');
    await page.keyboard.type('What is this?');
    await click('Done');
    await click('Send');
    expect((await outcome(ids[0]!)).answers[0]).toMatchObject({
      answer: '',
      comments: [
        { quote: 'data to **Postgres** first', text: '1 why?' },
        { quote: '+  run(\u202egnp.exe)', text: 'What is this?' },
      ],
    });
  });

  test('keys alone pick lines and comment, and the key that ends a comment sends nothing', async () => {
    const { page, ids, press, see, stored, outcome } = await openCards(browser, REVIEW);
    await press('Alt+c', ...Array(4).fill('ArrowDown'), 'Shift+ArrowDown', 'Enter');
    await page.keyboard.type('Too many');
    await press('Control+Enter');
    await page.getByRole('button', { name: 'Edit comment 1' }).waitFor();
    await page.keyboard.type('Nearly');
    await see('Too many');
    expect((await stored(ids[0]!)).answers).toEqual([]);
    await press('Control+Enter');
    expect((await outcome(ids[0]!)).answers[0]).toMatchObject({
      answer: 'Nearly',
      comments: [{ quote: '-  retries = 1\n+  retries = 5', text: 'Too many' }],
    });
  });

  test('they are edited and removed, and outlast a reload and a failed send', async () => {
    const { page, ids, click, choose, see, outcome } = await openCards(browser, APPROVAL);
    await comment(page, 'Move the data', 'Gone soon');
    await comment(page, DROP.quote, 'Keep');
    await click('Remove comment 1');
    await click('Edit comment 1');
    await page.keyboard.type(' i');
    await page.reload();
    await readyCard(page);
    await page.keyboard.type('t');
    await click('Done');
    await click('Send');
    await see('Choose Yes or No first');
    await choose('No');
    const release = await holdPost(page);
    await click('Send');
    await release('requestLost');
    await see('Your draft is kept');
    await click('Send');
    expect((await outcome(ids[0]!)).answers[0]).toMatchObject({ answer: 'no', comments: [DROP] });
  });

  test('Ask back says that it leaves them, Skip takes them, and a change keeps them', async () => {
    const { page, ids, click, see, stored } = await openCards(browser, REVIEW);
    await comment(page, DROP.quote, DROP.text);
    await page.getByLabel('Your answer').fill('Which table?');
    await click('Ask back with this text');
    await see('Sent without the comments');
    await click('Skip');
    await see('No questions are waiting');
    await click('History');
    await click('Change');
    await page.getByLabel('Your answer').fill('Fine');
    await click('Send change');
    await see('Earlier answer');
    const { answers, replaced } = await stored(ids[0]!);
    expect(replaced).toMatchObject([{ answer: null, comments: [DROP] }]);
    expect(answers).toMatchObject([{ answer: 'Fine', comments: [DROP] }]);
    expect(await page.locator('.given').innerText()).toMatch(/Drop the old table\s+Keep it/);
    expect((await threadOn(page)).match(/Keep it/g)).toHaveLength(2);
  });

  test('a decline says that it leaves them, and they stay on the card', async () => {
    const { page, click, see } = await openCards(browser, REVIEW);
    await comment(page, DROP.quote, DROP.text);
    await click('Decline');
    await see('To send your 1 comment, cancel and answer');
    await click('Confirm decline');
    await see('The rest of your draft was not sent');
    expect(await page.locator('.unsent').innerText()).toMatch(
      /Drop the old table\s+Comment: Keep it/,
    );
  });

  test('one that is being written when the card closes is kept whole', async () => {
    const { page, ids, click, see, answerElsewhere } = await openCards(browser, REVIEW, APPROVAL);
    await dragOver(page, DROP.quote);
    await click('Comment');
    await page.keyboard.type('Keep');
    await answerElsewhere(ids[0]!, 'None');
    await see('This closed while you had a draft');
    await page.keyboard.type(' it');
    await click('Done');
    await see('Comment: Keep it');
  });
});

// Playwright has no touch screen for a stock Firefox.
(findChromium() ? describe : describe.skip)('comments by touch', () => {
  let browser;
  beforeAll(async () => void (browser = await launchChromium()));
  afterEach(cleanUp);
  afterAll(() => browser.close());

  test('a tap picks a line', async () => {
    const { api, ids, outcome } = await openCards(browser, REVIEW);
    const page = await openInbox(browser, api, {
      hasTouch: true,
      viewport: { width: 360, height: 700 },
    });
    await readyCard(page);
    const { left, middle } = await boxOf(page, 'retries = 5');
    await page.touchscreen.tap(left, middle);
    await page.getByRole('button', { name: 'Comment', exact: true }).tap();
    await page.getByRole('textbox', { name: 'Comment' }).fill('Three');
    await page.getByRole('button', { name: 'Done' }).tap();
    await page.getByRole('button', { name: 'Send', exact: true }).click();
    expect((await outcome(ids[0]!)).answers[0].comments).toEqual([
      { quote: '+  retries = 5', text: 'Three' },
    ]);
  });
});
