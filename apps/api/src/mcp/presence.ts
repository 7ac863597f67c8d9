import type { ServerResponse } from 'node:http';

/** After this long without a request a connection is dropped, and its next request revives it. */
const IDLE_MS = 60 * 60 * 1000;

export interface PresenceEvents {
  /** Never rejects. */
  onConnectedChange(isConnected: boolean): Promise<unknown>;
  onDrop(): void;
}

/**
 * Tells whether a client over HTTP is still there. Most leave without a word, so the sign is that
 * the stream that it kept open for the server's messages has closed, along with all else.
 */
export class Presence {
  private openResponses = 0;
  private keepsStream = false;
  private isConnected = true;
  private hasEnded = false;
  private idleTimer?: NodeJS.Timeout;
  private recorded: Promise<unknown> = Promise.resolve();

  constructor(private readonly events: PresenceEvents) {}

  get isIdle(): boolean {
    return this.openResponses === 0;
  }

  track(response: ServerResponse): void {
    clearTimeout(this.idleTimer);
    this.openResponses += 1;
    this.keepsStream ||= response.req.method === 'GET';
    this.setConnected(true);
    response.once('close', () => {
      this.openResponses -= 1;
      if (this.openResponses > 0 || this.hasEnded) return;
      if (this.keepsStream) this.setConnected(false);
      this.idleTimer = setTimeout(() => this.drop(), IDLE_MS).unref();
    });
  }

  /** For a revived connection, which its last process may have recorded as closed. */
  markReturned(): Promise<unknown> {
    this.isConnected = false;
    this.setConnected(true);
    return this.recorded;
  }

  /** Frees an idle connection. That says nothing of its client, which may be on another replica. */
  drop(): void {
    this.stopTracking();
    this.events.onDrop();
  }

  end(): Promise<unknown> {
    if (!this.hasEnded) this.setConnected(false);
    this.stopTracking();
    return this.recorded;
  }

  private stopTracking(): void {
    this.hasEnded = true;
    clearTimeout(this.idleTimer);
  }

  private setConnected(isConnected: boolean): void {
    if (isConnected === this.isConnected) return;
    this.isConnected = isConnected;
    // In turn, so that the latest change is the one that stays in the store.
    this.recorded = this.recorded.then(() => this.events.onConnectedChange(isConnected));
  }
}
