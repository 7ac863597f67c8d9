import { afterAll, afterEach, beforeAll, describe, expect, test } from '@jest/globals';
import {
  cleanUp,
  connectStdio,
  createSandbox,
  findChromium,
  launchChromium,
  openInbox,
  readyCard,
  startApi,
  until,
} from '@askfirst/testing';
import { DATABASE, openCards } from './card.fixture';

(findChromium() ? describe : describe.skip)('what the agent has not collected', () => {
  let browser;
  beforeAll(async () => void (browser = await launchChromium()));
  afterEach(cleanUp);
  afterAll(() => browser.close());

  test('two late answers count as two, also after a reload, and each goes when it is collected', async () => {
    const sandbox = createSandbox();
    const start = () => connectStdio(sandbox, { args: ['-t', '1'] });
    const [api, ...agents] = await Promise.all([startApi(sandbox), start(), start()]);
    const ids: string[] = [];
    const page = await openInbox(browser, api);
    for (const [position, text] of ['Port?', 'Host?'].entries()) {
      ids.push((await agents[position].json('ask_questions', { questions: [{ text }] })).sessionId);
      await readyCard(page, text);
      await page.getByLabel('Your answer').fill('any');
      await page.keyboard.press('Control+Enter');
      await page.getByText(`${position + 1} not collected yet`).waitFor();
    }
    await page.reload();
    await page.getByText('2 not collected yet').waitFor();
    await agents[0].call('wait_for_answers', { sessionId: ids[0] });
    await page.getByText('1 not collected yet').waitFor();
    await agents[1].call('wait_for_answers', { sessionId: ids[1] });
    await page.getByText('Kept for the agent').waitFor({ state: 'detached' });
  });

  test('part of a batch counts, and stays current without events', async () => {
    const scene = await openCards(browser, [DATABASE, { text: 'Port?' }, { text: 'Host?' }]);
    const { api, page, ids, click, choose, see } = scene;
    await page.route('**/inbox/events', (route) => route.abort());
    await page.reload();
    await choose('SQLite');
    await page.getByRole('group', { name: 'Port?' }).getByLabel('Your answer').fill('80');
    await click('Send');
    await see('2 not collected yet');
    await page.getByRole('navigation').getByText('2 not collected').waitFor();
    await api.agent('/api/wait', { sessionId: ids[0], seconds: 0 });
    await page
      .getByText(/not (collected|received)/i)
      .first()
      .waitFor({ state: 'detached' });
  });

  test('when 15 old answers are collected at once, every row follows', async () => {
    const sandbox = createSandbox();
    const [api, agent] = await Promise.all([startApi(sandbox), connectStdio(sandbox)]);
    const answer = (sessionId) =>
      api.person('/inbox/answers', { sessionId, answers: [{ questionId: 'q1', answer: 'A' }] });
    const ask = (text) => agent.json('ask_questions', { mode: 'later', questions: [{ text }] });
    const old: string[] = [];
    for (let number = 0; number < 15; number++) old.push((await ask(`Old ${number}?`)).sessionId);
    for (const sessionId of old) await answer(sessionId);
    // These fill the history's first page.
    for (let number = 0; number < 50; number++) {
      const questions = [{ text: `New ${number}?` }];
      const { sessionId } = (await api.agent('/api/ask', { questions })).body;
      await api.agent('/api/withdraw', { sessionId });
    }
    const page = await openInbox(browser, api);
    await page.route('**/inbox/events', (route) => route.abort());
    await page.reload();
    await page.getByRole('button', { name: 'History' }).click();
    await page.getByRole('button', { name: 'Show older' }).click();
    const count = (text) => page.getByText(text).count();
    await until(async () => (await count('Answered · not collected')) === 15);

    expect((await ask('Anything else?')).updates).toHaveLength(15);
    await until(async () => (await count('Answered · collected')) === 15);
  });
});
