import type { ServerResponse } from 'node:http';
import type { Asker } from '@askfirst/protocol';
import { newAsker } from '@askfirst/sessions';

/** A client that has made no request for this long gets 404, upon which it connects anew. */
const IDLE_MS = 60 * 60 * 1000;

export interface PresenceEvents {
  onConnectedChange(asker: Asker, isConnected: boolean): void;
  onIdle(): void;
}

/**
 * Tells whether a client over HTTP is still there. Most leave without a word, so the sign is that
 * the stream that it kept open for the server's messages has closed, along with all else.
 */
export class Presence {
  readonly asker = newAsker();
  private openResponses = 0;
  private keepsStream = false;
  private isConnected = true;
  private hasEnded = false;
  private idleTimer?: NodeJS.Timeout;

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
      this.idleTimer = setTimeout(this.events.onIdle, IDLE_MS).unref();
    });
  }

  end(): void {
    this.hasEnded = true;
    clearTimeout(this.idleTimer);
    this.setConnected(false);
  }

  private setConnected(isConnected: boolean): void {
    if (isConnected !== this.isConnected) this.events.onConnectedChange(this.asker, isConnected);
    this.isConnected = isConnected;
  }
}
