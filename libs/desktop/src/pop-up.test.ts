import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, describe, expect, test } from '@jest/globals';
import {
  cleanUp,
  connectAgent,
  connectStdio,
  createSandbox,
  findChromium,
  findProgram,
  freePort,
  LAUNCHER,
  onCleanUp,
  playwright,
  readyCard,
  runAskfirst,
  scratchFolder,
  startWebInbox,
  until,
} from '@askfirst/testing';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';

const [chromium, xvfb, xwininfo] = [findChromium(), findProgram('Xvfb'), findProgram('xwininfo')];

(chromium && xvfb && xwininfo ? describe : describe.skip)('the pop-up, on a real display', () => {
  let screen, DISPLAY;
  beforeAll(async () => {
    screen = spawn(xvfb!, [
      '-displayfd',
      '1',
      '-screen',
      '0',
      '1280x900x24',
      '-nolisten',
      'tcp',
      '-noreset',
    ]);
    DISPLAY = `:${String(await once(screen.stdout, 'data')).trim()}`;
  });
  afterEach(cleanUp);
  afterAll(() => void screen.kill());

  function windows(tries = 5) {
    const { status, stdout } = spawnSync(xwininfo!, ['-display', DISPLAY, '-root', '-tree']);
    // It fails if a window goes while it reads the tree.
    if (status !== 0 && tries > 0) return windows(tries - 1);
    expect(status).toBe(0);
    return String(stdout).match(/"(\(\d+\) )?askfirst".*/g) ?? [];
  }

  /** A machine whose `chromium` can run as root, and lets the test into its window. */
  function createDesktop() {
    const folder = scratchFolder({
      chromium: `#!/bin/sh
cd "\${0%/*}"; echo "$@" >> launches; echo $$ >> pids
PATH="${process.env.PATH}" exec ${chromium} --no-sandbox --disable-gpu --disable-background-networking --disable-component-update --password-store=basic --user-data-dir=profile --remote-debugging-port=0 "$@"`,
    });
    chmodSync(join(folder, 'chromium'), 0o755);
    const lines = (name) =>
      existsSync(join(folder, name))
        ? readFileSync(join(folder, name), 'utf8').trim().split('\n')
        : [];
    onCleanUp(async () => {
      await Promise.allSettled(
        lines('pids').map(async (pid) => process.kill(-Number(pid), 'SIGKILL')),
      );
      await until(() => windows().length === 0, 'the window to go');
    });
    const sandbox = createSandbox({ DISPLAY, PATH: folder });
    return {
      sandbox,
      launches: () => lines('launches'),
      async popUp() {
        const port = await until(() => lines('profile/DevToolsActivePort')[0], 'the browser');
        const browser = await playwright().chromium.connectOverCDP(`http://127.0.0.1:${port}`);
        return until(() =>
          browser
            .contexts()[0]
            .pages()
            .find((page) => page.url().includes('/inbox')),
        );
      },
    };
  }

  const askUser = (agent, projectName) =>
    agent.text('ask_user', { projectName, message: 'Ship it?', predefinedOptions: ['Yes', 'No'] });

  test('opens for ask_user from a client that passes no display, takes a click, and closes itself', async () => {
    const { sandbox, launches, popUp } = createDesktop();
    // The shell stands for the editor, which has the display and starts the server without it.
    const script = `/usr/bin/env -u DISPLAY -u SSH_CONNECTION "$0" "$1" mcp; true`;
    const args = ['-c', script, process.execPath, LAUNCHER];
    const agent = await connectAgent(
      new StdioClientTransport({ ...sandbox, command: '/bin/sh', args }),
    );
    const reply = askUser(agent, 'shop');

    const page = await popUp();
    await page.getByRole('radio', { name: 'Yes' }).click();
    await until(() => windows().some((window) => window.includes('560x720')), 'a small window');
    const secret = await page.evaluate(() => JSON.parse(localStorage['askfirst.key']));
    await page.getByRole('button', { name: 'Send' }).click();
    expect(await reply).toBe('User replied: Yes');
    await until(() => windows().length === 0, 'the window to close');
    expect(launches()).toEqual([expect.not.stringContaining(secret)]);

    await agent.json('ask_questions', { mode: 'later', questions: [{ text: 'Port?' }] });
    await until(() => windows().some((window) => window.includes('(1) askfirst')), 'a new window');
  });

  test('three agents share one window, which outlives the process that served it', async () => {
    const { sandbox, launches, popUp } = createDesktop();
    const names = ['shop', 'blog', 'docs'];
    const agents = await Promise.all(names.map((name) => connectStdio(sandbox, { name })));
    const replies = agents.map((agent, position) =>
      askUser(agent, names[position]).catch(() => 'killed'),
    );
    const page = await popUp();
    for (const name of names) await page.getByRole('button', { name }).waitFor();
    expect(windows()).toHaveLength(1);

    const port = Number(new URL(page.url()).port).toString(16).toUpperCase().padStart(4, '0');
    const listening = readFileSync('/proc/net/tcp', 'utf8')
      .split('\n')
      .find((row) => row.includes(`:${port} 00000000:0000 0A`))!;
    const socket = `socket:[${listening.trim().split(/\s+/)[9]}]`;
    const host = agents.findIndex(({ pid }) =>
      execFileSync('ls', ['-l', `/proc/${pid}/fd`]).includes(socket),
    );
    const [second, third] = [0, 1, 2].filter((position) => position !== host);

    await page.getByRole('button', { name: names[second] }).click();
    await page.getByLabel('Your answer').pressSequentially('half ');
    await agents[host].kill();
    await page.keyboard.type('done');
    // Only a server that took over can tell the page that the killed agent waits no longer.
    await until(async () => (await page.locator('.row .tag.live').count()) === 2, 'the recovery');
    await page.keyboard.press('Control+Enter');
    expect(await replies[second]).toBe('User replied: half done');

    await page.getByRole('heading', { name: names[third] }).waitFor();
    await readyCard(page);
    await page.keyboard.press('2');
    await page.keyboard.press('Control+Enter');
    expect(await replies[third]).toBe('User replied: No');
    await page.getByText('The agent is not waiting. Your answer will be kept.').waitFor();
    expect(launches()).toHaveLength(1);
  });

  test('stays the only one after `inbox --web --port` has moved the page', async () => {
    const { sandbox, launches, popUp } = createDesktop();
    const [first, second] = [await connectStdio(sandbox), await connectStdio(sandbox)];
    askUser(first, 'shop').catch(() => undefined);
    const page = await popUp();
    await readyCard(page);
    const withoutDisplay = { ...sandbox, env: { ...sandbox.env, DISPLAY: '' } };
    await startWebInbox(withoutDisplay, '--port', `${await freePort()}`);

    const reply = askUser(second, 'blog');
    await page.getByRole('button', { name: 'blog' }).click();
    await page.getByRole('heading', { name: 'blog' }).waitFor();
    await page.getByRole('radio', { name: 'No' }).click();
    await page.getByRole('button', { name: 'Send' }).click();
    expect(await reply).toBe('User replied: No');
    await readyCard(page);
    expect(launches()).toHaveLength(1);
    expect(windows()).toHaveLength(1);
  });

  test('opens for `askfirst ask` without a terminal, and closes although its server has gone', async () => {
    const { sandbox, popUp } = createDesktop();
    const asking = runAskfirst(sandbox, 'ask', 'Deploy?', '--confirm');
    const page = await popUp();
    await page.getByRole('radio', { name: 'Yes' }).click();
    await until(() => windows().length === 1, 'the window');
    await page.getByRole('button', { name: 'Send' }).click();
    expect(await asking).toMatchObject({ code: 0, stdout: 'yes\n' });
    await until(() => windows().length === 0, 'the window to close');
  });
});
