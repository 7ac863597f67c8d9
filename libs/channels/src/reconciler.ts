// Keeps one channel in line with the store: plans each session that changes, and runs the steps.
import { pagesOf, waitsForPerson } from '@askfirst/protocol';
import type { Channel, Host, Step } from './channel';
import { isFault } from './fault';
import { Pacing } from './pacing';

const PLANNED_AT_ONCE = 50;
const OUTLINED_AT_ONCE = 2000;
/** A killed hook announces nothing, and a store that failed may be back. */
const LOOK_AGAIN_MS = 3000;

/** Every session that a channel may have something to do for. */
export async function* sessionsInPlay({ store }: Host, { id }: Channel): AsyncGenerator<string> {
  const pages = pagesOf((cursor) => store.outlineWaiting({ limit: OUTLINED_AT_ONCE, cursor }));
  for await (const { sessions } of pages) yield* sessions.map(({ sessionId }) => sessionId);
  yield* await store.recordsOf(id).openSessionIds();
}

/** Told how each attempt went. `source` says which earlier fault a success ends. */
export type Report = (source: string, error?: unknown) => void;

interface Planned {
  step: Step;
  /** None for a remark. */
  sessionId?: string;
}

export class Reconciler {
  private readonly plans = new Map<string, Step[]>();
  private readonly remarks = new Set<Step>();
  private readonly changed = new Set<string>();
  private readonly toLookAtAgain = new Set<string>();
  private readonly running = new Map<string, Promise<void>>();
  private readonly pacing = new Pacing();
  private mustScan = true;
  private wake = (): void => undefined;

  constructor(
    private readonly host: Host,
    private readonly channel: Channel,
    private readonly report: Report,
  ) {}

  replan(sessionId: string | undefined): void {
    if (sessionId === undefined) this.mustScan = true;
    else this.changed.add(sessionId);
    this.wake();
  }

  enqueue(step: Step): void {
    this.remarks.add(step);
    this.wake();
  }

  settled(): Promise<unknown> {
    return Promise.all(this.running.values());
  }

  async run(signal: AbortSignal, mayAct: () => boolean): Promise<void> {
    const stopWatching = this.host.store.watch((sessionId) => this.replan(sessionId));
    const looking = setInterval(() => this.lookAgain(), LOOK_AGAIN_MS);
    signal.addEventListener('abort', () => this.wake());
    while (!signal.aborted) {
      const woken = new Promise<void>((resolve) => (this.wake = resolve));
      await this.scan();
      await this.planChanged();
      const nextAt = mayAct() && !signal.aborted ? this.startDue() : Infinity;
      const timer = setTimeout(this.wake, Math.min(nextAt - Date.now(), LOOK_AGAIN_MS));
      await woken;
      clearTimeout(timer);
    }
    stopWatching();
    clearInterval(looking);
    await this.settled();
  }

  private lookAgain(): void {
    this.toLookAtAgain.forEach((sessionId) => this.replan(sessionId));
    this.toLookAtAgain.clear();
  }

  private async scan(): Promise<void> {
    if (!this.mustScan) return;
    this.mustScan = false;
    try {
      for await (const id of sessionsInPlay(this.host, this.channel)) this.changed.add(id);
      for (const id of this.plans.keys()) this.changed.add(id);
      this.report('store');
    } catch (error) {
      this.mustScan = true;
      this.report('store', error);
    }
  }

  private async planChanged(): Promise<void> {
    const ids = [...this.changed];
    for (let start = 0; start < ids.length; start += PLANNED_AT_ONCE) {
      await Promise.all(ids.slice(start, start + PLANNED_AT_ONCE).map((id) => this.plan(id)));
    }
  }

  private async plan(sessionId: string): Promise<void> {
    this.changed.delete(sessionId);
    this.plans.delete(sessionId);
    try {
      const session = await this.host.store.get(sessionId);
      if (session?.dialog && waitsForPerson(session)) {
        this.toLookAtAgain.add(sessionId);
        // A person's read closes a dialog whose hook has gone.
        if ((await this.host.personNamed().read(sessionId)).status !== 'pending')
          return this.replan(sessionId);
      }
      const steps = await this.channel.plan(sessionId, session);
      if (steps.length > 0) this.plans.set(sessionId, steps);
      this.report('store');
    } catch (error) {
      this.toLookAtAgain.add(sessionId);
      this.report('store', error);
    }
  }

  /** Returns when the next step may start. */
  private startDue(): number {
    const all: Planned[] = [...this.remarks].map((step) => ({ step }));
    for (const [sessionId, steps] of this.plans) {
      // A plan from before the latest change might repeat a step that has just ended.
      if (!this.changed.has(sessionId)) all.push(...steps.map((step) => ({ step, sessionId })));
    }
    const waiting = all.filter(({ step }) => !this.running.has(step.key));
    const now = Date.now();
    const isFree = ({ step }: Planned): boolean => this.pacing.freeAt(step) <= now;
    const inOrder = waiting
      .filter(isFree)
      .sort(({ step: a }, { step: b }) => a.rank - b.rank || a.dueAt - b.dueAt);
    for (const one of inOrder) if (isFree(one)) this.running.set(one.step.key, this.start(one));
    return waiting
      .filter(({ step }) => !this.running.has(step.key))
      .reduce((soonest, { step }) => Math.min(soonest, this.pacing.freeAt(step)), Infinity);
  }

  private async start({ step, sessionId }: Planned): Promise<void> {
    const error = await this.pacing.run(step).catch((thrown: unknown) => thrown);
    this.report(step.lanes[0].name, error);
    if (!isFault(error, 'outage')) this.remarks.delete(step);
    if (sessionId) this.changed.add(sessionId);
    this.running.delete(step.key);
    this.wake();
  }
}
