import { readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { decodeText } from '@askfirst/files';
import { AskfirstError, messageOf } from '@askfirst/protocol';
import { parse } from 'dotenv';
import envPaths from 'env-paths';
import { COMMON, type Definition, SERVER } from './definitions';

type Values<Definitions extends Record<string, Definition>> = {
  [Key in keyof Definitions]: Definitions[Key] extends { default: string }
    ? NonNullable<ReturnType<Definitions[Key]['type']['parse']>>
    : ReturnType<Definitions[Key]['type']['parse']>;
};

export type Settings = Values<typeof COMMON> & { home: string; serverUrl?: string };
export type ServerSettings = Settings & Values<typeof SERVER>;

type Source = Record<string, string | undefined>;

/** Left over from a copied example file. */
const PLACEHOLDERS = ['', 'your_api_key_here', 'your_secure_api_key_here'];

/** Set by `npm start` and `npm run dev` to the checkout that they run in. */
export function checkoutFolder(): string | undefined {
  return process.env.ASKFIRST_CHECKOUT;
}

function readEnvFile(folder: string | undefined): Source {
  if (folder === undefined) return {};
  const file = join(folder, '.env');
  try {
    const entries = Object.entries(parse(decodeText(readFileSync(file), 'it')));
    return Object.fromEntries(entries.map(([name, value]) => [name.toUpperCase(), value]));
  } catch (error) {
    // Python's virtual environments are often folders called .env.
    const { code = '' } = error as NodeJS.ErrnoException;
    if (['ENOENT', 'ENOTDIR', 'EISDIR'].includes(code)) return {};
    throw new AskfirstError('bad_setting', `Cannot read ${file}: ${messageOf(error)}`);
  }
}

function lookUp(name: string, sources: Source[]): string | undefined {
  return sources
    .map((source) => source[name]?.trim() ?? '')
    .find((value) => !PLACEHOLDERS.includes(value));
}

function readAll<Definitions extends Record<string, Definition>>(
  definitions: Definitions,
  sources: Source[],
): Values<Definitions> {
  const read = ({ name, type, default: byDefault }: Definition): unknown => {
    const text = lookUp(name, sources) ?? byDefault;
    const value = text === undefined ? undefined : type.parse(text);
    // The value stays out of the message, because it may be a secret.
    if (text !== undefined && value === undefined) {
      throw new AskfirstError('bad_setting', `${name} must be ${type.accepts}`);
    }
    return value;
  };
  const entries = Object.entries(definitions).map(([key, definition]) => [key, read(definition)]);
  return Object.fromEntries(entries) as Values<Definitions>;
}

function load(workingFolder: string | undefined): { settings: Settings; sources: Source[] } {
  const nearer = [process.env, readEnvFile(workingFolder)];
  // No shell expands the ~ in an MCP client's configuration.
  const chosenHome = lookUp(COMMON.home.name, nearer)?.replace(/^~(?=$|[\\/])/, () => homedir());
  const home = resolve(chosenHome ?? envPaths('askfirst', { suffix: '' }).data);
  const sources = [...nearer, readEnvFile(home)];
  const settings = { ...readAll(COMMON, sources), home };
  if (settings.modelUrl && !settings.model) {
    throw new AskfirstError(
      'bad_setting',
      'ASKFIRST_MODEL must name a model of ASKFIRST_MODEL_URL',
    );
  }
  return { settings, sources };
}

/** For programs that run inside other people's repositories: no setting comes from there. */
export function loadSettings(): Settings {
  const { settings, sources } = load(checkoutFolder());
  if (!settings.webhookUrl) return settings;
  return { ...settings, ...readAll({ serverUrl: SERVER.serverUrl }, sources) };
}

/** With the API's own settings, and with the `.env` of `workingFolder`. */
export function loadServerSettings(workingFolder: string | undefined): ServerSettings {
  const { settings, sources } = load(workingFolder);
  // A remote caller must not start a program that reads this machine's files.
  return { ...settings, ...readAll(SERVER, sources), agent: undefined };
}
