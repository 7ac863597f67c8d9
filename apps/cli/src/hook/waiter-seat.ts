import { hash, randomUUID } from 'node:crypto';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/**
 * Each stop starts a hook that waits to wake the agent, and clients let the earlier ones run on,
 * even into a new chat. So only the one that is named in the chat's file may wake it.
 */
export class WaiterSeat {
  private readonly file: string;
  private token?: string;

  constructor(home: string, conversationId: string) {
    this.file = join(home, 'waiters', hash('sha256', conversationId).slice(0, 32));
  }

  take(): void {
    this.token = randomUUID();
    mkdirSync(dirname(this.file), { recursive: true, mode: 0o700 });
    writeFileSync(this.file, this.token);
  }

  isHeld(): boolean {
    try {
      return readFileSync(this.file, 'utf8') === this.token;
    } catch {
      return false;
    }
  }

  /** Whoever holds it. */
  vacate(): void {
    rmSync(this.file, { force: true });
  }

  leave(): void {
    if (this.token && this.isHeld()) this.vacate();
  }
}
