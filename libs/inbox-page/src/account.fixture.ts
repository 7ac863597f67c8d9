import { type Api, createSandbox, startApi, until } from '@askfirst/testing';
import type { Page } from 'playwright-core';

const PNG =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8DwHwAFBQIAX8jx0gAAAABJRU5ErkJggg==';

export const ANN = 'first-key-of-ann-for-tests';
export const ANN_AGAIN = 'second-key-of-ann-for-tests';
export const BOB = 'only-key-of-bob-for-tests';
export const WORDS = 'private words';

export interface Server extends Api {
  sessionId: string;
  restartWith(inboxKeys: string): Promise<void>;
}

/** The API with these keys for people, and one question waiting. */
export async function startServer(inboxKeys = `ann:${ANN},bob:${BOB}`): Promise<Server> {
  const sandbox = createSandbox();
  const start = (ASKFIRST_INBOX_KEY: string, PORT = '0'): Promise<Api> =>
    startApi({ ...sandbox, env: { ...sandbox.env, ASKFIRST_INBOX_KEY, PORT } });
  let api = await start(inboxKeys);
  const { sessionId } = (await api.agent('/api/ask', { questions: [{ text: 'Port?' }] })).body;
  const restartWith = async (keys: string): Promise<void> => {
    await api.stop();
    api = await start(keys, new URL(api.url).port);
  };
  return { ...api, sessionId, restartWith };
}

export function click(page: Page, name: string): Promise<void> {
  return page.getByRole('button', { name, exact: true }).click();
}

export async function enterKey(page: Page, key: string): Promise<void> {
  await page.getByLabel('Inbox key').fill(key);
  await click(page, 'Sign in');
}

export async function openBeside(page: Page, url: string): Promise<Page> {
  const tab = await page.context().newPage();
  await tab.goto(url);
  return tab;
}

/** All that the browser keeps for the host. */
export function stored(page: Page): Promise<{ text: string; images: number }> {
  return page.evaluate(async () => {
    const done = <Value>(request: IDBRequest<Value>): Promise<Value> =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    let images = 0;
    for (const { name = '' } of await indexedDB.databases()) {
      const database = await done(indexedDB.open(name));
      for (const store of Array.from(database.objectStoreNames)) {
        images += await done(database.transaction(store).objectStore(store).count());
      }
      database.close();
    }
    return { text: JSON.stringify([localStorage, sessionStorage]), images };
  });
}

export async function draftWithImage(page: Page): Promise<void> {
  await page.getByLabel('Your answer').fill(WORDS);
  const before = (await stored(page)).images;
  const file = { name: 'shot.png', mimeType: 'image/png', buffer: Buffer.from(PNG, 'base64') };
  await page.locator('input[type=file]').setInputFiles(file);
  await until(async () => (await stored(page)).images > before, 'the stored image');
}

export async function shownDraft(page: Page): Promise<{ text: string; images: number }> {
  return {
    text: await page.getByLabel('Your answer').inputValue(),
    images: await page.getByRole('button', { name: /^Remove image/ }).count(),
  };
}

/** Stores a key and a draft with an image as version 0.1 did, in a tab that runs no inbox. */
export function storeAsReleased(page: Page, sessionId: string, key?: string): Promise<void> {
  return page.evaluate(
    async ({ sessionId, key, text, png }) => {
      const answers = { q1: { chosen: [], text, imageIds: ['1-2-3'] } };
      const draft = { answers, place: 'q1', savedAt: Date.now() };
      localStorage.setItem(`askfirst.draft.${sessionId}`, JSON.stringify(draft));
      if (key) localStorage.setItem('askfirst.key', JSON.stringify(key));
      const bytes = Uint8Array.from(atob(png), (character) => character.charCodeAt(0));
      const opening = indexedDB.open('keyval-store');
      opening.onupgradeneeded = () => opening.result.createObjectStore('keyval');
      await new Promise((resolve) => (opening.onsuccess = resolve));
      const writing = opening.result.transaction('keyval', 'readwrite');
      writing.objectStore('keyval').put(new Blob([bytes], { type: 'image/png' }), '1-2-3');
      await new Promise((resolve) => (writing.oncomplete = resolve));
    },
    { sessionId, key, text: WORDS, png: PNG },
  );
}
