// Where a setting's text comes from, and whether it arrived whole.
import { existsSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import type { Definition } from './definitions';
import { readEnvFile } from './env-file';
import { path } from './setting-types';
import { type Reading, readShellValue, Unreadable } from './shell-value';

export interface Found {
  value: Reading;
  /** The line of the `.env` that has it. None for the environment. */
  place?: string;
}

export type Source = (definition: Definition) => Found | undefined;

/** Left over from a copied example file. */
const PLACEHOLDERS = ['', 'your_api_key_here', 'your_secure_api_key_here'];

// A password may hold a $ or a %, so without brackets only a whole field in capitals is a variable.
const SHELL_VARIABLE =
  /\$\{\w+(:?[-?=+:][^}]*)?\}|(^|[:,/=])(\$[A-Z_][A-Z_\d]*|\$\(.+\))($|[:,/@&])/;
const OTHER_VARIABLE = /\{(env|file):[^}]+\}|(^|[:,/\\=])%[A-Z_][\w()]{2,}%($|[:,/\\@&])/i;
const UNEXPANDED = new Unreadable('holds a variable that nothing expanded. Write the value out');

function found(value: Reading | undefined, place?: string): Found | undefined {
  if (value instanceof Unreadable) return { value, place };
  const text = value?.trim() ?? '';
  if (PLACEHOLDERS.includes(text)) return undefined;
  return { value: OTHER_VARIABLE.test(text) ? UNEXPANDED : text, place };
}

/** As between double quotes, but with Windows's backslashes kept. */
function expandPath(text: string): Reading {
  if (!text.includes('$') || (isAbsolute(text) && existsSync(text))) return text;
  const value = readShellValue(`"${text.replace(/[\\"`]/g, '\\$&')}"`, (name) => process.env[name]);
  return value instanceof Unreadable ? UNEXPANDED : value;
}

/** A shell has expanded these already, but an MCP client or a service manager may not have. */
export const environment: Source = ({ name, type, hasLowerCase }) => {
  const text = (hasLowerCase && process.env[name.toLowerCase()]) || (process.env[name] ?? '');
  if (type === path) return found(expandPath(text));
  return found(SHELL_VARIABLE.test(text) ? UNEXPANDED : text);
};

export function envFileIn(folder: string): Source {
  const file = join(folder, '.env');
  const entries = [...readEnvFile(file)].sort(([, a], [, b]) => b.line - a.line);
  return ({ name }) =>
    [
      // A shell would see only the name in capitals, so that one comes first.
      ...entries.filter(([written]) => written === name),
      ...entries.filter(([written]) => written.toUpperCase() === name),
    ]
      .map(([, { value, line }]) => found(value, `line ${line} of ${file}`))
      .find((one) => one !== undefined);
}
