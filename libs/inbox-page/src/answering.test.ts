import { afterAll, afterEach, beforeAll, describe, expect, test } from '@jest/globals';
import {
  cleanUp,
  connectStdio,
  createSandbox,
  describeInBrowsers,
  openInbox,
  runAskfirst,
  startApi,
  until,
} from '@askfirst/testing';
import { PNG } from './card.fixture';

describeInBrowsers(describe, 'answering on the page', (launch) => {
  let browser;
  beforeAll(async () => void (browser = await launch()));
  afterEach(cleanUp);
  afterAll(() => browser.close());

  async function start(...args) {
    const sandbox = createSandbox();
    const [api, agent] = await Promise.all([startApi(sandbox), connectStdio(sandbox, { args })]);
    const page = await openInbox(browser, api, {
      permissions: ['clipboard-read', 'clipboard-write'],
    });
    const click = (name) => page.getByRole('button', { name, exact: true }).click();
    const ask = (...questions) => agent.json('ask_questions', { questions });
    return { sandbox, api, agent, page, click, ask };
  }

  /** Pastes or drops a file on the answer's field. */
  function give(page, how, { type = 'image/png', padding = 0, data = PNG } = {}) {
    return page.getByLabel('Your answer').evaluate(
      (field, [how, type, padding, data]) => {
        const files = new DataTransfer();
        const bytes = Uint8Array.from(atob(data), (character) => character.charCodeAt(0));
        files.items.add(new File([bytes, new Uint8Array(padding)], 'shot', { type }));
        // Firefox empties the data that a made-up ClipboardEvent is given.
        const event = new Event(how, { bubbles: true, cancelable: true });
        field.dispatchEvent(Object.assign(event, { clipboardData: files, dataTransfer: files }));
      },
      [how, type, padding, data],
    );
  }

  test('takes each kind in one batch, and shows its progress', async () => {
    const { page, click, ask } = await start();
    const outcome = ask(
      {
        text: 'Database?',
        options: [{ label: 'SQLite', description: 'No server' }, 'Postgres'],
        recommended: 'SQLite',
      },
      { text: 'Formats?', kind: 'multi', options: ['CSV', 'PDF', 'XML'] },
      { text: 'Name?' },
      { text: 'Deploy?', kind: 'confirm', recommended: 'yes' },
      { text: 'Colour?' },
    );
    const question = (name) => page.getByRole('group', { name });
    expect(await question('Database?').innerText()).toMatch(/SQLite\s*Recommended\s*No server/);
    expect(await page.getByRole('radio', { checked: true }).count()).toBe(0);
    expect(await question('Deploy?').getByRole('button', { name: 'You decide' }).count()).toBe(0);

    await page.getByRole('radio', { name: 'Postgres' }).click();
    await question('Database?').getByLabel('Your answer').fill('for now');
    await page.getByRole('checkbox', { name: 'XML' }).click();
    await page.getByRole('checkbox', { name: 'CSV' }).click();
    await page.getByText('2 of 5', { exact: true }).waitFor();
    await question('Name?').getByLabel('Your answer').fill('  as typed \n');
    await page.getByRole('radio', { name: 'No', exact: true }).click();
    await question('Colour?').getByRole('button', { name: 'You decide' }).click();
    await click('Send');

    expect((await outcome).answers).toMatchObject([
      { answer: 'Postgres', note: 'for now', source: 'person' },
      { answer: ['CSV', 'XML'] },
      { answer: '  as typed \n' },
      { answer: 'no' },
      { answer: null, delegated: true },
    ]);
    await page.getByText('No questions are waiting').waitFor();
  });

  test('sends part of a batch, and keeps the rest open', async () => {
    const { page, click, ask } = await start();
    const outcome = ask({ text: 'Host?' }, { text: 'Deploy?', kind: 'confirm' });
    await page.getByLabel('Your answer').fill('example');
    await page.getByLabel('Note').fill('not on Friday');
    await click('Send');
    await page.getByText('Answered by a person').waitFor();
    await click('Send');
    await page.getByText('Choose Yes or No first.').waitFor();
    await page.getByRole('radio', { name: 'Yes' }).click();
    await click('Send');
    expect((await outcome).answers).toMatchObject([
      { answer: 'example' },
      { answer: 'yes', note: 'not on Friday' },
    ]);
  });

  test('Skip is not consent, and "You decide" is another button', async () => {
    const { page, click, ask } = await start();
    const question = { text: 'Drop the old table?', options: ['Yes', 'No'], recommended: 'Yes' };
    const skipped = ask(question);
    await click('Skip');
    expect(await skipped).toMatchObject({
      answers: [{ answer: null }],
      next: expect.stringContaining('not consent'),
    });
    expect((await skipped).answers[0].delegated).toBeUndefined();

    await page.getByText('No questions are waiting').waitFor();
    const delegated = ask(question);
    await click('You decide');
    expect((await delegated).answers).toMatchObject([{ answer: null, delegated: true }]);
  });

  test('declines with a reason, which the history shows', async () => {
    const { page, click, ask } = await start();
    const outcome = ask({ text: 'Port?' });
    await click('Decline');
    await page.getByLabel('Reason').fill('Ask the ops team');
    await click('Confirm decline');
    expect(await outcome).toMatchObject({ status: 'declined', reason: 'Ask the ops team' });
    await click('History');
    await page.getByText('Declined by a person: “Ask the ops team”').waitFor();
    await page.getByText('The agent has collected this.').waitFor();
  });

  test('sends an empty reply only on purpose', async () => {
    const { agent, click } = await start();
    const reply = agent.text('ask_user', { projectName: 'shop', message: 'Anything else?' });
    await click('Send');
    await click('Reply with nothing');
    expect(await reply).toBe('User replied with empty input.');
  });

  test('pasted and dropped images outlast a reload and reach the agent; others are refused first', async () => {
    const { agent, page, click } = await start();
    const result = agent.call('ask_user', { projectName: 'shop', message: 'What is wrong?' });
    await page.getByLabel('Your answer').fill('see the red box');
    await give(page, 'paste', { type: 'image/svg+xml', data: btoa('<svg/>') });
    await page.getByText('shot is not a PNG, JPEG, WebP or GIF image.').waitFor();
    await give(page, 'drop', { padding: 5 * 1024 * 1024 });
    await page.getByText('shot is over the limit of 5 MB.').waitFor();
    await give(page, 'paste');
    for (const padding of [1, 2, 3, 4, 5]) await give(page, 'drop', { padding });
    await page.getByText('An answer takes at most 5 images.').waitFor();
    for (const position of [5, 4, 3]) await click(`Remove image ${position}`);

    await page.reload();
    await page.getByRole('img', { name: 'Image 2' }).waitFor();
    await click('Send');
    expect((await result).content).toMatchObject([
      { type: 'text', text: 'User replied: see the red box' },
      { type: 'image', mimeType: 'image/png', data: PNG },
      { type: 'image', mimeType: 'image/png' },
    ]);
    await click('History');
    await until(() =>
      page.getByRole('img', { name: 'Image 1' }).evaluate((image) => image.naturalWidth === 1),
    );
  });

  test('Pause holds the call past its limit', async () => {
    const { api, page, click, ask } = await start('-t', '8');
    const outcome = ask({ text: 'Port?' });
    await click('Pause');
    await page.getByText('Paused: the agent waits as long as it can').waitFor();
    const [{ waiting }] = (await api.person('/inbox/sessions')).body.sessions;
    await until(() => Date.now() > Date.parse(waiting.until) + 500);
    await click('Resume');
    await page.getByText(/The agent waits 0:0\d more/).waitFor();
    await click('Pause');
    await page.getByLabel('Your answer').fill('3000');
    await click('Send');
    expect(await outcome).toMatchObject({ status: 'answered', answers: [{ answer: '3000' }] });
  });

  test('a late answer is kept, with a line to copy until it is collected', async () => {
    const { agent, page, click, ask } = await start('-t', '1');
    const { sessionId, status } = await ask({ text: 'Port?' });
    expect(status).toBe('pending');
    await page.getByText('The agent is not waiting. Your answer will be kept.').waitFor();
    await page.getByLabel('Your answer').fill('3000');
    await click('Send');
    await click('Copy line for the agent');
    expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(
      `wait_for_answers with sessionId ${sessionId}`,
    );
    await click('History');
    await page.getByText('Answered · not collected').waitFor();

    expect((await agent.json('wait_for_answers', { sessionId })).answers[0].answer).toBe('3000');
    await page.getByText('Answered · collected').waitFor();
    expect(await page.getByRole('button', { name: 'Copy line for the agent' }).count()).toBe(0);
  });

  test('corrects an assumption, and remembers the answer', async () => {
    const { agent, page, click, ask } = await start();
    const question = { text: 'Database?', options: ['SQLite', 'Postgres'], recommended: 'SQLite' };
    const { sessionId } = await agent.json('ask_questions', {
      mode: 'assume',
      questions: [question],
    });
    await page.getByText('The agent went on with SQLite').waitFor();
    await page.getByRole('radio', { name: 'Postgres' }).click();
    await page.getByLabel('Remember for this project').check();
    await click('Send');
    await page.getByText('No questions are waiting').waitFor();
    expect((await agent.json('wait_for_answers', { sessionId })).answers).toMatchObject([
      { answer: 'Postgres', was: 'SQLite' },
    ]);
    expect((await ask(question)).answers).toMatchObject([
      { answer: 'Postgres', source: 'remembered' },
    ]);
  });

  test('a question answered elsewhere goes, unless it holds unsent words', async () => {
    const { sandbox, api, page, click } = await start();
    const ask = async (text) =>
      (await api.agent('/api/ask', { questions: [{ text }] })).body.sessionId;
    const [first, second] = [await ask('Host?'), await ask('Port?')];
    await page.getByRole('article', { name: 'Host?' }).waitFor();
    await runAskfirst(sandbox, 'answer', first, 'q1', 'example');
    await page
      .getByRole('article', { name: 'Port?' })
      .getByLabel('Your answer')
      .fill('half a thought');

    await runAskfirst(sandbox, 'answer', second, 'q1', '4000');
    await page.getByText('This closed while you had a draft: half a thought').waitFor();
    expect(await page.getByRole('article').innerText()).toContain('4000');
    await click('Discard draft');
    await page.getByText('No questions are waiting').waitFor();
  });
});
