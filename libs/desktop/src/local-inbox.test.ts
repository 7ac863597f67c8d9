import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, afterEach, beforeAll, describe, expect, test } from '@jest/globals';
import {
  callWith,
  cleanUp,
  connectStdio,
  createSandbox,
  findChromium,
  freePort,
  launchChromium,
  onCleanUp,
  openTab,
  readInbox,
  readyCard,
  runAskfirst,
  scratchFolder,
  startAskfirst,
  startWebInbox,
  until,
  untilWaiting,
} from '@askfirst/testing';

afterEach(cleanUp);

/** A browser that only notes what it was asked to open. */
function fakeBrowser(exitCode = 0) {
  const folder = scratchFolder({ browser: `#!/bin/sh\necho "$1" >> "$0.log"\nexit ${exitCode}` });
  const path = join(folder, 'browser');
  chmodSync(path, 0o755);
  const links = () =>
    existsSync(`${path}.log`) ? (readFileSync(`${path}.log`, 'utf8').match(/http.*/g) ?? []) : [];
  return { path, links, firstLink: () => until(() => links()[0], 'the browser') };
}

async function listenOn(port) {
  const requests: string[] = [];
  const server = createServer((request, response) => {
    requests.push(JSON.stringify([request.url, request.headers]));
    response.end('{"isWatched":true}');
  }).listen(port, '127.0.0.1');
  await once(server, 'listening');
  onCleanUp(() => server.close().closeAllConnections());
  return { server, requests };
}

function signIn(link) {
  const { origin, hash } = new URL(link);
  return callWith(origin, '')('/inbox/sign-in', { ticket: hash.replace('#ticket=', '') });
}

const later = (agent, text) =>
  agent.json('ask_questions', { mode: 'later', questions: [{ text }] });

describe('the local page', () => {
  test('a link signs in once, and neither it, a result nor a log holds the secret', async () => {
    const browser = fakeBrowser();
    const agent = await connectStdio(
      createSandbox({ ASKFIRST_BROWSER: browser.path, LOG_LEVEL: 'trace' }),
      { args: ['-t', '1'] },
    );
    const { sessionId } = await later(agent, 'Port?');
    const link = await browser.firstLink();
    const { key } = (await signIn(link)).body;
    expect((await signIn(link)).status).toBe(401);
    const { origin } = new URL(link);
    expect((await callWith(origin, key)('/inbox/sessions')).body.sessions).toHaveLength(1);
    expect((await callWith(origin, 'guess')('/inbox/sessions')).status).toBe(401);

    const told = await agent.text('wait_for_answers', { sessionId });
    expect(told).toContain(`${origin}/inbox.`);
    expect(told + agent.stderr() + link).not.toContain(key);
    expect(told + agent.stderr()).not.toContain(link.split('=').at(-1));
  });

  // Only root can start a process as another user.
  (process.platform === 'linux' && process.getuid!() === 0 ? test : test.skip)(
    'another user of the machine cannot use a link, or use it up',
    async () => {
      const { link, url } = await startWebInbox(createSandbox());
      const body = JSON.stringify({ ticket: link.split('=').at(-1) });
      const script = `process.setuid(65534);
        fetch('${url}/inbox/sign-in', { method: 'POST', headers: { 'content-type': 'application/json' }, body: '${body}' })
          .then(({ status }) => process.stdout.write(String(status)))`;
      expect((await promisify(execFile)(process.execPath, ['-e', script])).stdout).toBe('401');
      expect((await signIn(link)).status).toBe(200);
    },
  );

  test('moves, with a new secret, from a port that a stranger holds, and tells it nothing', async () => {
    const browser = fakeBrowser();
    const sandbox = createSandbox();
    const first = await startWebInbox(sandbox);
    const { key: oldKey } = (await signIn(first.link)).body;
    expect((await first.stop('SIGINT')).code).toBe(0);
    const stranger = await listenOn(new URL(first.url).port);

    const withBrowser = { ...sandbox, env: { ...sandbox.env, ASKFIRST_BROWSER: browser.path } };
    const agents = await Promise.all([connectStdio(withBrowser), connectStdio(withBrowser)]);
    const replies = agents.map((agent) => agent.json('ask_clarification', { prompt: 'Port?' }));
    const link = await browser.firstLink();
    const { origin } = new URL(link);
    const { key } = (await signIn(link)).body;
    expect([origin === first.url, key === oldKey]).toEqual([false, false]);
    for (const { sessionId } of await untilWaiting(sandbox, 2)) {
      await callWith(origin, key)('/inbox/answers', {
        sessionId,
        answers: [{ questionId: 'q1', answer: '80' }],
      });
    }
    expect(await Promise.all(replies)).toMatchObject([{ answer: '80' }, { answer: '80' }]);
    expect(browser.links()).toHaveLength(1);
    expect(stranger.server.listening).toBe(true);
    expect(stranger.requests.join()).not.toContain(oldKey);
  });

  test('--port chooses the port, and names one that is taken', async () => {
    const port = await freePort();
    const sandbox = createSandbox();
    expect((await startWebInbox(sandbox, '--port', `${port}`)).url).toBe(
      `http://127.0.0.1:${port}`,
    );
    expect((await startWebInbox(sandbox)).url).toBe(`http://127.0.0.1:${port}`);
    expect(await runAskfirst(createSandbox(), 'inbox', '--web', '--port', `${port}`)).toMatchObject(
      {
        code: 1,
        stderr: `askfirst: Port ${port} is in use or not allowed\n`,
      },
    );
    expect((await runAskfirst(sandbox, 'inbox', '--port', `${port}`)).code).toBe(2);
  });

  test('a closed stdin ends the server and frees the port, although a stream is open', async () => {
    const browser = fakeBrowser();
    const sandbox = createSandbox({ ASKFIRST_BROWSER: browser.path });
    const server = startAskfirst(sandbox, 'mcp');
    const messages = [
      {
        id: 1,
        method: 'initialize',
        params: {
          protocolVersion: '2025-06-18',
          capabilities: {},
          clientInfo: { name: 'raw', version: '1' },
        },
      },
      { method: 'notifications/initialized' },
      {
        id: 2,
        method: 'tools/call',
        params: { name: 'ask_user', arguments: { projectName: 'shop', message: 'Port?' } },
      },
    ];
    for (const message of messages)
      server.child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
    const link = await browser.firstLink();
    const { origin, port } = new URL(link);
    const headers = { authorization: `Bearer ${(await signIn(link)).body.key}` };
    const stream = await fetch(`${origin}/inbox/events`, { headers });

    server.child.stdin.end();
    expect((await server.finished).code).toBe(0);
    expect(await stream.text()).toContain('event: ready');
    await listenOn(port);
    expect(await readInbox(sandbox)).toHaveLength(1);
  });

  test.each([
    ['fails', () => fakeBrowser(3).path, 'ended with 3'],
    ['is missing', () => join(scratchFolder(), 'none'), 'ENOENT'],
  ])('a browser that %s is named in the log, and the form is tried', async (_name, path, cause) => {
    const onForm = () => ({ action: 'accept' as const, content: { q1: '80' } });
    const agent = await connectStdio(createSandbox({ ASKFIRST_BROWSER: path() }), { onForm });
    expect(await agent.text('ask_user', { projectName: 'shop', message: 'Port?' })).toBe(
      'User replied: 80',
    );
    await until(() => agent.stderr().includes(cause), 'the log');
    expect(agent.stderr()).not.toContain('ticket');
  });

  test('the surface "inbox" opens nothing', async () => {
    const browser = fakeBrowser();
    const sandbox = createSandbox({ ASKFIRST_BROWSER: browser.path, ASKFIRST_SURFACE: 'inbox' });
    expect((await runAskfirst(sandbox, 'ask', 'Port?', '-t', '2')).code).toBe(4);
    expect(browser.links()).toEqual([]);
  });
});

(findChromium() ? describe : describe.skip)('the local page in a tab', () => {
  let chromium;
  beforeAll(async () => void (chromium = await launchChromium()));
  afterAll(() => chromium.close());

  test('with no display the agent is told the commands, and `inbox --web` answers', async () => {
    const sandbox = createSandbox({ PATH: '' });
    const agent = await connectStdio(sandbox, { args: ['-t', '1'] });
    const { content } = await agent.call('ask_user', { projectName: 'shop', message: 'Port?' });
    expect(content[1]).toMatchObject({
      text: expect.stringMatching(/`askfirst inbox`.*`askfirst inbox --web`/),
    });
    await until(() => agent.stderr().includes('askfirst inbox --web'), 'the log');

    const { link } = await startWebInbox(sandbox);
    const page = await openTab(chromium, link);
    await page.getByLabel('Your answer').fill('80');
    await page.getByRole('button', { name: 'Send' }).click();
    await page.getByText('Kept for the agent', { exact: true }).waitFor();
    expect(await agent.text('ask_user', { projectName: 'shop', message: 'Port?' })).toBe(
      'User replied: 80',
    );
    await (await openTab(chromium, link)).getByText('This browser is not signed in').waitFor();
  });

  test('a tab reconnects when its suspended server resumes, and is then reused', async () => {
    const browser = fakeBrowser();
    const sandbox = createSandbox();
    const web = await startWebInbox(sandbox);
    const page = await openTab(chromium, web.link);
    await page.getByText('No questions are waiting').waitFor();
    await until(async () => (await (await fetch(`${web.url}/inbox/host/a`)).json()).isWatched);
    const withBrowser = { ...sandbox, env: { ...sandbox.env, ASKFIRST_BROWSER: browser.path } };
    const agent = await connectStdio(withBrowser);
    web.child.kill('SIGSTOP');
    try {
      await later(agent, 'One?');
      await browser.firstLink();
    } finally {
      web.child.kill('SIGCONT');
    }
    await page.getByRole('article', { name: 'One?' }).waitFor();
    await agent.kill();

    const asking = runAskfirst(withBrowser, 'ask', 'Two?');
    await page.getByRole('button', { name: 'Two?' }).click();
    await readyCard(page, 'Two?');
    await page.getByLabel('Your answer').fill('80');
    await page.getByRole('button', { name: 'Send' }).click();
    expect(await asking).toMatchObject({ code: 0, stdout: '80\n' });
    expect(browser.links()).toHaveLength(1);
  }, 120_000);

  test('an open tab is reused, also by a process that starts after its server has gone', async () => {
    const browser = fakeBrowser();
    const sandbox = createSandbox();
    const web = await startWebInbox(sandbox);
    const page = await openTab(chromium, web.link);
    await page.getByText('No questions are waiting').waitFor();
    const withBrowser = { ...sandbox, env: { ...sandbox.env, ASKFIRST_BROWSER: browser.path } };
    const first = await connectStdio(withBrowser);
    for (const text of ['One?', 'Two?', 'Three?']) await later(first, text);
    await page.getByRole('button', { name: 'Three?' }).waitFor();
    await page.getByLabel('Your answer').fill('kept');

    await first.kill();
    await web.stop();
    await page.getByText('Offline.').waitFor();
    await later(await connectStdio(withBrowser), 'Four?');
    await page.getByRole('button', { name: 'Four?' }).waitFor();
    expect(await page.getByLabel('Your answer').inputValue()).toBe('kept');
    expect(browser.links()).toEqual([]);
  });
});
