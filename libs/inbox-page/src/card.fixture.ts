import { type Api, createSandbox, openInbox, readyCard, startApi } from '@askfirst/testing';
import type { Browser, Page } from 'playwright-core';

export const DROP = { text: 'Drop the table?', kind: 'confirm' };
export const DEPLOY = { text: 'Deploy?', kind: 'confirm' };
export const DATABASE = { text: 'Database?', options: ['SQLite', 'Postgres'] };
export const PNG =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8DwHwAFBQIAX8jx0gAAAABJRU5ErkJggg==';

export interface Scene {
  api: Api;
  page: Page;
  /** One for each card, in their order. */
  ids: string[];
  click(name: string): Promise<void>;
  choose(name: string): Promise<void>;
  press(...keys: string[]): Promise<void>;
  see(text: string | RegExp): Promise<void>;
  /** Once the session has closed. */
  outcome(sessionId: string): Promise<any>;
  /** As the server has it now. */
  stored(sessionId: string): Promise<any>;
  answerElsewhere(sessionId: string, answer: string): Promise<unknown>;
}

/** The page with these cards waiting, each a question or a batch, and the first one ready. */
export async function openCards(browser: Browser, ...cards: (object | object[])[]): Promise<Scene> {
  const api = await startApi(createSandbox());
  const ids: string[] = [];
  for (const card of cards) {
    ids.push((await api.agent('/api/ask', { questions: [card].flat() })).body.sessionId);
  }
  const page = await openInbox(browser, api);
  if (cards.length > 0) await readyCard(page);
  return {
    api,
    page,
    ids,
    click: (name) => page.getByRole('button', { name, exact: true }).click(),
    choose: (name) => page.getByRole('radio', { name, exact: true }).click(),
    press: async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    },
    see: (text) => page.getByText(text).first().waitFor(),
    outcome: async (sessionId) => (await api.agent('/api/wait', { sessionId, seconds: 25 })).body,
    stored: async (sessionId) => (await api.person(`/inbox/sessions/${sessionId}`)).body,
    answerElsewhere: (sessionId, answer) =>
      api.person('/inbox/answers', { sessionId, answers: [{ questionId: 'q1', answer }] }),
  };
}

/** Stops the page's clock, so that a card's first second lasts until the result is called. */
export async function stopClock(page: Page): Promise<() => Promise<unknown>> {
  await page.evaluate(() => {
    const now = performance.now();
    performance.now = () => now;
  });
  return () => page.evaluate(() => Reflect.deleteProperty(performance, 'now'));
}

export type Fate = 'arrives' | 'requestLost' | 'replyLost';

/** Holds the page's next POST on its way, until the result says what becomes of it. */
export async function holdPost(page: Page): Promise<(fate: Fate) => Promise<unknown>> {
  await page.evaluate(() => {
    const { fetch } = window;
    const decided = new Promise((release) => Object.assign(window, { release }));
    window.fetch = async (url, init) => {
      if (init?.method !== 'POST') return fetch(url, init);
      window.fetch = fetch;
      const fate = await decided;
      const reply = fate !== 'requestLost' && (await fetch(url, init));
      if (!reply || fate === 'replyLost') throw new TypeError('Failed to fetch');
      return reply;
    };
  });
  return (fate) => page.evaluate((fate) => (window as any).release(fate), fate);
}

export function threadOn(page: Page): Promise<string> {
  return page.getByRole('region', { name: 'Thread' }).innerText();
}
