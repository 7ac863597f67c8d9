import { TryLaterError } from '@askfirst/http';
import type { Store } from '@askfirst/runtime';
import type { ServerHooks } from '@askfirst/sessions';

const MINUTE_MS = 60_000;

/** A key's minute starts with its first session. */
interface Minute {
  endsAt: number;
  sessions: number;
}

/** Limits the sessions made per key name. With `shared`, all replicas keep one count there. */
export function limitSessions(perMinute: number, shared?: Store): ServerHooks['admit'] {
  const lastSeen = new Map<string, Minute>();

  function withOneMore(minute: Minute | undefined): Minute {
    const now = Date.now();
    if (!minute || minute.endsAt <= now) return { endsAt: now + MINUTE_MS, sessions: 1 };
    if (minute.sessions < perMinute) return { ...minute, sessions: minute.sessions + 1 };
    throw new TryLaterError(
      `This key is over the limit of ${perMinute} new sessions a minute (ASKFIRST_RATE_LIMIT)`,
      Math.ceil((minute.endsAt - now) / 1000),
    );
  }

  return async (keyName = '') => {
    if (perMinute === 0) return;
    // A count only grows, so a key that was last seen at its limit is refused without the store.
    const next = withOneMore(lastSeen.get(keyName));
    if (!shared) return void lastSeen.set(keyName, next);
    await shared.updateValue(`rate-limit:${keyName}`, (stored) => {
      if (stored) lastSeen.set(keyName, stored as Minute);
      return withOneMore(stored as Minute | undefined);
    });
  };
}
