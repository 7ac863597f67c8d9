import { emitKeypressEvents, type Key } from 'node:readline';
import { createLogUpdate } from 'log-update';

const PASTE_MARKS_ON = '\x1b[?2004h';
const PASTE_MARKS_OFF = '\x1b[?2004l';
const BELL = '\x07';

const KEYS = ['up', 'down', 'left', 'right', 'home', 'end', 'backspace', 'delete'] as const;
type KeyName = (typeof KEYS)[number] | 'enter' | 'clear';
export type Input = { text: string; isPasted: boolean } | { key: KeyName };

/** What the bottom of the screen shows, and what takes the keys meanwhile. */
export interface View<Result> {
  render(size: { columns: number; rows: number }): string;
  /** Gives a result to end the view. */
  handle(input: Input): Result | undefined;
}

const CONTROL_KEYS: Record<string, KeyName> = { a: 'home', e: 'end', u: 'clear' };

function toInput({ name = '', ctrl, meta, sequence = '' }: Key): Input | undefined {
  // Node calls a line feed, which Ctrl+J sends, "enter".
  if (name === 'enter' || (name === 'return' && meta)) return { text: '\n', isPasted: false };
  const key =
    name === 'return' ? 'enter' : ctrl ? CONTROL_KEYS[name] : KEYS.find((one) => one === name);
  if (key) return { key };
  return /^\P{Cc}+$/u.test(sequence) ? { text: sequence, isPasted: false } : undefined;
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
  private isInMarkedPaste = false;
  private isInUnmarkedPaste = false;
  private previousSequence = '';

  constructor() {
    process.stdin.prependListener('data', this.onChunk);
    emitKeypressEvents(process.stdin);
    process.stdin.setRawMode(true).on('keypress', this.onKey).once('end', this.interrupt).resume();
    process.stderr.on('resize', this.redraw).write(PASTE_MARKS_ON);
    process.once('exit', this.close);
  }

  /** Writes above the view. The text must be printable already. */
  print(text: string): void {
    this.live.clear();
    process.stderr.write(`${text}\n`);
    this.redraw();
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
        render: () =>
          view.render({ columns: process.stderr.columns || 80, rows: process.stderr.rows || 24 }),
        handle(input) {
          const result = view.handle(input);
          if (result !== undefined) finish(result);
        },
        end,
      };
      this.live(this.current.render());
    });
  }

  readonly close = (): void => {
    if (this.isClosed) return;
    this.isClosed = true;
    this.current?.end();
    this.live.done();
    process.stderr.off('resize', this.redraw).write(PASTE_MARKS_OFF);
    process.stdin.off('data', this.onChunk).off('keypress', this.onKey).setRawMode(false).pause();
  };

  readonly redraw = (): void => {
    if (this.isRedrawDue) return;
    this.isRedrawDue = true;
    setImmediate(() => {
      this.isRedrawDue = false;
      if (this.current) this.live(this.current.render());
    });
  };

  private readonly interrupt = (): void => {
    this.interruption.abort();
    this.current?.end();
  };

  /** Where the terminal doesn't mark a paste: nobody types two lines within one read. */
  private readonly onChunk = (chunk: Buffer): void => {
    this.isInUnmarkedPaste =
      !chunk.includes(0x1b) && /[^\r\n][\r\n]+[^\r\n]/.test(chunk.toString());
  };

  private readonly onKey = (_text: unknown, key: Key): void => {
    const { name, ctrl, sequence = '' } = key;
    const isSecondHalfOfCrLf = sequence === '\n' && this.previousSequence === '\r';
    this.previousSequence = sequence;
    if (name === 'paste-start' || name === 'paste-end') {
      this.isInMarkedPaste = name === 'paste-start';
    } else if (ctrl && name === 'c') {
      this.interrupt();
    } else if (this.isInMarkedPaste || this.isInUnmarkedPaste) {
      // A terminal pastes a line break as a carriage return.
      if (!isSecondHalfOfCrLf)
        this.current?.handle({ text: sequence.replace('\r', '\n'), isPasted: true });
    } else {
      const input = toInput(key);
      if (input) this.current?.handle(input);
    }
    this.redraw();
  };
}
