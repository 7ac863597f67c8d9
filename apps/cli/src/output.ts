// Results go to stdout, and all else to stderr.

/** Control characters but tab and newline, and the marks that reorder what is shown. */
const UNPRINTABLE = /[^\P{Cc}\t\n]|[\u202a-\u202e\u2066-\u2069]/gu;

/** Text that cannot move the cursor, ring the bell or pose as other text. */
export function printable(text: string): string {
  return text.replaceAll('\r\n', '\n').replace(UNPRINTABLE, '\ufffd');
}

/** The start of a text, on one line. */
export function oneLine(text: string, length: number): string {
  const characters = [
    ...printable(
      text
        .slice(0, 4 * length)
        .replace(/\s+/g, ' ')
        .trim(),
    ),
  ];
  return characters.length > length
    ? `${characters.slice(0, length - 1).join('')}…`
    : characters.join('');
}

export function toJson(value: unknown): string {
  const escape = (character: string): string =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `${JSON.stringify(value, null, 2).replace(UNPRINTABLE, escape)}\n`;
}

export interface JsonFlag {
  json?: boolean;
}

export function printResult({ json }: JsonFlag, value: unknown, text: string): void {
  process.stdout.write(json ? toJson(value) : `${printable(text).replace(/\n$/, '')}\n`);
}

export function tell(message: string): void {
  process.stderr.write(`${printable(message)}\n`);
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
