import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, describe, expect, test } from '@jest/globals';
import {
  cleanUp,
  connectStdio,
  createSandbox,
  findChromium,
  launchChromium,
  openInbox,
  runAskfirst,
  startApi,
} from '@askfirst/testing';
import { click } from './account.fixture';

(findChromium() ? describe : describe.skip)("a project's decisions on the page", () => {
  let browser;
  beforeAll(async () => void (browser = await launchChromium()));
  afterEach(cleanUp);
  afterAll(() => browser.close());

  /** A port is remembered under a topic, and History shows a later question that it answered. */
  async function showRemembered(files = {}) {
    const sandbox = createSandbox({}, files);
    const [api, agent] = await Promise.all([startApi(sandbox), connectStdio(sandbox)]);
    const ask = (text) =>
      agent.json('ask_questions', { mode: 'later', questions: [{ text, topic: 'port' }] });
    const { sessionId } = await ask('Which port for the API?');
    const answers = [{ questionId: 'q1', answer: '3000', remember: true }];
    await api.person('/inbox/answers', { sessionId, answers });
    expect((await ask('Which port for the docs?')).answers).toMatchObject([{ answer: '3000' }]);
    const page = await openInbox(browser, api);
    await click(page, 'History');
    const list = page
      .getByRole('article', { name: 'Which port for the docs?' })
      .getByRole('region', { name: 'Decisions' });
    await page.getByText('Which port for the docs?').first().click();
    await list.getByRole('listitem').waitFor();
    const file = () => readFileSync(join(sandbox.cwd, '.askfirst/decisions.yaml'), 'utf8');
    return { sandbox, page, list, ask, file };
  }

  test('a remembered answer shows what it matches, and Forget makes the next agent ask', async () => {
    const { page, list, ask, file } = await showRemembered();
    expect(await list.getByRole('listitem').innerText()).toMatch(
      /Which port for the API\?\s+3000\s+This question, and any on the topic “port”/,
    );
    await click(page, 'Forget');
    await list.getByText('Forgot “3000”').waitFor();
    expect(file()).not.toContain('3000');
    expect(await ask('Which port for the admin?')).toMatchObject({ answers: [] });
  });

  test('History lists the decisions of agents with no folder, also once their card is deleted', async () => {
    const api = await startApi(createSandbox());
    const ask = async () =>
      (await api.agent('/api/ask', { project: 'shop', questions: [{ text: 'Which port?' }] })).body;
    await ask();
    const page = await openInbox(browser, api);
    await page.getByRole('textbox').first().fill('3000');
    await page.getByRole('checkbox', { name: /Remember/ }).check();
    await page.keyboard.press('Control+Enter');
    await page.getByText('No questions are waiting').waitFor();
    await click(page, 'History');
    await page.getByText('This project remembers 1 decision').waitFor();
    await click(page, 'Delete');
    await page
      .getByRole('dialog')
      .getByRole('button', { name: /Delete/ })
      .click();
    await page.getByText('Nothing has been answered yet').waitFor();

    const list = page.getByRole('region', { name: 'Remembered for agents with no folder' });
    await list.getByText('1 decision of agents with no folder').click();
    expect(await list.getByRole('listitem').innerText()).toMatch(/Which port\?\s+3000\s+shop · /);
    await click(page, 'Forget');
    await list.getByText('Forgot “3000”').waitFor();
    await list.getByRole('listitem').waitFor({ state: 'detached' });
    expect((await ask()).answers).toEqual([]);
  });

  test('an entry that cannot be used is named by its line, beside the others', async () => {
    const faulty = 'decisions:\n  - topic: css\n    answer: !important is banned\n';
    const { list } = await showRemembered({ '.askfirst/decisions.yaml': faulty });
    expect(await list.innerText()).toMatch(/3000[^]*decisions.yaml, line 3: YAML would drop/);
  });

  test('Forget says so when the decision has gone since it was shown', async () => {
    const { sandbox, page, list } = await showRemembered();
    await runAskfirst(sandbox, 'decisions', 'forget', 'port');
    await click(page, 'Forget');
    await list.getByText('That decision has been changed or forgotten').waitFor();
    await list.getByRole('listitem').waitFor({ state: 'detached' });
  });
});
