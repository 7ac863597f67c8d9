// Results go to stdout, and all else to stderr.

import { visible } from '@askfirst/text';

/** Control characters but tab and newline, and what draws nothing or reorders what is shown. */
const UNPRINTABLE = /[^\P{Cc}\t\n]|[\p{Default_Ignorable_Code_Point}\p{Zl}\p{Zp}]/gu;

export function toJson(value: unknown): string {
  const escape = (character: string): string =>
    character.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
  return `${JSON.stringify(value, null, 2).replace(UNPRINTABLE, escape)}\n`;
}

export interface JsonFlag {
  json?: boolean;
}

export function printResult({ json }: JsonFlag, value: unknown, text: string): void {
  process.stdout.write(json ? toJson(value) : `${visible(text).replace(/\n$/, '')}\n`);
}

export function tell(message: string): void {
  process.stderr.write(`${visible(message)}\n`);
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
