import { once } from 'node:events';
import { refuseAgents } from '@askfirst/agents';
import type { LocalInbox } from '@askfirst/desktop';
import { messageOf } from '@askfirst/protocol';
import { type Access, inboxAddressOf, type Settings } from '@askfirst/runtime';
import { withAccess } from '../environment';
import { untilInterrupted } from '../exit';
import { type JsonFlag, printResult, tell } from '../output';

/** Undefined with ASKFIRST_SERVER, whose own page is the inbox. */
export async function openLocalInbox(
  { runtime }: Access,
  { browser }: Settings,
): Promise<LocalInbox | undefined> {
  if (!runtime) return undefined;
  const { person, store } = runtime;
  const { createLocalInbox } = await import('@askfirst/desktop');
  const onError = (error: unknown): void => tell(`askfirst: ${messageOf(error)}`);
  return createLocalInbox({ person, store, browser, onError });
}

export function serveInboxPage(flags: JsonFlag & { port?: number }): Promise<void> {
  // It prints a link that signs in as the person.
  refuseAgents('inbox --web');
  return withAccess(async (runtime, settings) => {
    const inbox = await openLocalInbox(runtime, settings);
    if (!inbox) {
      const address = inboxAddressOf(settings);
      printResult(flags, { address }, address);
      return tell(
        'ASKFIRST_SERVER is set, so that server has the page. Sign in there with your key.',
      );
    }
    try {
      const { address, link, linkMinutes } = await inbox.openPage(flags.port);
      const stopped = once(untilInterrupted(), 'abort');
      printResult(flags, { address, link }, link);
      tell(
        `That link signs one browser in, within ${linkMinutes} minutes. Serving ${address} until Ctrl+C.`,
      );
      await stopped;
    } finally {
      await inbox.close();
    }
  });
}
