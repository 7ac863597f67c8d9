import { emitKeypressEvents, type Key } from 'node:readline';
import { createLogUpdate } from 'log-update';
import { KeyReader } from './keys';
import type { Input } from './state/input';

const PASTE_MARKS_ON = '\x1b[?2004h';
const PASTE_MARKS_OFF = '\x1b[?2004l';
const BELL = '\x07';

export interface Size {
  columns: number;
  rows: number;
}

/** What the bottom of the screen shows, and what takes the keys meanwhile. */
export interface View<Result> {
  render(size: Size): string;
  /** Gives a result to end the view. */
  handle(input: Input): Result | undefined;
}

/** The keyboard and the screen. Keys that come while no view shows are dropped, unseen as it was. */
export class Terminal {
  private readonly interruption = new AbortController();
  /** Aborts at Ctrl+C. */
  readonly interrupted = this.interruption.signal;

  private readonly live = createLogUpdate(process.stderr);
  private current?: { render(): string; handle(input: Input): void; end(): void };
  private isClosed = false;
  private isRedrawDue = false;
  private drawnLines = 0;
  private readonly keys = new KeyReader();
  /** What was printed while another program has the terminal. */
  private heldBack?: string[];

  constructor() {
    process.stdin.prependListener('data', this.onRead);
    emitKeypressEvents(process.stdin);
    process.stdin.on('keypress', this.onKey).once('end', this.interrupt);
    process.stderr.on('resize', this.redraw);
    process.once('exit', this.close);
    this.takeOver();
  }

  get size(): Size {
    return { columns: process.stderr.columns || 80, rows: process.stderr.rows || 24 };
  }

  /** Writes above the view. The text must be printable already. */
  print(text: string): void {
    if (this.heldBack) return void this.heldBack.push(text);
    this.live.clear();
    process.stderr.write(`${text}\n`);
    this.redraw();
  }

  /** Gives the terminal to another program, between two views. */
  async lend<Result>(run: () => Promise<Result>): Promise<Result> {
    const heldBack: string[] = (this.heldBack = []);
    this.handBack();
    try {
      return await run();
    } finally {
      this.heldBack = undefined;
      if (!this.isClosed) this.takeOver();
      heldBack.forEach((text) => this.print(text));
    }
  }

  ring(): void {
    process.stderr.write(BELL);
  }

  /** Resolves to undefined at Ctrl+C, at `close`, or when `signal` aborts. */
  show<Result>(view: View<Result>, signal?: AbortSignal): Promise<Result | undefined> {
    if (this.isClosed || this.interrupted.aborted || signal?.aborted)
      return Promise.resolve(undefined);
    return new Promise((resolve) => {
      const finish = (result?: Result): void => {
        signal?.removeEventListener('abort', end);
        this.current = undefined;
        this.live.clear();
        resolve(result);
      };
      const end = (): void => finish();
      signal?.addEventListener('abort', end);
      this.current = {
        render: () => view.render(this.size),
        handle(input) {
          const result = view.handle(input);
          if (result !== undefined) finish(result);
        },
        end,
      };
      this.draw(this.current.render());
    });
  }

  readonly close = (): void => {
    if (this.isClosed) return;
    this.isClosed = true;
    this.current?.end();
    process.stderr.off('resize', this.redraw);
    process.stdin.off('data', this.onRead).off('keypress', this.onKey);
    if (!this.heldBack) this.handBack();
  };

  readonly redraw = (): void => {
    if (this.isRedrawDue) return;
    this.isRedrawDue = true;
    setImmediate(() => {
      this.isRedrawDue = false;
      if (this.current) this.draw(this.current.render());
    });
  };

  private readonly interrupt = (): void => {
    this.interruption.abort();
    this.current?.end();
  };

  private draw(frame: string): void {
    const lines = frame.split('\n').length;
    // log-update 7 rewrites only the lines that changed, and doesn't move those below them.
    if (lines !== this.drawnLines) this.live.clear();
    this.drawnLines = lines;
    this.live(frame);
  }

  private takeOver(): void {
    process.stdin.setRawMode(true).resume();
    process.stderr.write(PASTE_MARKS_ON);
  }

  private handBack(): void {
    this.live.clear();
    this.live.done();
    process.stderr.write(PASTE_MARKS_OFF);
    process.stdin.setRawMode(false).pause();
  }

  private readonly onRead = (read: Buffer): void => this.keys.beginRead(read.toString());

  private readonly onKey = (_text: unknown, key: Key): void => {
    const input = this.keys.read(key);
    if (!input) return;
    if ('key' in input && input.key === 'interrupt') this.interrupt();
    else this.current?.handle(input);
    this.redraw();
  };
}
