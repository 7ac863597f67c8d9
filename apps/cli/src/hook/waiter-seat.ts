import { hash, randomUUID } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { makeFolder } from '@askfirst/files';

/** Longer than any waiter lives. */
const KEPT_MS = 2 * 24 * 60 * 60 * 1000;

/**
 * Each stop starts a hook that waits to wake the agent, and clients let the earlier ones run on,
 * even into a new chat. So only the one that is named in the chat's file may wake it.
 */
export class WaiterSeat {
  private readonly file: string;
  private readonly endMark: string;
  private token?: string;

  constructor(home: string, conversationId: string) {
    this.file = join(home, 'waiters', hash('sha256', conversationId).slice(0, 32));
    this.endMark = `${this.file}.ended`;
  }

  take(): void {
    this.token = randomUUID();
    makeFolder(dirname(this.file), 0o700);
    writeFileSync(this.file, this.token);
  }

  isHeld(): boolean {
    try {
      return readFileSync(this.file, 'utf8') === this.token && !existsSync(this.endMark);
    } catch {
      return false;
    }
  }

  /** A turn begins, perhaps of a chat that had ended. Whoever waited does so no longer. */
  reopen(): void {
    for (const file of [this.file, this.endMark]) rmSync(file, { force: true });
  }

  /** It leaves a mark, because the hook of the chat's last stop may not have started up yet. */
  close(): void {
    const folder = dirname(this.file);
    makeFolder(folder, 0o700);
    writeFileSync(this.endMark, '');
    for (const file of readdirSync(folder).map((name) => join(folder, name))) {
      const stats = statSync(file, { throwIfNoEntry: false });
      if (stats && Date.now() - stats.mtimeMs > KEPT_MS) rmSync(file, { force: true });
    }
  }

  leave(): void {
    if (this.token && this.isHeld()) rmSync(this.file, { force: true });
  }
}
