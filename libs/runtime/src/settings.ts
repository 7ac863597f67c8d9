import { isAbsolute, join, resolve } from 'node:path';
import { AskfirstError } from '@askfirst/protocol';
import envPaths from 'env-paths';
import { COMMON, type Definition, PROXY, REMOTE, SERVER } from './definitions';
import { checkKeys } from './key-rules';
import { envFileIn, environment, type Found, type Source } from './setting-sources';
import { oneKey } from './setting-types';
import { Unreadable } from './shell-value';

type Values<Definitions extends Record<string, Definition>> = {
  [Key in keyof Definitions]: Definitions[Key] extends { default: string }
    ? NonNullable<ReturnType<Definitions[Key]['type']['parse']>>
    : ReturnType<Definitions[Key]['type']['parse']>;
};

/** A team's API, and this machine's keys to it. */
export interface Remote {
  url: string;
  agentKey?: string;
  inboxKey?: string;
}

export type Settings = Values<typeof COMMON> & {
  home: string;
  proxy: Values<typeof PROXY>;
  serverUrl?: string;
  remote?: Remote;
};
export type ServerSettings = Settings & Values<typeof SERVER>;
export type StorePlace = Pick<Settings, 'home' | 'databaseUrl'>;
type CertificateSettings = Pick<
  ServerSettings,
  'sslKeyPath' | 'sslCertPath' | 'host' | 'serverUrl'
>;

const REMOTE_KEYS = {
  agentKey: { ...SERVER.agentKeys, type: oneKey },
  inboxKey: { ...SERVER.inboxKeys, type: oneKey },
};

/** Set by `npm start` and `npm run dev` to the checkout that they run in. */
export function checkoutFolder(): string | undefined {
  return process.env.ASKFIRST_CHECKOUT;
}

export function databaseFileOf({ home }: Pick<Settings, 'home'>): string {
  return join(home, 'askfirst.db');
}

export function defaultHome(): string {
  return envPaths('askfirst', { suffix: '' }).data;
}

/** The value stays out of the message, because it may be a secret. */
function refusal({ name }: Definition, problem: string, { place }: Partial<Found> = {}): Error {
  return new AskfirstError('bad_setting', `${name} ${problem}${place ? ` (${place})` : ''}`);
}

function lookUp(definition: Definition, sources: Source[]): Found | undefined {
  return sources.map((source) => source(definition)).find((found) => found !== undefined);
}

function read(definition: Definition, sources: Source[]): unknown {
  const found = lookUp(definition, sources);
  const text = found?.value ?? definition.default;
  if (text === undefined) return undefined;
  if (text instanceof Unreadable) throw refusal(definition, text.message, found);
  const value = definition.type.parse(text);
  if (value === undefined) throw refusal(definition, `must be ${definition.type.accepts}`, found);
  return value;
}

function readAll<Definitions extends Record<string, Definition>>(
  definitions: Definitions,
  sources: Source[],
): Values<Definitions> {
  const entries = Object.entries(definitions).map(([key, one]) => [key, read(one, sources)]);
  return Object.fromEntries(entries) as Values<Definitions>;
}

/** In a person's shell, a common name with a value that askfirst doesn't take is another program's. */
const sharedEnvironment: Source = (definition) => {
  const found = environment(definition);
  const isTaken =
    typeof found?.value === 'string' && definition.type.parse(found.value) !== undefined;
  return isTaken || /^(ASKFIRST|GROQ|MCP|SSL)_/.test(definition.name) ? found : undefined;
};

function findSources(
  variables: Source,
  workingFolder: string | undefined,
): { home: string; sources: Source[] } {
  const nearer = workingFolder === undefined ? [variables] : [variables, envFileIn(workingFolder)];
  const chosen = readAll({ home: COMMON.home }, nearer).home;
  const given = chosen ?? defaultHome();
  if (!isAbsolute(given) && (chosen === undefined || workingFolder === undefined)) {
    const problem = chosen
      ? 'must be an absolute path or start with ~/, or each project would get an inbox of its own'
      : "must be set, because the user's data folder (XDG_DATA_HOME, HOME or LOCALAPPDATA) is no absolute path";
    throw refusal(COMMON.home, problem);
  }
  const home = resolve(given);
  const sources = [...nearer, envFileIn(home)];
  if (resolve(readAll({ home: COMMON.home }, sources).home ?? home) !== home) {
    const problem = "cannot be set in the home's own .env. Set it in the environment";
    throw refusal(COMMON.home, problem, lookUp(COMMON.home, sources));
  }
  return { home, sources };
}

function readCommon(home: string, sources: Source[]): Settings {
  const settings = { ...readAll(COMMON, sources), home, proxy: readAll(PROXY, sources) };
  if (settings.modelUrl && !settings.model) {
    throw refusal(COMMON.model, `must name a model of ${COMMON.modelUrl.name}`);
  }
  return settings;
}

/** What each chat service needs, with its tokens first and its people last. */
export const CHAT_SETTINGS = {
  telegram: ['telegramToken', 'telegramUsers'],
  slack: ['slackBotToken', 'slackAppToken', 'slackUsers'],
} as const;

function withWholeChats(settings: Settings): Settings {
  for (const [service, keys] of Object.entries(CHAT_SETTINGS)) {
    const given = keys.slice(0, -1).find((key) => settings[key]);
    const missing = keys.find((key) => !settings[key]);
    if (given && missing) {
      const advice = `\`askfirst connect ${service}\` sets both`;
      throw refusal(COMMON[missing], `must be set, because ${COMMON[given].name} is. ${advice}`);
    }
  }
  return settings;
}

/** With ASKFIRST_SERVER, they are the server's. */
export function hasChannels({
  webhookUrl,
  telegramToken,
  slackBotToken,
  remote,
}: Settings): boolean {
  return !remote && Boolean(webhookUrl ?? telegramToken ?? slackBotToken);
}

/** For programs that run inside other people's repositories: no setting comes from there. */
export function loadSettings(): Settings {
  return withWholeChats(loadUnfinishedSettings());
}

/** For `askfirst connect`, which completes a chat's settings. */
export function loadUnfinishedSettings(): Settings {
  const { home, sources } = findSources(sharedEnvironment, checkoutFolder());
  const settings = readCommon(home, sources);
  const { url } = readAll(REMOTE, sources);
  if (url) return { ...settings, remote: { url, ...readAll(REMOTE_KEYS, sources) } };
  if (!settings.webhookUrl) return settings;
  return { ...settings, ...readAll({ serverUrl: SERVER.serverUrl }, sources) };
}

/** Those of the API's settings that `askfirst cert` needs. */
export function loadCertificateSettings(): CertificateSettings {
  const { sslKeyPath, sslCertPath, host, serverUrl } = SERVER;
  const { sources } = findSources(sharedEnvironment, checkoutFolder());
  return readAll({ sslKeyPath, sslCertPath, host, serverUrl }, sources);
}

/** Where an API that starts in `workingFolder` keeps its sessions. */
export function loadStorePlace(workingFolder: string): StorePlace {
  const { home, sources } = findSources(environment, workingFolder);
  return { home, ...readAll({ databaseUrl: COMMON.databaseUrl }, sources) };
}

/** With the API's own settings, and with the `.env` of `workingFolder`. */
export function loadServerSettings(workingFolder: string): ServerSettings {
  const { home, sources } = findSources(environment, workingFolder);
  const settings = { ...withWholeChats(readCommon(home, sources)), ...readAll(SERVER, sources) };
  checkKeys(settings.agentKeys, settings.inboxKeys);
  const namesCertificate = [SERVER.sslKeyPath, SERVER.sslCertPath].some((one) =>
    lookUp(one, sources),
  );
  return {
    ...settings,
    useHttps: settings.useHttps ?? (namesCertificate || undefined),
    // A remote caller must not start a program that reads this machine's files.
    agent: undefined,
  };
}
