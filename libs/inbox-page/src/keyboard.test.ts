import { afterAll, afterEach, beforeAll, describe, expect, test } from '@jest/globals';
import {
  cleanUp,
  createSandbox,
  describeInBrowsers,
  openInbox,
  readyCard,
  startApi,
} from '@askfirst/testing';

describeInBrowsers(describe, 'the keyboard', (launch) => {
  let browser;
  beforeAll(async () => void (browser = await launch()));
  afterEach(cleanUp);
  afterAll(() => browser.close());

  async function start(viewport?) {
    const api = await startApi(createSandbox());
    const page = await openInbox(browser, api, {
      viewport,
      permissions: ['clipboard-read', 'clipboard-write'],
    });
    const ask = async (...questions) => {
      const { sessionId } = (await api.agent('/api/ask', { questions })).body;
      await page
        .locator('.row', { hasText: questions[0].text.slice(0, 6) })
        .waitFor({ state: 'attached' });
      await readyCard(page);
      return sessionId;
    };
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    const outcome = async (sessionId) =>
      (await api.agent('/api/wait', { sessionId, seconds: 25 })).body;
    const card = (name) => readyCard(page, name);
    return { api, page, ask, press, outcome, card };
  }

  test('does the whole flow', async () => {
    const { page, ask, press, outcome, card } = await start();
    const batch = await ask(
      { text: 'Database?', options: ['SQLite', 'Postgres'] },
      { text: 'Formats?', kind: 'multi', options: ['CSV', 'PDF', 'XML'] },
      { text: 'Name?' },
    );
    const deploy = await ask({ text: 'Deploy?', kind: 'confirm' });
    const port = await ask({ text: 'Port?' });

    await press('?');
    await page.getByRole('dialog', { name: 'Keyboard shortcuts' }).waitFor();
    await press('1', 'Escape', 'ArrowRight');
    await card('Deploy?');
    await press('ArrowRight');
    await card('Port?');
    await press('ArrowLeft', 'ArrowLeft');
    await card('Database?');

    await press(
      '2',
      'Enter',
      '1',
      '2',
      '2',
      'ArrowDown',
      'ArrowDown',
      'ArrowDown',
      'Space',
      'Enter',
    );
    await page.keyboard.type('h? 1');
    await press('Control+Enter');
    expect((await outcome(batch)).answers.map(({ answer }) => answer)).toEqual([
      'Postgres',
      ['CSV', 'XML'],
      'h? 1',
    ]);

    await card('Deploy?');
    await press('ArrowDown', 'Space', 'Meta+Enter');
    expect((await outcome(deploy)).answers[0].answer).toBe('yes');

    await card('Port?');
    await press('Tab', 'Tab', 'Tab', 'Enter');
    await page.keyboard.type('Not mine');
    await press('Control+Enter');
    expect(await outcome(port)).toMatchObject({ status: 'declined', reason: 'Not mine' });
    await page.getByText('No questions are waiting').waitFor();
    await press('Alt+h');
    await page.getByText('Declined by a person').waitFor();
  });

  test("an input method's Enter sends nothing", async () => {
    const { page, ask, press, outcome } = await start();
    const sessionId = await ask({ text: 'Region?' });
    const posts: string[] = [];
    page.on('request', (request) => request.method() === 'POST' && posts.push(request.url()));
    await page.keyboard.insertText('東京');
    for (const ctrlKey of [false, true]) {
      for (const composing of [{ isComposing: true }, { keyCode: 229 }]) {
        await page
          .getByLabel('Your answer')
          .dispatchEvent('keydown', { key: 'Enter', ctrlKey, ...composing });
      }
    }
    await page.keyboard.insertText('リージョン');
    await press('Control+Enter');
    expect((await outcome(sessionId)).answers[0].answer).toBe('東京リージョン');
    expect(posts).toHaveLength(1);
  });

  test('pasted lines stay whole in their own answer', async () => {
    const { page, ask, press, outcome } = await start();
    const sessionId = await ask({ text: 'Config?' }, { text: 'Name?' });
    const lines = 'server:\n    port: 80\nend\n';
    await page.evaluate((text) => navigator.clipboard.writeText(text), lines);
    await press('ControlOrMeta+v');
    expect(await page.getByLabel('Your answer').last().inputValue()).toBe('');
    await press('Escape', 'Enter', 'x', 'Control+Enter');
    expect((await outcome(sessionId)).answers.map(({ answer }) => answer)).toEqual([lines, 'x']);
  });

  test('digits in the field are text', async () => {
    const { page, ask, press, outcome } = await start();
    const sessionId = await ask({ text: 'Workers?', options: ['2', '4', '8'] });
    await page.getByLabel('Your answer').pressSequentially('16');
    expect(await page.getByRole('radio', { checked: true }).count()).toBe(0);
    await press('Control+Enter');
    const [answer] = (await outcome(sessionId)).answers;
    expect([answer.answer, answer.note]).toEqual(['16', undefined]);
  });

  test('a new question takes neither the focus nor the caret', async () => {
    const { api, page, ask, press, card } = await start();
    await ask({ text: 'First?' });
    await page.keyboard.type('ab');
    await press('ArrowLeft');
    await ask({ text: 'Second?', options: ['Yes', 'No'] });
    await press('1', 'Space', 'Enter');
    expect(await page.getByLabel('Your answer').inputValue()).toBe('a1 \nb');
    expect(await page.title()).toBe('(2) askfirst');

    await press('Escape', 'ArrowRight');
    await card('Second?');
    expect(await page.getByRole('radio', { checked: true }).count()).toBe(0);
    expect((await api.person('/inbox/sessions')).body.sessions).toHaveLength(2);
  });

  test('reaches all of a long question in a small window', async () => {
    const { page, ask, press, outcome } = await start({ width: 375, height: 600 });
    const lines = Array.from({ length: 80 }, (_, line) => `Line ${line} ${'w'.repeat(line)}`);
    const options = Array.from(
      { length: 15 },
      (_, position) => `Option ${position} ${'long '.repeat(16)}(Recommended)`,
    );
    const sessionId = await ask({ text: lines.join('\n'), options });
    const isInSight = (locator) =>
      locator.evaluate((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      });
    const body = page.locator('.card-body');
    expect(
      await body.evaluate((box) => [
        box.scrollTop,
        box.scrollWidth - box.clientWidth,
        document.body.scrollWidth,
      ]),
    ).toEqual([0, 0, 375]);

    // The arrows pass every line of the text before they come to an option.
    const steps: number[] = [];
    while ((await page.locator('.option :focus').count()) === 0) {
      await press('ArrowDown');
      steps.push(await body.evaluate((box) => box.scrollTop));
    }
    expect(Math.max(...steps.map((top, turn) => top - (steps[turn - 1] ?? 0)))).toBeLessThan(200);

    for (const name of options) {
      if (name !== options[0]) await press('ArrowDown');
      const option = page.getByRole('radio', { name }).and(page.locator(':focus'));
      await page.waitForFunction(() => document.activeElement!.getBoundingClientRect().top < 540);
      expect(await isInSight(option)).toBe(true);
    }
    expect(await isInSight(page.getByRole('button', { name: 'Send' }))).toBe(true);
    await press('Space', 'Control+Enter');
    expect((await outcome(sessionId)).answers[0].answer).toBe(options[14]);
  });
});
