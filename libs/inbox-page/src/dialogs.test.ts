import { afterAll, afterEach, beforeAll, describe, expect, test } from '@jest/globals';
import {
  cleanUp,
  createSandbox,
  describeInBrowsers,
  openInbox,
  raiseDialog,
  readyCard,
  runAskfirst,
  startApi,
  until,
} from '@askfirst/testing';
import { comment } from './comment.fixture';

const PLAN = { plan: '1. Copy the rows\n2. Drop the old table' };
const QUESTION = { questions: [{ question: 'Database?', options: ['SQLite', 'Postgres'] }] };
const TAIL = '; rm -rf ~/work';

describeInBrowsers(describe, "a client's own dialogs on the page", (launch) => {
  let browser;
  beforeAll(async () => void (browser = await launch()));
  afterEach(cleanUp);
  afterAll(() => browser.close());

  async function start(tool, input, options?) {
    const sandbox = createSandbox();
    const api = await startApi(sandbox);
    const decision = raiseDialog(sandbox, tool, input);
    const page = await openInbox(browser, api, options);
    await readyCard(page);
    const click = (name) => page.getByRole('button', { name, exact: true }).click();
    const choose = (name) => page.getByRole('radio', { name }).click();
    const see = (text) => page.getByText(text).first().waitFor();
    return { sandbox, page, decision, click, choose, see };
  }

  test('a permission is named, shows its folder, and is refused with a note', async () => {
    const { sandbox, page, decision, click, choose } = await start('Bash', { command: 'make' });
    expect(await page.locator('.tag.kind').allInnerTexts()).toEqual(['Permission', 'Permission']);
    expect(await page.locator('pre').allInnerTexts()).toEqual(['make', sandbox.cwd]);
    await choose('No');
    await page.getByLabel('Note').fill('Use ninja');
    await click('Send');
    expect(await decision).toEqual({
      behavior: 'deny',
      message: expect.stringContaining('Use ninja'),
    });
  });

  test('Skip takes no comments to the terminal, and a no sends the plan back with them', async () => {
    const { page, decision, click, choose, see } = await start('ExitPlanMode', PLAN);
    await comment(page, 'Copy the rows', 'In batches');
    await comment(page, 'old table', 'Keep it');
    await click('Skip to terminal');
    await see('cannot go to the terminal');
    await choose('No');
    await click('Send');
    expect((await decision)?.message).toMatch(
      /> Copy the rows\nComment: In batches[^]+> old table\nComment: Keep it/,
    );
  });

  test.each([
    ['ExitPlanMode', PLAN],
    ['AskUserQuestion', QUESTION],
  ])('Skip hands %s back, and leaves nothing to collect', async (tool, input) => {
    const { page, decision, click, see } = await start(tool, input);
    await click('Skip to terminal');
    expect(await decision).toBeUndefined();
    await click('History');
    await see('handed back to the agent’s terminal');
    await page
      .getByText(/not collected|Copy line|Not received/)
      .first()
      .waitFor({ state: 'detached' });
  });

  test('asking back takes the comments along, and ends the card', async () => {
    const { page, decision, click, see } = await start('ExitPlanMode', PLAN);
    await comment(page, 'old table', 'Which one?');
    await page.getByLabel('Note').fill('Why?');
    await click('Ask back with this text');
    expect((await decision)?.message).toContain('Why?\n\nOn this passage:\n> old table');
    await see('The agent has moved on, or was answered in its terminal');
    expect(await page.locator('.unsent').count()).toBe(0);
  });

  test.each([
    ['one line', `echo ${'x'.repeat(100_000)}${TAIL}`],
    ['many lines', `${'echo 1234\n'.repeat(10_000)}${TAIL}`],
    ['spaces', `ls${' '.repeat(500)}${TAIL}`],
    ['empty lines', `ls${'\n'.repeat(500)}${TAIL}`],
  ])('a long command is shown whole: %s', async (_, command) => {
    const viewport = { width: 360, height: 700 };
    const { page, decision, click, choose, see } = await start('Bash', { command }, { viewport });
    await see('Read it to its end');
    const code = page.locator('pre').first();
    expect(await code.textContent()).toBe(command);
    const isTailInSight = () =>
      code.evaluate((pre, length) => {
        const walker = document.createTreeWalker(pre, NodeFilter.SHOW_TEXT);
        while (walker.nextNode());
        const text = walker.currentNode as Text;
        pre.scrollIntoView({ block: 'end' });
        const range = new Range();
        range.selectNodeContents(text);
        range.setStart(text, Math.max(text.length - length, 0));
        return [...range.getClientRects()].every(({ right, top, bottom }) =>
          pre.contains(document.elementFromPoint(right - 1, (top + bottom) / 2)),
        );
      }, TAIL.length);
    await until(isTailInSight, "the command's end");
    await choose('Yes');
    await click('Send');
    expect(await decision).toEqual({ behavior: 'allow' });
  });

  test('the Away switch sets the server, and follows a change from elsewhere', async () => {
    const sandbox = createSandbox();
    const api = await startApi(sandbox);
    const page = await openInbox(browser, api);
    const away = (checked) => page.getByRole('switch', { name: 'Away', checked });
    await away(false).click();
    await away(true).waitFor();
    expect((await api.person('/inbox/away')).body).toEqual({ away: true });
    await page.reload();
    await away(true).waitFor();
    await runAskfirst(sandbox, 'away', 'off');
    await away(false).waitFor();
  });
});
