import { styleText } from 'node:util';

type Format = Parameters<typeof styleText>[0];

const hasColours = process.stderr.isTTY && process.stderr.hasColors();

export function paint(format: Format, text: string): string {
  return hasColours ? styleText(format, text, { validateStream: false }) : text;
}

export function indent(text: string, by = '  '): string {
  return text.replace(/^(?=.)/gm, by);
}
