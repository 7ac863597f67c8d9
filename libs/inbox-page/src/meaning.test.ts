import { afterAll, afterEach, beforeAll, describe, expect, test } from '@jest/globals';
import { cleanUp, describeInBrowsers, readyCard } from '@askfirst/testing';
import { DATABASE, DEPLOY, DROP, openCards, stopClock } from './card.fixture';

describeInBrowsers(describe, 'what keys and clicks mean', (launch) => {
  let browser;
  beforeAll(async () => void (browser = await launch()));
  afterEach(cleanUp);
  afterAll(() => browser.close());

  test.each(['not before 1pm', '1 hour later', 'how about 2?'])(
    'after a click on No, “%s” is its note',
    async (note) => {
      const { page, ids, choose, press, outcome } = await openCards(browser, DROP);
      await choose('No');
      await page.keyboard.type(note);
      await press('Control+Enter');
      expect((await outcome(ids[0])).answers).toMatchObject([{ answer: 'no', note }]);
    },
  );

  test('text goes on after a click on Pause', async () => {
    const { page, ids, click, press, see, outcome } = await openCards(browser, DATABASE);
    const waited = outcome(ids[0]);
    await page.keyboard.type('Use');
    await click('Pause');
    await see('Paused:');
    await page.keyboard.type(' 1 day');
    await press('Control+Enter');
    expect((await waited).answers).toMatchObject([{ answer: 'Use 1 day' }]);
  });

  test('digits alone choose, also past 9; before a word, or on an approval, they are text', async () => {
    const options = Array.from({ length: 14 }, (_, position) => `Zone ${position + 1}`);
    const batch = [{ text: 'Zone?', options }, DATABASE, DROP];
    const { page, ids, press, see, stored } = await openCards(browser, batch);
    await stopClock(page);
    await press('1', '2', 'Enter');
    await page.keyboard.type('2 of them');
    await press('Escape', 'Enter', '1', 'Control+Enter');
    await see('Your note on question 3 was not sent: it needs a Yes or No.');
    expect(await stored(ids[0])).toMatchObject({
      answers: [{ answer: 'Zone 12' }, { answer: '2 of them' }],
      open: ['q3'],
    });
    expect(await page.getByLabel('Note').inputValue()).toBe('1');
  });

  test('after a choice by digit, the field says how to add a note to it', async () => {
    const { page, ids, press, outcome } = await openCards(browser, DATABASE);
    await press('2');
    await page.getByPlaceholder('Press Esc, then type, to add a note').waitFor();
    await press('Escape');
    await page.keyboard.type('version 16');
    await press('Control+Enter');
    expect((await outcome(ids[0])).answers).toMatchObject([
      { answer: 'Postgres', note: 'version 16' },
    ]);
  });

  test('Enter changes no choice, on an option or after a click on Skip', async () => {
    const { page, ids, choose, press, outcome } = await openCards(browser, [DROP, DATABASE]);
    await choose('No');
    await page.getByRole('radio', { name: 'Yes' }).focus();
    await press('Enter');
    await page.getByRole('button', { name: 'Skip' }).last().click();
    await press('Enter', 'Control+Enter');
    expect((await outcome(ids[0])).answers).toMatchObject([{ answer: 'no' }, { answer: null }]);
  });

  test('going back from Decline to the field sends the answer', async () => {
    const { page, ids, click, press, outcome } = await openCards(browser, { text: 'Port?' });
    await click('Decline');
    await page.getByLabel('Your answer').click();
    await page.keyboard.type('3000');
    await press('Control+Enter');
    expect(await outcome(ids[0])).toMatchObject({
      status: 'answered',
      answers: [{ answer: '3000' }],
    });
  });

  test('half a reason comes back after a reload, and the card is declined', async () => {
    const { page, ids, click, press, outcome } = await openCards(browser, DROP, DEPLOY);
    await click('Decline');
    await page.keyboard.type('ask again');
    await page.reload();
    await readyCard(page, DROP.text);
    await page.keyboard.type(' at 1 pm');
    await press('Control+Enter');
    expect(await outcome(ids[0])).toMatchObject({
      status: 'declined',
      reason: 'ask again at 1 pm',
    });
  });

  test('text that is typed after Skip is the answer', async () => {
    const { page, ids, press, outcome } = await openCards(browser, [{ text: 'Port?' }, DATABASE]);
    await page.getByRole('button', { name: 'Skip' }).first().click();
    await page.keyboard.type('port 80');
    await press('Escape', 'Enter', '1', 'Control+Enter');
    expect((await outcome(ids[0])).answers).toMatchObject([
      { answer: 'port 80' },
      { answer: 'SQLite' },
    ]);
  });

  test('"Use it" ticks each option that a recommendation names', async () => {
    const options = ['Web', 'iOS', 'Android'];
    const question = { text: 'Platforms?', kind: 'multi', options, recommended: 'Web, iOS' };
    const { ids, click, outcome } = await openCards(browser, question);
    await click('Use it');
    await click('Send');
    expect((await outcome(ids[0])).answers).toMatchObject([{ answer: ['Web', 'iOS'] }]);
  });
});
