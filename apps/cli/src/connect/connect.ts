import { join } from 'node:path';
import { refuseAgents } from '@askfirst/agents';
import { UserFile } from '@askfirst/agents/setup';
import { makeFolder } from '@askfirst/files';
import { messageOf } from '@askfirst/protocol';
import {
  CHAT_SETTINGS,
  COMMON,
  loadUnfinishedSettings,
  openRuntime,
  type Runtime,
  type Settings,
  withSetting,
} from '@askfirst/runtime';
import { EXIT, untilInterrupted, WrongCall } from '../exit';
import { type JsonFlag, printResult, tell } from '../output';
import { GUIDES } from './guides';
import { type Lines, openLines } from './lines';
import { askTestQuestion, pair, type Paired, tryTokens } from './trying';

type Service = keyof typeof CHAT_SETTINGS;
type Key = (typeof CHAT_SETTINGS)[Service][number];
type TokenKey = Exclude<Key, `${string}Users`>;
type Listed = Required<Paired>;

const NO_CHANNEL = { webhookUrl: undefined, telegramToken: undefined, slackBotToken: undefined };

function tokenKeysOf(service: Service): TokenKey[] {
  return CHAT_SETTINGS[service].slice(0, -1) as TokenKey[];
}

/** Asks for those that `known` lacks. */
async function askForTokens(service: Service, known: Settings, lines: Lines): Promise<Settings> {
  const keys = tokenKeysOf(service);
  let settings: Settings = { ...known, ...NO_CHANNEL };
  if (keys.some((key) => !known[key])) tell(`${await GUIDES[service].intro()}\n`);
  for (const key of keys) {
    const { name, type } = COMMON[key];
    const text = known[key] ?? (await lines.ask(`${name} (not shown): `, { isSecret: true }));
    settings = { ...settings, [key]: type.parse(text ?? '') };
    if (!settings[key]) throw new Error(`${name} must be ${type.accepts}. Nothing was changed`);
  }
  return settings;
}

async function findWorkingTokens(
  service: Service,
  runtime: Runtime,
  known: Settings,
  lines: Lines,
): Promise<{ settings: Settings; bot: string }> {
  const keys = tokenKeysOf(service);
  const settings = await askForTokens(service, known, lines);
  try {
    return { settings, bot: await tryTokens({ runtime, settings }) };
  } catch (error) {
    // A saved token may have been revoked, and this is how a person replaces it.
    if (!process.stdin.isTTY || !keys.some((key) => known[key])) throw error;
    tell(`${messageOf(error)}. Give it new tokens, or press Ctrl+C.\n`);
    const cleared = Object.fromEntries(keys.map((key) => [key, undefined]));
    return findWorkingTokens(service, runtime, { ...known, ...cleared }, lines);
  }
}

/** The name signs the person's answers, so no two people share one. Slack gives none. */
function toListed({ id, name = '' }: Paired, others: Listed[]): Listed {
  const { USER, USERNAME } = process.env;
  const wanted = name || (others.length === 0 && (USER ?? USERNAME)) || '';
  const plain = wanted.replace(/[^\p{L}\p{M}\p{N}._-]/gu, '') || id;
  return { id, name: others.some((other) => other.name === plain) ? `${plain}-${id}` : plain };
}

async function wantsAnother(people: Listed[], lines: Lines): Promise<boolean> {
  if (people.length === 0) return true;
  tell(`These may answer: ${people.map(({ name }) => name).join(', ')}.`);
  return process.stdin.isTTY && /^y/i.test((await lines.ask('Add another person? [y/N] ')) ?? '');
}

/** In the home's .env, which every program on this machine reads. */
async function save(service: Service, settings: Settings): Promise<string> {
  const file = new UserFile(join(settings.home, '.env'));
  for (const key of CHAT_SETTINGS[service]) {
    const { name } = COMMON[key];
    const value = settings[key] ?? '';
    const text = Array.isArray(value) ? value.map((one) => `${one.name}:${one.id}`).join() : value;
    file.edit((own) => withSetting(own, name, text));
    if (process.env[name] && process.env[name] !== text)
      tell(`Note: this shell's ${name} overrules the file. Unset it.`);
  }
  makeFolder(settings.home, 0o700);
  await file.save({ isPrivate: true });
  return file.path;
}

async function guide(service: Service, given: Settings, flags: JsonFlag): Promise<void> {
  const runtime = await openRuntime(given);
  const lines = openLines();
  let interrupted: AbortSignal | undefined;
  try {
    const found = await findWorkingTokens(service, runtime, given, lines);
    const { bot } = found;
    let { settings } = found;
    const people = settings[`${service}Users`] ?? [];
    const adds = await wantsAnother(people, lines);
    lines.close();
    interrupted = untilInterrupted();
    if (adds) {
      const person = await pair({ runtime, settings, interrupted }, (code) =>
        tell(GUIDES[service].howToPair(bot, code)),
      );
      const isListed = people.some(({ id }) => id === person.id);
      if (!isListed)
        settings = { ...settings, [`${service}Users`]: [...people, toListed(person, people)] };
    }
    const file = await save(service, settings);
    tell(`Saved in ${file}.`);
    const test = await askTestQuestion({ runtime, settings, interrupted });
    const text = `${test.answeredBy} answered: ${test.answer}. It works. Restart your coding clients, and the API if you run one.`;
    printResult(flags, { service, bot, file, ...test }, text);
  } catch (error) {
    if (!interrupted?.aborted) throw error;
    process.exitCode = EXIT.interrupted;
  } finally {
    lines.close();
    await runtime.close();
  }
}

export async function connect(name: string, flags: JsonFlag): Promise<void> {
  const service = (Object.keys(CHAT_SETTINGS) as Service[]).find(
    (one) => one === name.toLowerCase(),
  );
  if (!service) throw new WrongCall('use askfirst connect telegram or askfirst connect slack');
  // Whoever pairs can answer as the person from then on.
  refuseAgents('connect');
  const settings = loadUnfinishedSettings();
  if (settings.remote) {
    throw new Error('ASKFIRST_SERVER is set, and that server keeps the channels. Run this there');
  }
  await guide(service, settings, flags);
}
