import { setTimeout as sleep } from 'node:timers/promises';
import { thisDesktop } from './desktop';
import { type Browser, findBrowser } from './find-browser';
import { Hosting } from './hosting';
import { launch } from './launch';
import { LOOPBACK } from './probe';
import { changeRecord, readRecord } from './record';
import type { ServerParts } from './server';
import { issueTicket, TICKET_MINUTES } from './tickets';

/** Time for a browser to start and its page to connect. */
const OPENING_MS = 20_000;
/** Time for a window to find the next server after its own has ended. */
const RETURNING_MS = 2000;
const LOOK_EVERY_MS = 100;

export interface LocalInboxOptions extends ServerParts {
  /** ASKFIRST_BROWSER. */
  browser?: string;
}

export interface LocalInbox {
  /** Whether there is a browser for the pop-up. */
  canPopUp(): boolean;
  /** Opens the pop-up unless a window is open. False, after `onError` if it failed, where none shows. */
  popUp(): Promise<boolean>;
  /** Keeps the page served, and opens it in a tab if there is a browser. The link signs in once. */
  openPage(port?: number): Promise<{ address: string; link: string; linkMinutes: number }>;
  /** The page's bare address, once this process has needed it. It signs nobody in. */
  address(): string | undefined;
  close(): Promise<void>;
}

function addressAt(port: number): string {
  return `http://${LOOPBACK}:${port}/inbox`;
}

/** The page on the person's own machine. It opens nothing until asked to. */
export function createLocalInbox(options: LocalInboxOptions): LocalInbox {
  const { store, onError } = options;
  const hosting = new Hosting(options);
  const closing = new AbortController();
  let showing: Promise<boolean> | undefined;

  const pause = (): Promise<void> => sleep(LOOK_EVERY_MS, undefined, { signal: closing.signal });
  const withTicket = async (address: string): Promise<string> =>
    `${address}#ticket=${await issueTicket(store)}`;

  /** Whether the page is watched, once a window that lost its server has had time to return. */
  async function isWatched(): Promise<boolean> {
    for (; ; await pause()) {
      const host = await hosting.ensure();
      if (host.isWatched) return true;
      if (host.servedForMs > RETURNING_MS || !(await readRecord(store)).wasWatched) return false;
    }
  }

  async function openWindow(browser: Browser, until: number): Promise<boolean> {
    const host = await hosting.ensure();
    if (host.isWatched) return true;
    const failure = launch(browser, await withTicket(`${addressAt(host.port)}?popup`));
    for (; Date.now() < until; await pause()) {
      if ((await hosting.ensure()).isWatched) return true;
      failure.throwIfAborted();
    }
    return false;
  }

  async function show(): Promise<boolean> {
    if (await hosting.isWatchedElsewhere()) return true;
    const browser = findBrowser(thisDesktop(), 'window', options.browser);
    if (!browser) {
      if (!(await readRecord(store)).wasWatched) return false;
      if (await isWatched()) return true;
      await changeRecord(store, () => ({ wasWatched: false }));
      return false;
    }
    for (const giveUpAt = Date.now() + OPENING_MS; Date.now() < giveUpAt; await pause()) {
      if (await isWatched()) return true;
      const until = Date.now() + OPENING_MS;
      const isMine = await changeRecord(
        store,
        ({ openingUntil = 0 }) => openingUntil < Date.now() && { openingUntil: until },
      );
      if (!isMine) continue;
      return openWindow(browser, until).finally(() =>
        changeRecord(store, ({ openingUntil }) => openingUntil === until && { openingUntil: 0 }),
      );
    }
    return false;
  }

  return {
    canPopUp: () => findBrowser(thisDesktop(), 'window', options.browser) !== undefined,

    popUp: () =>
      (showing ??= show()
        .catch((error: unknown) => {
          if (!closing.signal.aborted) onError(error);
          return false;
        })
        .finally(() => (showing = undefined))),

    async openPage(port) {
      const address = addressAt((await hosting.ensure(port)).port);
      const browser = findBrowser(thisDesktop(), 'tab', options.browser);
      if (browser) {
        const failure = launch(browser, await withTicket(address));
        failure.addEventListener('abort', () => onError(failure.reason));
      }
      return { address, link: await withTicket(address), linkMinutes: TICKET_MINUTES };
    },

    address: () => (hosting.port === undefined ? undefined : addressAt(hosting.port)),

    async close() {
      closing.abort();
      await hosting.close();
      await showing;
    },
  };
}
