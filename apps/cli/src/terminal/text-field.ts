import { printable } from '../output';
import { paint } from './style';
import type { Input } from './terminal';

const SHOWN_LINES = 6;
const segmenter = new Intl.Segmenter();

/** Enough of a long text to find the character at its edge. */
const EDGE = 32;
const lastCharacter = (text: string): string =>
  [...segmenter.segment(text.slice(-EDGE))].at(-1)?.segment ?? '';
const firstCharacter = (text: string): string =>
  [...segmenter.segment(text.slice(0, EDGE))][0]?.segment ?? '';

/** Text of any number of lines, with a caret. */
export class TextField {
  private before = '';
  private after = '';

  get text(): string {
    return this.before + this.after;
  }

  edit(input: Input): void {
    if ('text' in input) {
      this.before += input.text;
      return;
    }
    const { before, after, text } = this;
    const back = before.length - lastCharacter(before).length;
    const ahead = before.length + firstCharacter(after).length;
    const lineEnd = text.indexOf('\n', before.length);
    /** What remains is the text up to the first position and from the second. */
    const cuts: Partial<Record<typeof input.key, [number, number?]>> = {
      backspace: [back, before.length],
      delete: [before.length, ahead],
      clear: [0, text.length],
      left: [back],
      right: [ahead],
      home: [before.lastIndexOf('\n') + 1],
      end: [lineEnd < 0 ? text.length : lineEnd],
    };
    const [upTo, from = upTo] = cuts[input.key] ?? [before.length];
    [this.before, this.after] = [text.slice(0, upTo), text.slice(from)];
  }

  /** The lines around the caret. */
  render(columns: number, hasFocus: boolean): string[] {
    const room = (SHOWN_LINES * columns) / 2;
    const before = this.before.slice(-room).split('\n').slice(-SHOWN_LINES).join('\n');
    const after = this.after.slice(0, columns).split('\n').slice(0, 2).join('\n');
    const start = before.length < this.before.length ? '…' : '';
    const end = after.length < this.after.length ? '…' : '';
    const caret = hasFocus ? paint('cyan', '▏') : '';
    return `${start}${printable(before)}${caret}${printable(after)}${end}`.split('\n');
  }
}
