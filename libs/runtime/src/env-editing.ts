// Changes the text of the home's .env, such as to point a machine at a team's API.
import { AskfirstError } from '@askfirst/protocol';
import { REMOTE, SERVER } from './definitions';
import { parseEnvFile } from './env-file';
import { environment } from './setting-sources';
import { oneKey } from './setting-types';

const KEY = { ...SERVER.agentKeys, type: oneKey };

function refusal(message: string): Error {
  return new AskfirstError('bad_setting', message);
}

/** Replaces the assignment that counts, so that no other line changes. */
export function withSetting(text: string, name: string, value: string): string {
  const valueIn = (some: string): unknown => parseEnvFile(some, process.env).get(name)?.value;
  if (valueIn(text) === value) return text;
  const written = /^[\w:/.,-]+$/.test(value) ? value : `'${value.replaceAll("'", `'\\''`)}'`;
  const ending = /\r\n?|\n/.exec(text)?.[0] ?? '\n';
  const lines = text.split(/(?<=\n|\r(?!\n))/);
  const index = (parseEnvFile(text, process.env).get(name)?.line ?? 0) - 1;
  const oneLine = new RegExp(
    `^(\\s*(?:export\\s+)?${name}=)(?:[^\\s'"]*|'[^']*'|"[^"]*")(?=\\s|$)`,
  );
  const line = lines[index]?.replace(oneLine, (_whole, left: string) => left + written);
  const replaced = line === undefined ? text : lines.with(index, line).join('');
  if (valueIn(replaced) === value) return replaced;
  const gap = text === '' || /[\r\n]$/.test(text) ? '' : ending;
  return `${text}${gap}${name}=${written}${ending}`;
}

export function checkServerAddress(url: string): void {
  const { type } = REMOTE.url;
  if (type.parse(url) === undefined) throw refusal(`--server must be ${type.accepts}`);
}

/** With the environment's key too, if it has one. `hasKey` is whether the text then holds any. */
export function withServer(text: string, url: string): { text: string; hasKey: boolean } {
  const keyIn = (found: unknown): string | undefined =>
    typeof found === 'string' ? oneKey.parse(found) : undefined;
  const given = environment(KEY)?.value;
  const kept = parseEnvFile(text, process.env).get(KEY.name)?.value || undefined;
  const key = given ?? kept;
  if (key !== undefined && keyIn(key) === undefined) {
    const place = given ? 'the environment' : 'this file';
    throw refusal(`${KEY.name} in ${place} must be one key of visible ASCII characters`);
  }
  const pointed = withSetting(text, REMOTE.url.name, url);
  return {
    text: typeof given === 'string' ? withSetting(pointed, KEY.name, given) : pointed,
    hasKey: key !== undefined,
  };
}
