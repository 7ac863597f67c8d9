import type { PersonClient } from '@askfirst/protocol';
import { type Connection, isUnreachable } from './connection';
import { pause } from './timing';

type Listener = Parameters<PersonClient['watch']>[0];

/** Shares one stream among all listeners, and keeps it only while there are some. */
export function shareChanges(connection: Connection): PersonClient['watch'] {
  const watchers = new Set<{ listener: Listener; sessionId?: string }>();
  let following: AbortController | undefined;

  const tell = (changed?: string): void =>
    [...watchers]
      .filter(({ sessionId = changed }) => changed === undefined || sessionId === changed)
      .forEach(({ listener }) => listener(changed));

  async function follow(signal: AbortSignal): Promise<void> {
    for (let failures = 0; !signal.aborted; failures += 1) {
      try {
        // `ready` has no id, so listeners read again what they missed while there was no stream.
        for await (const { data } of connection.stream({ path: 'inbox/events', signal })) {
          failures = 0;
          tell((data as { sessionId?: string }).sessionId);
        }
      } catch (error) {
        if (signal.aborted) return;
        // A refusal will not pass by itself. The listeners' own reads then bring it out.
        if (isUnreachable(error)) connection.reportOutage(error);
        else tell();
        await pause(failures, Infinity, signal);
      }
    }
  }

  return (listener, sessionId) => {
    const watcher = { listener, sessionId };
    watchers.add(watcher);
    if (!following) void follow((following = new AbortController()).signal);
    return () => {
      if (!watchers.delete(watcher) || watchers.size > 0) return;
      following?.abort();
      following = undefined;
    };
  };
}
