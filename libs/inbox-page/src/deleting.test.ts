import { cleanUp, createSandbox, describeInBrowsers, openInbox, startApi } from '@askfirst/testing';
import { afterAll, afterEach, beforeAll, describe, expect, test } from '@jest/globals';
import { click } from './account.fixture';

describeInBrowsers(describe, 'deleting on the page', (launch) => {
  let browser;
  beforeAll(async () => void (browser = await launch()));
  afterEach(cleanUp);
  afterAll(() => browser.close());

  async function showAnswered() {
    const api = await startApi(createSandbox());
    const answered = async (text, answer) => {
      const { sessionId } = (await api.agent('/api/ask', { questions: [{ text }] })).body;
      await api.person('/inbox/answers', { sessionId, answers: [{ questionId: 'q1', answer }] });
      return sessionId;
    };
    await answered('Which port?', '8080');
    const sessionId = await answered('Which password?', 'correct horse');
    const page = await openInbox(browser, api);
    await click(page, 'History');
    await page.getByRole('article', { name: 'Which password?' }).waitFor();
    const statusOfIt = async () => (await api.person(`/inbox/sessions/${sessionId}`)).status;
    return { api, page, statusOfIt, dialog: page.getByRole('dialog') };
  }

  test('asks first, then removes that session and its words, and no other', async () => {
    const { page, dialog, statusOfIt } = await showAnswered();
    await page.getByRole('button', { name: 'Delete', exact: true }).click();
    expect(await dialog.innerText()).toMatch(/Which password\?[^]*has not collected/);
    await page.keyboard.press('Enter');
    await dialog.waitFor({ state: 'detached' });
    expect(await statusOfIt()).toBe(200);

    await page.getByRole('button', { name: 'Delete', exact: true }).click();
    await click(page, 'Delete for good');
    await page.getByRole('article', { name: 'Which port?' }).waitFor();
    expect(await statusOfIt()).toBe(404);
    expect(await page.locator('body').innerText()).not.toMatch(/password|horse/);
  });

  test('says so when it could not', async () => {
    const { api, page } = await showAnswered();
    await page.getByRole('button', { name: 'Delete', exact: true }).click();
    await api.stop();
    await click(page, 'Delete for good');
    await page.getByText('Not deleted').waitFor();
    expect(await page.getByRole('article').innerText()).toContain('correct horse');
  });
});
