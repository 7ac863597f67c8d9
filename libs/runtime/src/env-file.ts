import { readFileSync } from 'node:fs';
import { decodeText } from '@askfirst/files';
import { AskfirstError, messageOf } from '@askfirst/protocol';
import { leadingQuotation, type Reading, readShellValue, Unreadable } from './shell-value';

export interface Entry {
  value: Reading;
  line: number;
}

const ASSIGNMENT = /^\s*(?:export\s+)?([A-Za-z_]\w*)\s*=(?:[ \t]+(?=[^#\s]))?(.*)$/s;
/** As other formats and shells set a name: `PORT: 1`, `set PORT=1`, `$env:PORT = 1`, `PORT 1`. */
const OTHER_SYNTAX =
  /^[^\w#]*(?:(?:export|unset|setx?|setenv|env|declare|readonly)\b[\s:"]+(?:-\w+\s+)?)?(\w+)/i;
const LATER_ASSIGNMENT = /[\s;]([A-Z_]+)=/g;
/** A comment, or a name that is only passed on. */
const SETS_NOTHING = /^\s*(#|$|(export(\s+\w+)+|\w+)\s*$)/;

/**
 * Each name's last assignment. Other programs share the file, and their lines need not be shell,
 * so each is read by itself, and a bad one spoils only the names that it sets.
 */
export function parseEnvFile(text: string, environment: NodeJS.ProcessEnv): Map<string, Entry> {
  const entries = new Map<string, Entry>();
  const variables = (name: string): Reading | undefined =>
    entries.get(name)?.value ?? environment[name];
  const lines = text.split(/\r\n?|\n/);
  let nextIndex = 0;
  for (const [index, line] of lines.entries()) {
    if (index < nextIndex || SETS_NOTHING.test(line)) continue;
    const set = (name: string | undefined, value: Reading): unknown =>
      name && entries.set(name, { value, line: index + 1 });
    const [, name, written = ''] = ASSIGNMENT.exec(line) ?? [];
    const notAlone = new Unreadable('must be written as NAME=value, on a line of its own');
    let value = name ? readShellValue(written, variables) : notAlone;
    if (value instanceof Unreadable) {
      const quotation =
        /^["']/.test(written) && leadingQuotation([written, ...lines.slice(index + 1)].join('\n'));
      if (quotation) {
        value = readShellValue(quotation, variables);
        nextIndex = index + quotation.split('\n').length;
      } else {
        const rest = name ? written : line;
        for (const [, later] of rest.matchAll(LATER_ASSIGNMENT)) set(later, notAlone);
      }
    }
    set(name ?? OTHER_SYNTAX.exec(line)?.[1], value);
  }
  return entries;
}

export function readEnvFile(file: string): Map<string, Entry> {
  try {
    return parseEnvFile(decodeText(readFileSync(file), 'it'), process.env);
  } catch (error) {
    // Python's virtual environments are often folders called .env.
    const { code = '' } = error as NodeJS.ErrnoException;
    if (['ENOENT', 'ENOTDIR', 'EISDIR'].includes(code)) return new Map();
    throw new AskfirstError('bad_setting', `Cannot read ${file}: ${messageOf(error)}`);
  }
}
