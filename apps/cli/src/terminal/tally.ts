import { allPages, type PersonClient } from '@askfirst/protocol';
import type { Terminal } from './terminal';

/** A burst of changes is counted once. */
const RECOUNT_MS = 200;

/** Keeps count of the sessions that wait, and of what agents have not collected. */
export class Tally {
  private waiting = new Set<string>();
  private uncollected = 0;
  private isDue = false;
  private counting: Promise<unknown> = Promise.resolve();
  private follower?: () => Promise<void>;

  constructor(
    private readonly person: PersonClient,
    private readonly terminal: Terminal,
  ) {}

  describeWaiting(): string {
    return `${this.waiting.size} waiting`;
  }

  /** Empty if agents have had everything. */
  describeUncollected(): string {
    return this.uncollected > 0 ? `${this.uncollected} not collected` : '';
  }

  describe(): string {
    return [this.describeWaiting(), this.describeUncollected()].filter(Boolean).join(' · ');
  }

  /** Returns how to stop. */
  afterEachCount(follower: () => Promise<void>): () => void {
    this.follower = follower;
    return () => (this.follower = undefined);
  }

  /** Resolves to the ids that wait, oldest first. Counts take turns, so an old one never wins. */
  count(): Promise<string[]> {
    const counted = this.counting.then(() => this.read());
    this.counting = counted.catch(() => undefined);
    return counted;
  }

  countSoon(): void {
    if (this.isDue) return;
    this.isDue = true;
    setTimeout(() => {
      this.isDue = false;
      // The inbox reports a store that fails, once the person is done with their card.
      this.count().catch(() => undefined);
    }, RECOUNT_MS).unref();
  }

  private async read(): Promise<string[]> {
    const outline = await allPages((cursor) => this.person.outlineInbox({ cursor }));
    const { sessions: finished } = await this.person.listHistory();
    const waiting = outline.map(({ sessionId }) => sessionId);
    if (waiting.some((sessionId) => !this.waiting.has(sessionId))) this.terminal.ring();
    this.waiting = new Set(waiting);
    // A session that finishes between the two reads is in both.
    const counts = new Map(
      [...outline, ...finished].map((one) => [one.sessionId, one.uncollected]),
    );
    this.uncollected = [...counts.values()].reduce((sum, count) => sum + count, 0);
    await this.follower?.();
    this.terminal.redraw();
    return waiting;
  }
}
