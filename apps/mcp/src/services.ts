import type { ToolHost } from '@askfirst/mcp-tools';
import {
  createLogger,
  HOW_TO_ANSWER_LOCALLY,
  type Logger,
  openRuntime,
  type Runtime,
  type Settings,
} from '@askfirst/runtime';

export interface Services extends Pick<ToolHost, 'sessions' | 'onUnshown' | 'onError'> {
  close(): Promise<void>;
}

/** Everything here opens on first use: an editor starts this server for every window. */
export function lazyServices(settings: Settings): Services {
  let runtime: Promise<Runtime> | undefined;
  let logger: Promise<Logger> | undefined;

  const log = (write: (logger: Logger) => void): void =>
    void (logger ??= createLogger(settings, 'stderr')).then(write);

  const open = (): Promise<Runtime> =>
    (runtime ??= openRuntime(settings).catch((error: unknown) => {
      // The next call tries again, by when the fault may have been mended.
      runtime = undefined;
      throw error;
    }));

  return {
    sessions: async () => (await open()).sessions,
    onUnshown: () => log((to) => to.warn(`A question is waiting. ${HOW_TO_ANSWER_LOCALLY}`)),
    onError: (err) => log((to) => to.error({ err }, 'A call failed')),
    close: async () => runtime?.then(({ close }) => close()),
  };
}
