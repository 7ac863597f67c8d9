import { randomUUID } from 'node:crypto';
import type { LocalInbox } from '@askfirst/desktop';
import type { ToolHost } from '@askfirst/mcp-tools';
import {
  type Access,
  createLogger,
  hasChannels,
  howToAnswer,
  loadChannels,
  type Logger,
  openAccess,
  type Settings,
} from '@askfirst/runtime';

export interface Services extends Pick<
  ToolHost,
  'clients' | 'connectionId' | 'canPopUp' | 'popUp' | 'onUnshown' | 'onError'
> {
  close(): Promise<void>;
}

/** Unless a channel is set, everything here opens on first use: an editor starts this server for every window. */
export function lazyServices(settings: Settings): Services {
  const connectionId = randomUUID();
  let access: Promise<Access> | undefined;
  let logger: Promise<Logger> | undefined;
  let inbox: LocalInbox | undefined;
  let channels: Promise<() => Promise<unknown>> | undefined;

  const log = (write: (logger: Logger) => void): void =>
    void (logger ??= createLogger(settings, 'stderr')).then(write);

  const options = {
    howToAnswer(): string {
      const address = inbox?.address();
      return howToAnswer(settings) + (address ? ` The page is at ${address}.` : '');
    },
    onUnreachable: ({ message }: Error): void => log((to) => to.warn(`${message}. Trying again`)),
  };

  const open = (): Promise<Access> =>
    (access ??= openAccess(settings, options).catch((error: unknown) => {
      // The next call tries again, by when the fault may have been mended.
      access = undefined;
      throw error;
    }));

  /** If the store cannot be opened now, the first call that opens it tries again. */
  const joinChannels = async (): Promise<void> => {
    const { runtime } = await open();
    if (!runtime) return;
    const onFault = (text: string): void => log((to) => to.warn(text));
    await (channels ??= loadChannels().then(({ serveChannels }) =>
      serveChannels(runtime, settings, { onFault }),
    ));
  };
  const keepChannels = (): void => {
    if (!hasChannels(settings) || channels) return;
    joinChannels().catch((err) => log((to) => to.error({ err }, 'The channels did not start')));
  };
  keepChannels();

  const openInbox = async (): Promise<LocalInbox | undefined> => {
    const { runtime } = await open();
    if (!runtime) return undefined;
    const { createLocalInbox } = await import('@askfirst/desktop');
    const { person, store } = runtime;
    const onError = (err: unknown): void => log((to) => to.warn({ err }, 'The pop-up failed'));
    return (inbox ??= createLocalInbox({ person, store, browser: settings.browser, onError }));
  };

  /** A server cannot see this process end, and must know it before a repeat may join its questions. */
  const sayGoodbye = async ({ agent }: Access): Promise<void> =>
    agent.setConnected(false, { conversationId: connectionId, isConnection: true });

  return {
    connectionId,
    async clients() {
      const opened = await open();
      keepChannels();
      // Whoever can fill in this machine's forms must not thereby act with a person's key.
      return { agent: opened.agent, person: settings.remote ? undefined : opened.person };
    },
    canPopUp: async () => (await openInbox())?.canPopUp() ?? false,
    popUp: async () => (await openInbox())?.popUp() ?? false,
    onUnshown: () => log((to) => to.warn(`A question is waiting. ${howToAnswer(settings)}`)),
    onError: (err) => log((to) => to.error({ err }, 'A call failed')),
    async close() {
      await Promise.allSettled([inbox?.close(), channels?.then((stop) => stop())]);
      const opened = await access;
      if (opened && settings.remote) await sayGoodbye(opened).catch(() => undefined);
      await opened?.close();
    },
  };
}
