// One process at a time does a job, such as serving a channel.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { ProcessRef } from '@askfirst/protocol';
import { isAlive, thisProcess } from '@askfirst/sessions/for-channels';
import type { Host } from './channel';

/** With the look of the next process, well within the 150 seconds for which Telegram keeps a tap. */
const LEASE_MS = 20_000;
const RENEW_MS = 5000;
const LOOK_MS = 2000;

interface Stored {
  holder: string;
  expiresAt: number;
  process?: ProcessRef;
  /** It outlasts the lease, so that `doctor` can tell of a relay that has ended. */
  fault?: string;
}

export interface LeaseState {
  isHeld: boolean;
  pid?: number;
  fault?: string;
}

/** Ends early, and without an error, if the signal aborts. */
export function pause(milliseconds: number, signal: AbortSignal): Promise<void> {
  return sleep(milliseconds, undefined, { signal }).catch(() => undefined);
}

export class Lease {
  /** Stored with the next renewal. */
  fault: string | undefined;
  private expiresAt = 0;
  private readonly key: string;

  constructor(
    private readonly host: Pick<Host, 'store' | 'machineId'>,
    name: string,
    readonly holder: string = randomUUID(),
  ) {
    this.key = `lease:${name}`;
  }

  /** By the clock, since a process that slept may act before its renewal has failed. */
  get isHeld(): boolean {
    return Date.now() < this.expiresAt;
  }

  async read(): Promise<LeaseState> {
    const stored = (await this.host.store.readValue(this.key)) as Stored | undefined;
    return { isHeld: this.isLive(stored), pid: stored?.process?.pid, fault: stored?.fault };
  }

  /** Takes it if it is free, or renews it. `pid` is the process whose end frees it at once. */
  async take(pid: number | null = process.pid): Promise<boolean> {
    const isOthers = (stored: unknown): boolean =>
      this.isLive(stored as Stored) && (stored as Stored).holder !== this.holder;
    // Those that stand by only read.
    if (isOthers(await this.host.store.readValue(this.key))) return this.lose();
    const { holder, expiresAt } = await this.host.store.updateValue(this.key, (stored) =>
      isOthers(stored) ? (stored as Stored) : this.renewed(pid),
    );
    if (holder !== this.holder) return this.lose();
    this.expiresAt = expiresAt;
    return true;
  }

  /** Takes it from whoever has it, and waits until that process has noticed. */
  async seize(): Promise<void> {
    const { isHeld } = await this.read();
    await this.host.store.updateValue(this.key, () => this.renewed(process.pid));
    if (isHeld) await sleep(RENEW_MS + LOOK_MS);
  }

  async release(): Promise<void> {
    this.lose();
    await this.host.store.updateValue(this.key, (stored) =>
      (stored as Stored | undefined)?.holder === this.holder ? this.renewed(null, 0) : stored,
    );
  }

  /** Runs `work` whenever this process has the lease, until the signal aborts. */
  async whileHeld(signal: AbortSignal, work: (held: AbortSignal) => Promise<void>): Promise<void> {
    while (!signal.aborted) {
      if (await this.take().catch(() => false)) {
        const held = new AbortController();
        const working = work(held.signal);
        do await pause(RENEW_MS, signal);
        while (!signal.aborted && (await this.take().catch(() => this.isHeld)));
        held.abort();
        await working;
        // If the store is down, it lapses by itself.
        await this.release().catch(() => undefined);
      }
      await pause(LOOK_MS, signal);
    }
  }

  private lose(): false {
    this.expiresAt = 0;
    return false;
  }

  private renewed(pid: number | null, expiresAt = Date.now() + LEASE_MS): Stored {
    const process = pid === null ? undefined : { ...thisProcess(this.host), pid };
    return { holder: this.holder, expiresAt, process, fault: this.fault };
  }

  private isLive(stored: Stored | undefined): boolean {
    if (!stored || stored.expiresAt <= Date.now()) return false;
    return !stored.process || isAlive(this.host, stored.process);
  }
}
