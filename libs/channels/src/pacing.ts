// When a step may run: within its service's rate limits, and later after a failure.
import type { Lane, Step } from './channel';
import { isFault, retryDelayMs } from './fault';

interface Traffic {
  running: number;
  freeAt: number;
  failures: number;
  failedAt: number;
}

export class Pacing {
  private readonly lanes = new Map<string, Traffic>();
  private readonly refused = new Map<string, { freeAt: number; failures: number }>();
  private readonly since = Date.now();

  /** Infinity while it must wait for another step to end. */
  freeAt({ key, lanes, dueAt }: Step): number {
    const times = lanes.map((lane) => {
      const { running, freeAt } = this.trafficIn(lane);
      return running < lane.atOnce ? freeAt : Infinity;
    });
    return Math.max(dueAt, this.refused.get(key)?.freeAt ?? 0, ...times);
  }

  /** It takes the lanes before it returns. */
  async run(step: Step): Promise<void> {
    const startedAt = Date.now();
    const first = this.trafficIn(step.lanes[0]);
    this.count(step, 1);
    try {
      await step.run();
      first.failures = 0;
      this.refused.delete(step.key);
    } catch (error) {
      if (!isFault(error, 'outage')) this.putOff(step, error);
      // Requests that were under way together have met the same outage.
      else if (startedAt >= first.failedAt) {
        first.failedAt = Date.now();
        first.freeAt = Date.now() + retryDelayMs(first.failures++, error);
      }
      throw error;
    } finally {
      this.count(step, -1);
    }
  }

  /** What is wrong with one step holds up no other. */
  private putOff({ key }: Step, error: unknown): void {
    const failures = this.refused.get(key)?.failures ?? 0;
    const freeAt = Date.now() + retryDelayMs(failures, error);
    this.refused.set(key, { freeAt, failures: failures + 1 });
  }

  private count({ lanes }: Step, change: number): void {
    for (const lane of lanes) {
      const traffic = this.trafficIn(lane);
      traffic.running += change;
      traffic.freeAt = Math.max(traffic.freeAt, Date.now() + lane.gapMs);
    }
  }

  private trafficIn({ name, gapMs }: Lane): Traffic {
    // The process that held the channel before may just have used the lane.
    const fresh = { running: 0, freeAt: this.since + gapMs, failures: 0, failedAt: 0 };
    if (!this.lanes.has(name)) this.lanes.set(name, fresh);
    return this.lanes.get(name) ?? fresh;
  }
}
