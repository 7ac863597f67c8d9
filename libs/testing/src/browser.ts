import { createRequire } from 'node:module';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { type Api, INBOX_KEY } from './api';
import { findProgram } from './programs';
import { onCleanUp, type Running, type Sandbox, startAskfirst } from './sandbox';
import { until } from './until';

/** Loaded on use, as most suites need no browser. */
export function playwright(): typeof import('playwright-core') {
  return createRequire(import.meta.url)('playwright-core');
}

export function findChromium(): string | undefined {
  return findProgram('chromium');
}

export function launchChromium(): Promise<Browser> {
  return playwright().chromium.launch({ executablePath: findChromium() });
}

function launchFirefox(executablePath?: string): Promise<Browser> {
  // This channel drives a stock Firefox, by WebDriver BiDi. Playwright 1.65 and later send it a
  // command that Firefox 153 lacks, so package.json holds Playwright back.
  return playwright().firefox.launch({
    channel: 'moz-firefox',
    executablePath,
    // In place of the clipboard permissions, which Firefox does not have.
    firefoxUserPrefs: { 'dom.events.testing.asyncClipboard': true },
  });
}

type Describe = (title: string, suite: () => void) => void;

/** Runs a suite in Chromium and in Debian's Firefox, and skips it in one that is not installed. */
export function describeInBrowsers(
  describe: Describe & { skip: Describe },
  title: string,
  suite: (launch: () => Promise<Browser>) => void,
): void {
  const firefox = findProgram('firefox-esr');
  (findChromium() ? describe : describe.skip)(`${title}, in Chromium`, () => suite(launchChromium));
  (firefox ? describe : describe.skip)(`${title}, in Firefox`, () =>
    suite(() => launchFirefox(firefox)),
  );
}

/** A tab in a profile of its own. */
export async function openTab(
  browser: Browser,
  url: string,
  options: BrowserContextOptions = {},
): Promise<Page> {
  const isFirefox = browser.browserType().name() === 'firefox';
  const context = await browser.newContext({ ...options, ...(isFirefox && { permissions: [] }) });
  onCleanUp(() => context.close());
  const page = await context.newPage();
  await page.goto(url);
  return page;
}

/** The API's page, signed in. */
export async function openInbox(
  browser: Browser,
  { url }: Pick<Api, 'url'>,
  options?: BrowserContextOptions,
): Promise<Page> {
  const page = await openTab(browser, `${url}/inbox`, options);
  await page.getByLabel('Inbox key').fill(INBOX_KEY);
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: 'History' }).waitFor();
  return page;
}

/** Waits until the card takes keys, which one that appeared unchosen does after a second. */
export function readyCard(page: Page, name?: string): Promise<void> {
  return page.getByRole('article', { name }).and(page.locator('[aria-busy=false]')).waitFor();
}

/** `askfirst inbox --web`, once it has printed its link. */
export async function startWebInbox(
  sandbox: Sandbox,
  ...args: string[]
): Promise<Running & { link: string; url: string }> {
  const running = startAskfirst(sandbox, 'inbox', '--web', ...args);
  const link = await until(() => /^(.+)\n/.exec(running.output.stdout)?.[1], 'the link');
  return { ...running, link, url: new URL(link).origin };
}
