import { afterAll, afterEach, beforeAll, describe, expect, test } from '@jest/globals';
import { cleanUp, findChromium, launchChromium, openTab } from '@askfirst/testing';
import {
  ANN,
  ANN_AGAIN,
  BOB,
  click,
  draftWithImage,
  enterKey,
  openBeside,
  shownDraft,
  startServer,
  storeAsReleased,
  stored,
  WORDS,
} from './account.fixture';

const DRAFT = { text: WORDS, images: 1 };

(findChromium() ? describe : describe.skip)('one person after another', () => {
  let browser;
  beforeAll(async () => void (browser = await launchChromium()));
  afterEach(cleanUp);
  afterAll(() => browser.close());

  async function startWithDraft(inboxKeys?) {
    const server = await startServer(inboxKeys);
    const page = await openTab(browser, `${server.url}/inbox`);
    await enterKey(page, ANN);
    await draftWithImage(page);
    return { server, page };
  }

  async function expectNothingStored(page) {
    const { text, images } = await stored(page);
    expect(text).not.toMatch(new RegExp(`${WORDS}|ann`));
    expect(images).toBe(0);
  }

  async function expectNothingLeft(page) {
    expect(await shownDraft(page)).toEqual({ text: '', images: 0 });
    await expectNothingStored(page);
  }

  test('signing out asks first, and then leaves nothing in any tab', async () => {
    const { server, page } = await startWithDraft();
    const second = await openBeside(page, `${server.url}/inbox`);
    expect(await shownDraft(second)).toEqual(DRAFT);
    await click(page, 'Sign out');
    await page.getByRole('dialog', { name: 'You have an unsent draft' }).waitFor();
    await page.keyboard.press('Control+Enter');
    await click(page, 'Cancel');
    expect(await shownDraft(page)).toEqual(DRAFT);

    await click(page, 'Sign out');
    await click(page, 'Discard and sign out');
    for (const tab of [page, second]) await tab.getByLabel('Inbox key').waitFor();
    await expectNothingStored(page);
    await enterKey(page, BOB);
    for (const tab of [page, second]) {
      await tab.getByText('Signed in as bob').waitFor();
      await expectNothingLeft(tab);
    }
  });

  test('a reason to decline, and words that no card took, count as drafts and go too', async () => {
    const server = await startServer();
    const page = await openTab(browser, `${server.url}/inbox`);
    await enterKey(page, ANN);
    await click(page, 'Decline');
    await page.keyboard.type(WORDS);
    await page.goto(`${server.url}/inbox#session_gone`);
    await page.getByText('This link opens no question').waitFor();
    await page.keyboard.type(WORDS);
    await click(page, 'Sign out');
    await page.getByRole('dialog', { name: 'You have 2 unsent drafts' }).waitFor();
    await click(page, 'Discard and sign out');
    await enterKey(page, BOB);
    await expectNothingLeft(page);
    expect(await page.getByText(WORDS).count()).toBe(0);
  });

  test('whoever finds a closed tab’s sign-in sees whose it is, and signs it out', async () => {
    const { server, page: closed } = await startWithDraft();
    await closed.close();
    const page = await openBeside(closed, `${server.url}/inbox`);
    await page.getByText('Signed in as ann').waitFor();
    await click(page, 'Sign out');
    await click(page, 'Discard and sign out');
    await enterKey(page, BOB);
    await expectNothingLeft(page);
  });

  test('a removed key’s draft is not for the next person, in any tab', async () => {
    const { server, page } = await startWithDraft();
    const second = await openBeside(page, `${server.url}/inbox`);
    await second.getByLabel('Your answer').waitFor();
    await server.restartWith(`bob:${BOB}`);
    await enterKey(page, BOB);
    for (const tab of [page, second]) {
      await tab.getByText('Signed in as bob').waitFor();
      await expectNothingLeft(tab);
    }
  });

  test('nor is it when the key was removed after the tab closed', async () => {
    const { server, page: closed } = await startWithDraft();
    await closed.close();
    await server.restartWith(`bob:${BOB}`);
    const page = await openBeside(closed, `${server.url}/inbox`);
    await page.getByText('The key of ann is no longer accepted.').waitFor();
    await enterKey(page, BOB);
    await expectNothingLeft(page);
  });

  test('keys without names are different people', async () => {
    const { server, page } = await startWithDraft(`${ANN},${BOB}`);
    await server.restartWith(BOB);
    await page.getByText('Any other key discards it.').waitFor();
    await enterKey(page, BOB);
    await expectNothingLeft(page);
  });

  test.each([
    ['a named key', 'ann:', 'The key of ann'],
    ['a server’s only key', '', 'This browser’s key'],
  ])(
    'says that %s is no longer accepted, and keeps the draft for its successor',
    async (_, name, whose) => {
      const { server, page } = await startWithDraft(name + ANN);
      await server.restartWith(name + ANN_AGAIN);
      await page.getByText(`${whose} is no longer accepted.`).waitFor();
      await page.keyboard.type(' and more');
      expect(await page.getByLabel('Inbox key').inputValue()).toBe('');
      await page.reload();
      await page.getByText('to get your draft back').waitFor();
      await enterKey(page, ANN_AGAIN);
      expect(await shownDraft(page)).toEqual(DRAFT);
      await click(page, 'Send');
      const { body } = await server.agent('/api/wait', {
        sessionId: server.sessionId,
        seconds: 25,
      });
      expect(body.answers).toMatchObject([{ answer: WORDS, images: [{}] }]);
    },
  );

  test('the key and the drafts that version 0.1 stored open whole', async () => {
    const server = await startServer();
    const page = await openTab(browser, `${server.url}/docs`);
    await storeAsReleased(page, server.sessionId, ANN);
    await page.goto(`${server.url}/inbox`);
    await page.getByText('Signed in as ann').waitFor();
    await page.getByRole('img', { name: 'Image 1' }).waitFor();
    expect(await shownDraft(page)).toEqual(DRAFT);
  });

  test('what a sign-out left behind in version 0.1 is not for the next person', async () => {
    const server = await startServer();
    const page = await openTab(browser, `${server.url}/docs`);
    await storeAsReleased(page, server.sessionId);
    await page.goto(`${server.url}/inbox`);
    await enterKey(page, BOB);
    await expectNothingLeft(page);
  });
});
