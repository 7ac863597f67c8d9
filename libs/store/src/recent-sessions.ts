import type { Session } from '@askfirst/protocol';
import { parseStored, toState } from './rows';

/** Counted as stored. Parsed, and with what callers work out from them, they take a few times that. */
const MOST_CHARACTERS = 10_000_000;
const LARGEST_SESSION = 64_000;
/** So that very many tiny sessions are bounded too. */
const ENTRY_CHARACTERS = 500;
/** A server that is no longer busy gives the memory back. */
const IDLE_MS = 5000;

interface Entry {
  session: Session;
  /** A newer state than the session's, as it was written. It is parsed when it is next asked for. */
  state?: string;
  contentLength: number;
  size: number;
}

function deepFreeze<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  for (const part of Object.values(value)) deepFreeze(part);
  return Object.freeze(value);
}

/**
 * The sessions that were read last, frozen because their readers share them. Use it only inside a
 * transaction: the driver clears it there if another process has written, or a write was undone.
 */
export class RecentSessions {
  private readonly entries = new Map<string, Entry>();
  private size = 0;
  private wasUsed = false;
  private idleCheck?: NodeJS.Timeout;

  get(sessionId: string): Session | undefined {
    this.wasUsed = true;
    const entry = this.entries.get(sessionId);
    if (entry?.state !== undefined) {
      const { title, questions, generation } = entry.session;
      const content = generation ? { title, questions, generation } : { title, questions };
      entry.session = deepFreeze(Object.assign(parseStored<Session>(entry.state), content));
      entry.state = undefined;
    }
    const expiresAt = entry?.session.expiresAt;
    return expiresAt && Date.parse(expiresAt) <= Date.now() ? undefined : entry?.session;
  }

  add(session: Session, length: number): void {
    if (length > LARGEST_SESSION) return;
    const size = length + ENTRY_CHARACTERS;
    const contentLength = length - toState(session).length;
    this.forget(session.sessionId);
    this.entries.set(session.sessionId, { session: deepFreeze(session), contentLength, size });
    this.size += size;
    this.trim();
    this.idleCheck ??= setInterval(() => this.clearIfIdle(), IDLE_MS).unref();
  }

  /** After a write that left the title and the questions as they were. */
  setState(sessionId: string, state: string): void {
    const entry = this.entries.get(sessionId);
    if (!entry) return;
    const size = entry.contentLength + state.length + ENTRY_CHARACTERS;
    if (size > LARGEST_SESSION) return this.forget(sessionId);
    this.size += size - entry.size;
    entry.size = size;
    entry.state = state;
    this.trim();
  }

  forget(sessionId: string): void {
    this.size -= this.entries.get(sessionId)?.size ?? 0;
    this.entries.delete(sessionId);
  }

  clear(): void {
    this.entries.clear();
    this.size = 0;
    clearInterval(this.idleCheck);
    this.idleCheck = undefined;
  }

  private clearIfIdle(): void {
    if (!this.wasUsed) this.clear();
    this.wasUsed = false;
  }

  private trim(): void {
    if (this.size <= MOST_CHARACTERS) return;
    for (const oldest of this.entries.keys()) {
      this.forget(oldest);
      if (this.size <= MOST_CHARACTERS) return;
    }
  }
}
