import type { LocalInbox } from '@askfirst/desktop';
import type { ToolHost } from '@askfirst/mcp-tools';
import {
  createLogger,
  HOW_TO_ANSWER_LOCALLY,
  type Logger,
  openRuntime,
  type Runtime,
  type Settings,
} from '@askfirst/runtime';

export interface Services extends Pick<ToolHost, 'clients' | 'popUp' | 'onUnshown' | 'onError'> {
  close(): Promise<void>;
}

/** Everything here opens on first use: an editor starts this server for every window. */
export function lazyServices(settings: Settings): Services {
  let runtime: Promise<Runtime> | undefined;
  let logger: Promise<Logger> | undefined;
  let inbox: LocalInbox | undefined;

  const log = (write: (logger: Logger) => void): void =>
    void (logger ??= createLogger(settings, 'stderr')).then(write);

  const howToAnswer = (): string => {
    const address = inbox?.address();
    return address ? `${HOW_TO_ANSWER_LOCALLY} The page is at ${address}.` : HOW_TO_ANSWER_LOCALLY;
  };

  const open = (): Promise<Runtime> =>
    (runtime ??= openRuntime(settings, { howToAnswer }).catch((error: unknown) => {
      // The next call tries again, by when the fault may have been mended.
      runtime = undefined;
      throw error;
    }));

  const popUp = async (): Promise<boolean> => {
    const { createLocalInbox } = await import('@askfirst/desktop');
    const { person, store } = await open();
    const onError = (err: unknown): void => log((to) => to.warn({ err }, 'The pop-up failed'));
    inbox ??= createLocalInbox({ person, store, browser: settings.browser, onError });
    return inbox.popUp();
  };

  return {
    clients: () => open().then(({ agent, person }) => ({ agent, person })),
    popUp,
    onUnshown: () => log((to) => to.warn(`A question is waiting. ${HOW_TO_ANSWER_LOCALLY}`)),
    onError: (err) => log((to) => to.error({ err }, 'A call failed')),
    async close() {
      await inbox?.close();
      await (await runtime)?.close();
    },
  };
}
