import { afterAll, afterEach, beforeAll, describe, expect, test } from '@jest/globals';
import {
  cleanUp,
  connectStdio,
  createSandbox,
  describeInBrowsers,
  openInbox,
  randomTexts,
  scratchFolder,
  startApi,
  TRICKY_DIFF,
  TRICKY_TEXTS,
  wordsOf,
} from '@askfirst/testing';

describeInBrowsers(describe, 'reading the page', (launch) => {
  let browser;
  beforeAll(async () => void (browser = await launch()));
  afterEach(cleanUp);
  afterAll(() => browser.close());

  async function start() {
    const sandbox = createSandbox();
    const api = await startApi(sandbox);
    const page = await openInbox(browser, api);
    const ask = async (request) => (await api.agent('/api/ask', request)).body.sessionId;
    const row = (text) => page.locator('.row', { hasText: text });
    const showHistory = () =>
      page.getByLabel('Views').getByRole('button', { name: 'History' }).click();
    return { sandbox, api, page, ask, row, showHistory };
  }

  async function expectShown(readings) {
    const { page, ask, row } = await start();
    for (let first = 0; first < readings.length; first += 10) {
      const batch = readings.slice(first, first + 10);
      const title = `From ${first} on`;
      await ask({ title, questions: batch.map(({ source }) => ({ text: source })) });
      await row(title).click();
      const texts = page.getByRole('article', { name: title }).locator('.question .markdown');
      await texts.first().waitFor();
      const seen = await texts.allInnerTexts();
      expect(batch.map(({ source }, at) => [source, wordsOf(seen[at])])).toEqual(
        batch.map(({ source, shown }) => [source, wordsOf(shown)]),
      );
    }
  }

  test('shows paths, steps, cells and code as written', () =>
    expectShown(Object.values(TRICKY_TEXTS)));

  test('shows every word of random texts, in order', async () =>
    expectShown(await randomTexts(100)));

  test('shows a line of 20,000 direction marks whole, in pieces that wrap quickly', async () => {
    const { page, ask } = await start();
    await ask({ questions: [{ text: 'Read?', details: '\u202e '.repeat(20_000) }] });
    await page.locator('.piece').first().waitFor();
    const pieces = await page.locator('.piece').allTextContents();
    expect(pieces.join('') === '⟨U+202E⟩ '.repeat(20_000)).toBe(true);
    expect(pieces.filter((piece) => !piece.endsWith(' ') || piece.length > 2001)).toEqual([]);
  });

  test('colours the changed lines of a diff, whatever they start with', async () => {
    const { page, ask } = await start();
    await ask({ questions: [{ text: 'Apply?', details: TRICKY_DIFF }] });
    await page.locator('.diff-added').waitFor();
    expect(await page.locator('.diff-removed').allInnerTexts()).toEqual(['--- a comment']);
    expect(await page.locator('.diff-added').allInnerTexts()).toEqual(['+++i;']);
  });

  test('names a direction mark in every field, in the inbox and in History', async () => {
    const { api, page, ask, showHistory } = await start();
    const mark = (name) => `${name}\u202eab`;
    const question = {
      text: mark('text'),
      details: mark('details'),
      why: mark('why'),
      options: [{ label: mark('label'), description: mark('description') }, 'Other'],
    };
    const sessionId = await ask({
      project: mark('project'),
      title: mark('title'),
      questions: [question],
    });
    const expectNamed = async (...names) => {
      for (const name of names) await page.getByText(`${name}⟨U+202E⟩ab`).first().waitFor();
      expect(await page.locator('.app').innerHTML()).not.toContain('\u202e');
    };
    await expectNamed('project', 'title', 'text', 'details', 'why', 'label', 'description');
    await api.person('/inbox/answers', {
      sessionId,
      answers: [{ questionId: 'q1', answer: mark('answer'), note: mark('note') }],
    });
    await showHistory();
    await expectNamed('project', 'title', 'text', 'answer', 'note');
  });

  test('a row quotes the question that is open', async () => {
    const { api, page, ask, row } = await start();
    for (const text of [
      'Delete `src/**/*.ts`?',
      '## Summary\n\nThe tests pass.\n\nMerge it?',
      '```sh\nrm -r build\n```\n\nRun this?',
    ]) {
      await ask({ questions: [{ text }] });
    }
    const sessionId = await ask({ questions: [{ text: 'Host?' }, { text: 'Port?' }] });
    await row('Host?').waitFor();
    await api.person('/inbox/answers', { sessionId, answers: [{ questionId: 'q1', answer: 'a' }] });
    await row('Port?').waitFor();
    expect((await page.locator('.row-title').allInnerTexts()).sort()).toEqual([
      'Delete `src/**/*.ts`?',
      'Merge it?',
      'Port?',
      'Run this?',
    ]);
  });

  test('rows tell apart projects of one name, and agents of one name', async () => {
    const { sandbox, page } = await start();
    const folder = scratchFolder({ 'clientA/api/.git/HEAD': '', 'clientB/api/.git/HEAD': '' });
    for (const [position, project] of ['clientA/api', 'clientB/api', 'clientB/api'].entries()) {
      const agent = await connectStdio({ ...sandbox, cwd: `${folder}/${project}` });
      agent.call('ask_clarification', { prompt: 'Run the migration?' }).catch(() => undefined);
      await page.locator('.row').nth(position).waitFor();
    }
    expect(await page.locator('.row strong').allInnerTexts()).toEqual([
      'clientA/api',
      'clientB/api',
      'clientB/api',
    ]);
    const agents = await page.locator('.row-foot').allInnerTexts();
    expect(new Set(agents).size).toBe(3);
    await page.getByRole('heading', { name: 'clientA/api' }).waitFor();
    for (const position of [1, 2]) {
      await page.locator('.row').nth(position).click();
      await page.locator('.card-head .agent', { hasText: agents[position] }).waitFor();
    }
  });

  test('a row says whether its agent waits, for how long, or has assumed', async () => {
    const { api, ask, row } = await start();
    const sessionId = await ask({ questions: [{ text: 'Port?' }] });
    await ask({ mode: 'assume', questions: [{ text: 'Host?', recommended: 'localhost' }] });
    await row('Host?').getByText('Assumed').waitFor();
    await row('Port?').getByText('Not waiting').waitFor();
    const reply = api.agent('/api/wait', { sessionId, seconds: 25 });
    await row('Port?')
      .getByText(/^Waits 0:\d\d$/)
      .waitFor();
    await api.person('/inbox/answers', { sessionId, answers: [{ questionId: 'q1', answer: '1' }] });
    expect((await reply).body.status).toBe('answered');
  });

  test('History marks an answer that was remembered', async () => {
    const { sandbox, api, row, showHistory } = await start();
    const agent = await connectStdio({ ...sandbox, cwd: scratchFolder({ '.git/HEAD': '' }) });
    const ask = (text) => agent.json('ask_questions', { questions: [{ text, topic: 'port' }] });
    const first = ask('Port of the shop?');
    await row('Port of the shop?').waitFor();
    const [{ sessionId }] = (await api.person('/inbox/sessions')).body.sessions;
    await api.person('/inbox/answers', {
      sessionId,
      answers: [{ questionId: 'q1', answer: '3000', remember: true }],
    });
    await first;
    expect((await ask('Port to listen on?')).answers).toMatchObject([{ source: 'remembered' }]);
    await showHistory();
    expect(await row('Port to listen on?').locator('.tag').innerText()).toBe('Remembered');
    expect(await row('Port of the shop?').locator('.tag').innerText()).toMatch(/^Answered/);
  });
});
