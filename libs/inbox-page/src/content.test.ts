import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { afterAll, afterEach, beforeAll, describe, expect, test } from '@jest/globals';
import {
  AGENT_KEY,
  cleanUp,
  connectStdio,
  createSandbox,
  describeInBrowsers,
  INBOX_KEY,
  onCleanUp,
  openInbox,
  openTab,
  startApi,
} from '@askfirst/testing';

const AXE = readFileSync('node_modules/axe-core/axe.min.js', 'utf8');
const RICH = [
  'First paragraph\nwith a break.',
  'Second has Array<string>, <b>x</b> and [a link](https://example.com/).',
  '3. one\n4. two',
  '- [x] done',
  '| Name | Size |\n|---|--:|\n| a | 1 |',
  '```ts\n// note\nconst list: Array<string> = ["<b>x</b>", 1];\n```',
  '```diff\n-old\n+new\n```',
].join('\n\n');

describeInBrowsers(describe, 'what the page shows', (launch) => {
  let browser;
  beforeAll(async () => void (browser = await launch()));
  afterEach(cleanUp);
  afterAll(() => browser.close());

  /** Another site, which notes every request. */
  async function startOtherSite() {
    const requests: string[] = [];
    const server = createServer((request, response) => {
      requests.push(request.url!);
      response.setHeader('content-type', 'text/html').end('<title>other</title>');
    }).listen(0, '127.0.0.1');
    await once(server, 'listening');
    onCleanUp(() => server.close().closeAllConnections());
    return { requests, url: `http://127.0.0.1:${(server.address() as any).port}` };
  }

  test('renders Markdown, and angle brackets as text', async () => {
    const api = await startApi(createSandbox());
    await api.agent('/api/ask', { questions: [{ text: RICH }] });
    const page = await openInbox(browser, api, {
      permissions: ['clipboard-read', 'clipboard-write'],
    });
    const text = page.locator('.markdown');
    await text.waitFor();
    const all = (selector) => text.locator(selector).allInnerTexts();
    expect(await all('> p')).toEqual([
      'First paragraph\nwith a break.',
      'Second has Array<string>, <b>x</b> and a link (https://example.com/).',
    ]);
    expect(await all('li')).toEqual(['3. one', '4. two', '- [x] done']);
    expect(await all('td[style*=right]')).toEqual(['1']);
    expect(await all('.hljs-keyword, .diff-removed, .diff-added')).toEqual([
      'const',
      '-old',
      '+new',
    ]);
    expect(await all('a[target=_blank][rel=noreferrer]')).toEqual(['a link']);
    await page.getByRole('button', { name: 'Copy code' }).first().click();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
      '// note\nconst list: Array<string> = ["<b>x</b>", 1];',
    );
  });

  test('shows text that is too hard to parse or lay out as it was written', async () => {
    const api = await startApi(createSandbox());
    const texts = ['> '.repeat(50_000), '[a]('.repeat(45_000), '```\na\n```\n'.repeat(15_000)];
    await api.agent('/api/ask', { questions: texts.map((text) => ({ text })) });
    const page = await openInbox(browser, api);
    await page.getByRole('button', { name: 'Send' }).waitFor();
    const shown = await page.locator('.question .markdown').allTextContents();
    expect(shown.map((text, position) => text === texts[position])).toEqual([true, true, true]);
  });

  test.each([
    ['with its policy', false],
    ['even without its policy', true],
  ])('runs and loads nothing from any field, %s', async (_name, bypassCSP) => {
    const other = await startOtherSite();
    const bait = [
      '<script>window.ran = 1</script>',
      `<img src="${other.url}/tag" onerror="window.ran = 1"> <style>@import "${other.url}/css";</style>`,
      `![picture](${other.url}/markdown) [bad](javascript:window.ran=1) [bad](JaVa&#115;cript:window.ran=1) <javascript:window.ran=1>`,
      `[bad](data:text/html,x) [bad](/inbox) ![<img src=${other.url}/alt>](x "\\"><img src=${other.url}/title>")`,
      `\`\`\`"><img src=${other.url}/language>\n</code><iframe src="${other.url}/frame">\n\`\`\``,
    ].join('\n\n');
    const sandbox = createSandbox();
    const api = await startApi(sandbox);
    const page = await openInbox(browser, api, { bypassCSP });
    const agent = await connectStdio(sandbox, { name: bait });
    const question = {
      text: bait,
      details: bait,
      options: [{ label: bait, description: bait }],
      recommended: bait,
    };
    await agent.json('ask_questions', { title: `${bait}!`, mode: 'assume', questions: [question] });
    const { sessionId } = (
      await api.agent('/api/ask', { project: bait, questions: [question, question] })
    ).body;
    await api.person('/inbox/answers', {
      sessionId,
      answers: [{ questionId: 'q1', answer: bait, note: bait }],
    });
    await api.person('/inbox/decline', { sessionId, reason: bait });

    for (const [view, sign] of [
      ['Inbox', 'The agent went on with'],
      ['History', 'Declined by'],
    ]) {
      await page.getByLabel('Views').getByRole('button', { name: view }).click();
      await page.getByText(sign).waitFor();
      expect(await page.getByRole('article').innerText()).toContain(
        '<script>window.ran = 1</script>',
      );
      expect(
        await page.locator('.app').locator('script, style, img, iframe, [onerror]').count(),
      ).toBe(0);
      const targets = await page
        .locator('a[href]')
        .evaluateAll((links) => links.map(({ protocol }) => protocol));
      expect(new Set(targets)).toEqual(new Set(['http:']));
      await page.getByRole('article').getByText('[bad](data:text/html,x)').first().waitFor();
    }
    expect(await page.evaluate('window.ran')).toBeUndefined();
    expect(other.requests).toEqual([]);
  });

  test("another origin's page can neither read nor answer, even with the key", async () => {
    const api = await startApi(createSandbox());
    const { sessionId } = (await api.agent('/api/ask', { questions: [{ text: 'Port?' }] })).body;
    const page = await openTab(browser, (await startOtherSite()).url);
    const results = await page.evaluate(
      ([url, key, sessionId]) => {
        const headers = { authorization: `Bearer ${key}`, 'content-type': 'application/json' };
        const body = JSON.stringify({ sessionId, answers: [{ questionId: 'q1', answer: '1' }] });
        const tries = [
          fetch(`${url}/inbox/sessions`, { headers }),
          fetch(`${url}/inbox/answers`, { method: 'POST', headers, body }),
        ];
        return Promise.all(
          tries.map((reply) =>
            reply.then(
              () => 'reached',
              () => 'blocked',
            ),
          ),
        );
      },
      [api.url, INBOX_KEY, sessionId],
    );
    expect(results).toEqual(['blocked', 'blocked']);
    expect((await api.person('/inbox/sessions')).body.sessions).toHaveLength(1);
  });

  test("the agents' key does not sign in; the inbox key does, until the person signs out", async () => {
    const api = await startApi(createSandbox());
    const page = await openTab(browser, `${api.url}/inbox`);
    await page.getByLabel('Inbox key').fill(AGENT_KEY);
    await page.keyboard.press('Enter');
    await page.getByText('That is not an inbox key').waitFor();
    await page.getByLabel('Inbox key').fill(INBOX_KEY);
    await page.keyboard.press('Enter');
    await page.getByText('No questions are waiting').waitFor();
    await page.reload();
    await Promise.all([
      page.waitForEvent('load'),
      page.getByRole('button', { name: 'Sign out' }).click(),
    ]);
    await page.getByLabel('Inbox key').waitFor();
    expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain(INBOX_KEY);
  });

  test('first loads in at most 100 KB', async () => {
    const api = await startApi(createSandbox());
    await api.agent('/api/ask', { questions: [{ text: RICH }] });
    const page = await openInbox(browser, api);
    await page.locator('.hljs-keyword').waitFor();
    const sizes = await page.evaluate(() =>
      performance.getEntries().map((entry: any) => entry.transferSize ?? 0),
    );
    const bytes = sizes.reduce((sum, size) => sum + size);
    expect(bytes).toBeGreaterThan(10_000);
    expect(bytes).toBeLessThanOrEqual(100_000);
  });

  test.each([
    ['light', 1100],
    ['dark', 1100],
    ['light', 375],
    ['dark', 375],
  ])(
    'axe-core finds no serious fault in the %s theme at %i px',
    async (colorScheme: any, width) => {
      const api = await startApi(createSandbox());
      const page = await openTab(browser, `${api.url}/inbox`, {
        colorScheme,
        viewport: { width, height: 2200 },
      });
      const check = async (sign) => {
        await page.getByText(sign).first().waitFor();
        await page.evaluate(AXE);
        const { violations }: any = await page.evaluate('axe.run()');
        const serious = violations.filter(({ impact }) => ['serious', 'critical'].includes(impact));
        expect(
          serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
        ).toEqual([]);
      };
      await check('Inbox key');
      await page.getByLabel('Inbox key').fill(INBOX_KEY);
      await page.keyboard.press('Enter');
      await check('No questions are waiting');

      const questions = [
        {
          text: 'Database?',
          details: RICH,
          options: [{ label: 'SQLite', description: 'No server' }, 'Postgres'],
          recommended: 'SQLite',
        },
        { text: 'Formats?', kind: 'multi', options: ['CSV', 'PDF'] },
        { text: 'Name?' },
        { text: 'Deploy?', kind: 'confirm' },
      ];
      const { sessionId } = (
        await api.agent('/api/ask', { title: 'Export', mode: 'assume', questions })
      ).body;
      await page.getByRole('button', { name: 'Send' }).click();
      await api.agent('/api/ask', { questions: [{ text: 'Port?' }] });
      const waiting = api.agent('/api/wait', { sessionId });
      await check('The agent waits');
      await page.getByRole('radio', { name: 'SQLite' }).click();
      await page.keyboard.press('?');
      await check('Previous or next card');
      await page.keyboard.press('Escape');
      await page.getByRole('button', { name: 'Decline' }).click();
      await check('Confirm decline');
      await page.getByRole('button', { name: 'Confirm decline' }).click();
      await check('Send that too?');
      await page.getByRole('button', { name: 'Decline all' }).click();
      await waiting;
      await page.getByRole('button', { name: 'History' }).click();
      await check('Declined by');
    },
  );
});
