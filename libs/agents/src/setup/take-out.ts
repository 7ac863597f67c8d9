// A file's text without what setup put in.
import { type Client, rulesOf } from './clients';
import { entryIn, entryPath, isRemote, launchOf, looksSetUp } from './entry';
import { type Table, valueAt } from './formats/format';
import { json } from './formats/json';
import { isSame } from './formats/merge';
import { prune, restore, undo, unset } from './formats/undo';
import { findHooks } from './hooks';
import { withoutHooks } from './hooks-file';
import type { FileKind, FileRecord } from './record';
import { withoutRules } from './rules';

/** What a file is left with when nothing in it was the user's. */
const BLANK = /^\s*(\{\s*\}\s*)?$/;

function withoutEntry(client: Client, text: string, before: Table, after: Table): string {
  const { format } = client;
  const config = format.parse(text);
  const path = entryPath(client, config);
  const [earlier, written, entry] = [before, after, config].map((one) => entryIn(client, one));
  if (!entry || isRemote(entry)) return text;
  if (!earlier) {
    // Whole, since the user's own fields without a command would be an error to the client.
    if (!written && !looksSetUp(client, entry)) return text;
    return prune(format, unset(format, text, path), path.slice(0, -1), before);
  }
  if (!written) return text;
  // A command and its arguments make sense only together.
  const [left, now] = [written, entry].map((one) => ({ ...launchOf(client, one), env: {} }));
  let edited = text;
  for (const key of ['command', 'args']) {
    if (isSame(left, now)) edited = restore(format, edited, [...path, key], before);
    Reflect.deleteProperty(written, key);
  }
  return undo(format, edited, { before, after }, path);
}

function withoutSettings(
  client: Client,
  kind: FileKind,
  text: string,
  record?: FileRecord,
): string {
  const format = kind === 'entry' ? client.format : json;
  const [before, after] = [format.parse(record?.before ?? ''), format.parse(record?.after ?? '')];
  let edited = format === json ? withoutHooks(text, client.name, before) : text;
  if (kind === 'entry') {
    edited = withoutEntry(client, edited, before, after);
    const path = entryPath(client, after);
    Reflect.deleteProperty(valueAt(after, path.slice(0, -1)) ?? {}, String(path.at(-1)));
  }
  return undo(format, edited, { before, after });
}

function withoutOwn(client: Client, kind: FileKind, text: string, record?: FileRecord): string {
  if (kind === 'plugin')
    return client.hooks && findHooks(client.name, client.hooks, text) ? '' : text;
  if (kind !== 'rules') return withoutSettings(client, kind, text, record);
  const rules = rulesOf(client, {});
  return withoutRules(text, 'file' in rules ? rules.preamble : undefined);
}

/** Undefined if there would be no file. Without a record, what bears setup's marks is taken out. */
export function takeOut(
  client: Client,
  kind: FileKind,
  text: string,
  record: FileRecord | undefined,
): string | undefined {
  if (text === record?.after) return record.before;
  const rest = withoutOwn(client, kind, text, record);
  const isAllGone = rest !== text && BLANK.test(rest) && BLANK.test(record?.before ?? '');
  return isAllGone ? record?.before : rest;
}
