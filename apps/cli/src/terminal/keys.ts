import type { Key } from 'node:readline';
import type { Command, Input } from './state/input';

/** By a key's name, after C- for Ctrl, M- for Alt and S- for Shift. */
const COMMANDS: Record<string, Command> = {
  return: 'enter',
  'C-return': 'enter',
  up: 'up',
  'C-p': 'up',
  down: 'down',
  'C-n': 'down',
  'S-tab': 'previous',
  tab: 'next',
  pageup: 'pageUp',
  'M-v': 'pageUp',
  pagedown: 'pageDown',
  'C-v': 'pageDown',
  left: 'left',
  'C-b': 'left',
  right: 'right',
  'C-f': 'right',
  'M-b': 'wordLeft',
  'M-left': 'wordLeft',
  'C-left': 'wordLeft',
  'M-f': 'wordRight',
  'M-right': 'wordRight',
  'C-right': 'wordRight',
  home: 'home',
  'C-a': 'home',
  end: 'end',
  'C-e': 'end',
  backspace: 'backspace',
  'S-backspace': 'backspace',
  delete: 'delete',
  'C-d': 'delete',
  'C-w': 'cutToSpace',
  'M-backspace': 'cutWordLeft',
  'C-backspace': 'cutWordLeft',
  'M-d': 'cutWordRight',
  'C-delete': 'cutWordRight',
  'C-u': 'cutToStart',
  'C-k': 'cutToEnd',
  'C-y': 'yank',
  'C-g': 'editor',
  'C-x C-e': 'editor',
  'C-r': 'again',
  'C-o': 'earlier',
  'C-c': 'interrupt',
};

/** Node calls a line feed, which Ctrl+J sends, "enter". */
const NEW_LINE = ['enter', 'C-j', 'S-return', 'M-return'];
const NAMES_BY_CODE: Record<number, string> = { 9: 'tab', 13: 'return', 127: 'backspace' };

const ESC = '\x1b';
const PASTE_END = `${ESC}[201~`;

function chord(name: string, { ctrl, meta, shift }: Key): string {
  return `${ctrl ? 'C-' : ''}${meta ? 'M-' : ''}${shift ? 'S-' : ''}${name}`;
}

/** The keys that Node doesn't name: xterm's modifyOtherKeys, CSI u, and Konsole's Shift+Enter. */
function extendedChord(afterEscape: string): string | undefined {
  if (afterEscape === 'OM' || afterEscape === '[13;2~') return 'S-return';
  const found =
    /^\[27;(?<modifiers>\d+);(?<code>\d+)~$/.exec(afterEscape) ??
    /^\[(?<code>\d+)(?:;(?<modifiers>\d+))?u$/.exec(afterEscape);
  if (!found?.groups) return undefined;
  const code = Number(found.groups.code);
  const bits = Number(found.groups.modifiers ?? 1) - 1;
  const name = NAMES_BY_CODE[code] ?? (code < 127 ? String.fromCharCode(code) : '');
  return chord(name, { shift: !!(bits & 1), meta: !!(bits & 2), ctrl: !!(bits & 4) });
}

/** Node gives up on a long escape sequence, and reports the rest of it as typed characters. */
function isUnfinished(sequence: string): boolean {
  if (!sequence.startsWith(ESC)) return false;
  const body = sequence.slice(1);
  if (/^\[\d+\$$/.test(body)) return false; // rxvt ends a shifted key with $.
  if (/^[\]P_^X]/.test(body)) return !body.endsWith('\x07') && !body.endsWith(`${ESC}\\`);
  return /^\[[ -?]*$/.test(body);
}

/** Turns `node:readline`'s key presses into inputs. A paste is one input, whatever it holds. */
export class KeyReader {
  private unfinished = '';
  private pasted?: string[];
  private isInUnmarkedPaste = false;
  private previous = '';

  /** Call it with each read, before that read's keys. */
  beginRead(read: string): void {
    // Where the terminal doesn't mark a paste: nobody types on after Enter within one read.
    this.isInUnmarkedPaste = /[\r\n][^\r\n]/.test(read) && !/[^\P{Cc}\t\r\n]/u.test(read);
    // Alt+] looks like the start of a terminal's reply, and must not swallow what is typed next.
    if (this.unfinished.length === 2) this.unfinished = '';
  }

  read(key: Key): Input | undefined {
    const { name = '', sequence = '' } = key;
    if (sequence === '\x03') return { key: 'interrupt' };
    if (this.pasted) return this.readPasted(this.pasted, sequence);
    if (name === 'paste-start') return void (this.pasted = []);

    const whole = this.unfinished + sequence;
    this.unfinished = isUnfinished(whole) ? whole : '';
    if (this.unfinished) return undefined;

    const pressed = whole.startsWith(ESC) ? extendedChord(whole.slice(1)) : undefined;
    if (whole !== sequence && !pressed) return undefined;
    return this.toInput(pressed ?? chord(name, key), whole);
  }

  private toInput(pressed: string, sequence: string): Input | undefined {
    const { previous } = this;
    this.previous = pressed;
    if (this.isInUnmarkedPaste) {
      const isRestOfCrLf = previous === 'return' && pressed === 'enter';
      return isRestOfCrLf ? undefined : { text: sequence.replace('\r', '\n'), isPasted: true };
    }
    if (/^\P{Cc}+$/u.test(sequence)) return { text: sequence, isPasted: false };
    if (NEW_LINE.includes(pressed)) return { text: '\n', isPasted: false };
    const key = COMMANDS[`${previous} ${pressed}`] ?? COMMANDS[pressed];
    return key && { key };
  }

  private readPasted(pasted: string[], sequence: string): Input | undefined {
    pasted.push(sequence);
    // A paste that ends in half an escape sequence takes the first bytes of the mark with it.
    if (!sequence.endsWith('~') || !pasted.slice(-6).join('').endsWith(PASTE_END)) return undefined;
    this.pasted = undefined;
    // A terminal pastes a line break as a carriage return.
    const text = pasted.join('').slice(0, -PASTE_END.length).replace(/\r\n?/g, '\n');
    return { text, isPasted: true };
  }
}
