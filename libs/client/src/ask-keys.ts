import type { Ask, Caller } from '@askfirst/protocol';

/** Short, because another process may tell the chat the answer, and a later ask is then a new one. */
const KEPT_MS = 60_000;

/**
 * An ask that failed in an outage may be stored all the same, or still on its way. If its
 * conversation's next call repeats it, that has the same idempotency key, so it is asked once.
 */
export class AskKeys {
  private readonly unconfirmed = new Map<string, { ask: string; key: string; until: number }>();

  take(ask: Ask, caller: Caller): string {
    const earlier = this.unconfirmed.get(caller.conversationId ?? '');
    this.forget(caller);
    const isRepeat = earlier && earlier.until > Date.now() && earlier.ask === JSON.stringify(ask);
    return ask.idempotencyKey ?? (isRepeat ? earlier.key : crypto.randomUUID());
  }

  keep(ask: Ask, { conversationId }: Caller, key: string): void {
    for (const [id, { until }] of this.unconfirmed) {
      if (until <= Date.now()) this.unconfirmed.delete(id);
    }
    if (!conversationId) return;
    const until = Date.now() + KEPT_MS;
    this.unconfirmed.set(conversationId, { ask: JSON.stringify(ask), key, until });
  }

  /** Any other call may bring the answer, and one yes must not approve twice. */
  forget({ conversationId = '' }: Caller): void {
    this.unconfirmed.delete(conversationId);
  }
}
