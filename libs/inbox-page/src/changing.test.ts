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
  startApi,
} from '@askfirst/testing';
import { DATABASE, DEPLOY, DROP, holdPost, openCards, PNG, threadOn } from './card.fixture';

const IMAGE = { mimeType: 'image/png', data: PNG };

(findChromium() ? describe : describe.skip)('changing an answer on the page', () => {
  let browser;
  beforeAll(async () => void (browser = await launchChromium()));
  afterEach(cleanUp);
  afterAll(() => browser.close());

  /** History, at a question with this answer, which the agent has not collected. */
  async function showAnswered(question: object, answer: object) {
    const scene = await openCards(browser);
    const { api, page } = scene;
    const { sessionId } = (await api.agent('/api/ask', { questions: [question] })).body;
    const give = (fields) =>
      api.person('/inbox/answers', { sessionId, answers: [{ questionId: 'q1', ...fields }] });
    await give(answer);
    await scene.click('History');
    await page.getByRole('button', { name: 'Change', exact: true, disabled: false }).waitFor();
    return { ...scene, sessionId, give };
  }

  test('a change keeps the note, the image and the decision, through a reload, and the agent is told what it was', async () => {
    const sandbox = createSandbox();
    const [api, agent] = await Promise.all([startApi(sandbox), connectStdio(sandbox)]);
    const { sessionId } = await agent.json('ask_questions', {
      mode: 'later',
      questions: [DATABASE],
    });
    const first = { answer: 'SQLite', note: 'For now', images: [IMAGE], remember: true };
    await api.person('/inbox/answers', { sessionId, answers: [{ questionId: 'q1', ...first }] });
    await agent.call('wait_for_answers', { sessionId });
    const page = await openInbox(browser, api);
    const click = (name) => page.getByRole('button', { name, exact: true }).click();
    await click('History');
    await click('Change');
    await page.getByRole('radio', { name: 'Postgres' }).click();
    await page.reload();
    expect(await page.getByLabel('Remember for this project').isChecked()).toBe(true);
    await click('Send change');
    await page.getByText('1 not collected yet').waitFor();

    const { content } = await agent.call('wait_for_answers', { sessionId });
    expect(JSON.parse(content[0].text).answers).toMatchObject([
      { answer: 'Postgres', note: 'For now', was: 'SQLite' },
    ]);
    expect(content).toContainEqual({ type: 'image', ...IMAGE });
    const decisions = readFileSync(join(sandbox.cwd, '.askfirst/decisions.yaml'), 'utf8');
    expect([decisions.includes('Postgres'), decisions.includes('SQLite')]).toEqual([true, false]);
    await click('History');
    await page.getByText('Answered · collected').waitFor();
    expect(await threadOn(page)).toMatch(
      /Earlier answer[^]*SQLite[^]*Received[^]*Postgres[^]*Received/,
    );
  });

  test('the change of an approval starts unchosen, takes no digit, and keeps its note', async () => {
    const scene = await showAnswered(DROP, { answer: 'no', note: 'Back up at ' });
    const { page, sessionId, choose, press, see, outcome } = scene;
    await press('Alt+r', '1', 'Control+Enter');
    await see('Choose Yes or No first.');
    await choose('Yes');
    await press('Control+Enter');
    await see('Changed before the agent received it');
    expect((await outcome(sessionId)).answers).toMatchObject([
      { answer: 'yes', note: 'Back up at 1' },
    ]);
    await see('This approval is final');
    expect(await page.getByRole('button', { name: 'Change', exact: true }).count()).toBe(0);
  });

  test('an approval that is handed out during its change stands, and the words are kept', async () => {
    const { page, sessionId, click, choose, see, outcome, stored } = await showAnswered(DEPLOY, {
      answer: 'yes',
    });
    await click('Change');
    await choose('No');
    await page.keyboard.type('Not on a Friday');
    await outcome(sessionId);
    await see('Answered · collected');
    await click('Send change');
    await see('Not sent: The agent has had this approval');
    expect(await page.getByLabel('Note').inputValue()).toBe('Not on a Friday');
    expect(await stored(sessionId)).toMatchObject({ answers: [{ answer: 'yes' }], messages: [] });
  });

  test('a change that someone else has overtaken needs a second press', async () => {
    const { sessionId, give, click, press, see, stored } = await showAnswered(DATABASE, {
      answer: 'SQLite',
    });
    await click('Change');
    await press('2');
    await give({ answer: 'MySQL', replace: true });
    await see('MySQL');
    await click('Send change');
    await see('Not sent: Someone answered “MySQL” elsewhere. Send again to replace that.');
    await press('Control+Enter');
    await see(/^Sent$/);
    expect((await stored(sessionId)).answers).toMatchObject([{ answer: 'Postgres' }]);
  });

  test('a lost change is kept, even if it only swaps an image', async () => {
    const { page, click, see } = await showAnswered(
      { text: 'Logo?' },
      { answer: 'This', images: [IMAGE] },
    );
    await click('Change');
    await click('Remove image 1');
    const buffer = Buffer.concat([Buffer.from(PNG, 'base64'), Buffer.alloc(1)]);
    await page
      .locator('[type=file]')
      .setInputFiles({ name: 'b.png', mimeType: 'image/png', buffer });
    const release = await holdPost(page);
    await click('Send change');
    await release('requestLost');
    await see('Not sent: askfirst could not be reached. Your draft is kept.');
    await click('Send change');
    await see('Earlier answer');
  });

  test('in a batch, one Send takes a change and a new answer; a discarded change sends nothing', async () => {
    const scene = await openCards(browser, [DATABASE, { text: 'Port?' }, { text: 'Host?' }]);
    const { page, ids, click, choose, see, stored } = scene;
    await choose('SQLite');
    await click('Send');
    await click('Change');
    await choose('Postgres');
    await page.getByRole('group', { name: 'Port?' }).getByLabel('Your answer').fill('80');
    await click('Send');
    await see('Earlier answer to question 1');
    await page.getByRole('button', { name: 'Change', exact: true }).first().click();
    await choose('SQLite');
    await click('Discard change');
    await page.keyboard.type('localhost');
    await click('Send');
    await see('No questions are waiting');
    const { answers } = await stored(ids[0]);
    expect(answers.map(({ answer }) => answer)).toEqual(['Postgres', '80', 'localhost']);
  });
});
