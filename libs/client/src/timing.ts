import { onAbort } from '@askfirst/protocol';

const FIRST_PAUSE_MS = 100;
const LONGEST_PAUSE_MS = 2000;
/** A longer timer would fire at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** A signal that aborts with any of its sources, or when its time is up. `end` lets go of them all. */
export class Deadline {
  private readonly controller = new AbortController();
  private readonly unlink?: () => void;
  private timer?: ReturnType<typeof setTimeout>;
  readonly signal = this.controller.signal;

  constructor(...sources: (AbortSignal | undefined)[]) {
    if (sources.some((source) => source?.aborted)) this.end();
    else this.unlink = onAbort(sources, this.end);
  }

  set(milliseconds: number): void {
    clearTimeout(this.timer);
    if (milliseconds > LONGEST_TIMER_MS || this.signal.aborted) return;
    this.timer = setTimeout(this.end, milliseconds);
  }

  readonly end = (): void => {
    clearTimeout(this.timer);
    this.unlink?.();
    this.controller.abort(new Error('it did not reply in time'));
  };
}

/** Before another attempt. It is random, so that clients that lost one replica don't all return at once. */
export function pause(
  failures: number,
  until = Infinity,
  ...signals: (AbortSignal | undefined)[]
): Promise<void> {
  const longest = Math.min(FIRST_PAUSE_MS * 2 ** failures, LONGEST_PAUSE_MS);
  const deadline = new Deadline(...signals);
  deadline.set(Math.min(longest * (0.5 + Math.random() / 2), until - Date.now()));
  return new Promise((resolve) => onAbort([deadline.signal], () => resolve()));
}
