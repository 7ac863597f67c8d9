import { AGENT_NAMES, SURFACES } from '@askfirst/protocol';
import {
  anyText,
  botToken,
  chatId,
  keyList,
  logLevel,
  oneOf,
  path,
  peopleList,
  postgresUrl,
  secret,
  serverAddress,
  type SettingType,
  slackToken,
  trueOrFalse,
  url,
  wholeNumber,
} from './setting-types';

export interface Definition {
  name: string;
  type: SettingType<unknown>;
  /** As a person would write it. */
  default?: string;
  meaning: string;
  /** By custom, the environment may have it in lower case, which then comes first. */
  hasLowerCase?: boolean;
}

const LONGEST_KEEP_DAYS = 36_500;
const DAY_MS = 24 * 60 * 60 * 1000;
const httpUrl = url('http', 'https');

/** What every program reads. `docs/settings.md` is generated from these. */
export const COMMON = {
  home: {
    name: 'ASKFIRST_HOME',
    type: path,
    meaning:
      "Holds the SQLite file, a `.env`, the machine's id, and what set-up and hooks keep. Programs with one home share one inbox. By default, `askfirst` in the user's data folder.",
  },
  databaseUrl: {
    name: 'ASKFIRST_DATABASE_URL',
    type: postgresUrl,
    meaning:
      'A PostgreSQL database in place of the SQLite file: `postgres://USER:PASSWORD@HOST/NAME`.',
  },
  webhookUrl: {
    name: 'ASKFIRST_WEBHOOK_URL',
    type: httpUrl,
    meaning: "Told when a question waits. Slack's and Discord's incoming webhooks fit.",
  },
  telegramToken: {
    name: 'ASKFIRST_TELEGRAM_TOKEN',
    type: botToken,
    meaning: 'The bot that [puts questions in Telegram](channels.md).',
  },
  telegramUsers: {
    name: 'ASKFIRST_TELEGRAM_USERS',
    type: peopleList(chatId(/^[1-9]\d*$/, "a user's number")),
    meaning: 'Who gets them and may answer: `name:id,name:id`. The name becomes `answeredBy`.',
  },
  telegramApi: {
    name: 'ASKFIRST_TELEGRAM_API',
    type: httpUrl,
    meaning: 'In place of `https://api.telegram.org`.',
  },
  slackBotToken: {
    name: 'ASKFIRST_SLACK_BOT_TOKEN',
    type: slackToken('xoxb-'),
    meaning: 'The bot that [puts questions in Slack](channels.md).',
  },
  slackAppToken: {
    name: 'ASKFIRST_SLACK_APP_TOKEN',
    type: slackToken('xapp-'),
    meaning: "Its app's token for Socket Mode.",
  },
  slackUsers: {
    name: 'ASKFIRST_SLACK_USERS',
    type: peopleList(chatId(/^[UW]\w+$/, 'a member ID that starts with U or W')),
    meaning: 'Who may answer, likewise.',
  },
  slackChannel: {
    name: 'ASKFIRST_SLACK_CHANNEL',
    type: chatId(/^[CG](?=\w*\d)\w+$/, "a channel's ID, such as C0123ABCD, and not its name"),
    meaning: "A channel's ID. Without it, each person gets direct messages.",
  },
  slackApi: {
    name: 'ASKFIRST_SLACK_API',
    type: httpUrl,
    meaning: 'In place of `https://slack.com/api`.',
  },
  channelDelay: {
    name: 'ASKFIRST_CHANNEL_DELAY',
    type: wholeNumber(0, DAY_MS / 1000),
    meaning:
      'Seconds that a question stays open before it goes to a chat. By default 30 where a form, a pop-up or a terminal shows it, else 0.',
  },
  agent: {
    name: 'ASKFIRST_AGENT',
    type: oneOf(AGENT_NAMES),
    meaning:
      'An installed coding CLI that reads the project and writes the questions, ahead of any other model: `claude-code`, `codex`, `gemini-cli` or `opencode`. The API never uses it.',
  },
  groqKey: {
    name: 'GROQ_API_KEY',
    type: secret,
    meaning: 'Lets a Groq model write the questions. Without it the offline planner asks.',
  },
  groqModel: {
    name: 'GROQ_MODEL',
    type: anyText,
    default: 'openai/gpt-oss-120b',
    meaning: 'The Groq model.',
  },
  groqBaseUrl: { name: 'GROQ_BASE_URL', type: httpUrl, meaning: "In place of Groq's address." },
  modelUrl: {
    name: 'ASKFIRST_MODEL_URL',
    type: httpUrl,
    meaning: "An OpenAI-compatible server, ending in `/v1`, in Groq's place.",
  },
  model: { name: 'ASKFIRST_MODEL', type: anyText, meaning: "That server's model." },
  modelKey: { name: 'ASKFIRST_MODEL_KEY', type: secret, meaning: "That server's key." },
  modelTimeoutMs: {
    name: 'ASKFIRST_MODEL_TIMEOUT_MS',
    type: wholeNumber(1, DAY_MS),
    meaning:
      'How long a model has for a round before the planner asks. By default 45 seconds, or 180 for a coding CLI.',
  },
  idleMs: {
    name: 'SESSION_TIMEOUT_MS',
    type: wholeNumber(1, LONGEST_KEEP_DAYS * DAY_MS),
    default: '3600000',
    meaning:
      'A draft that nobody answered or was asked is removed once it has not changed for this long.',
  },
  keepDays: {
    name: 'ASKFIRST_KEEP_DAYS',
    type: wholeNumber(1, LONGEST_KEEP_DAYS),
    meaning:
      "Removes any other session that has not changed for this many days. By default they are kept for ever. [The API's value overrules a shorter one](deploying.md#what-is-kept).",
  },
  surface: {
    name: 'ASKFIRST_SURFACE',
    type: oneOf(SURFACES),
    default: 'auto',
    meaning:
      'What shows a question besides the inbox: `auto`, `form`, `popup`, or `inbox` (nothing).',
  },
  browser: {
    name: 'ASKFIRST_BROWSER',
    type: path,
    meaning:
      'The program that opens the pop-up. By default, a Chromium-family browser is looked for.',
  },
  logLevel: {
    name: 'LOG_LEVEL',
    type: logLevel,
    default: 'info',
    meaning: "pino's level; `warning` and `critical` do too. No level logs a key or an answer.",
  },
} as const satisfies Record<string, Definition>;

/** Every program reads these too. */
export const PROXY = {
  https: {
    name: 'HTTPS_PROXY',
    hasLowerCase: true,
    type: anyText,
    meaning:
      'The proxy for outgoing requests: to a model, a chat, the webhook or `ASKFIRST_SERVER`.',
  },
  http: {
    name: 'HTTP_PROXY',
    hasLowerCase: true,
    type: anyText,
    meaning: 'Likewise for `http://` addresses, and for all if it is the only one.',
  },
  except: {
    name: 'NO_PROXY',
    hasLowerCase: true,
    type: anyText,
    meaning:
      'Hosts, or ranges such as `10.0.0.0/8`, to reach directly, with commas between. `localhost` and the loopback addresses always are.',
  },
} as const satisfies Record<string, Definition>;

/** What only the CLI and the stdio server read, with the two keys of `SERVER`. */
export const REMOTE = {
  url: {
    name: 'ASKFIRST_SERVER',
    type: serverAddress,
    meaning:
      "The address of [a team's API](remote.md), in place of any store on this machine. Asking then needs one key in `MCP_API_KEY`, and the person's commands one in `ASKFIRST_INBOX_KEY`.",
  },
} as const satisfies Record<string, Definition>;

/** What only the API reads, so that an editor's stray `PORT` cannot stop the MCP server. */
export const SERVER = {
  agentKeys: {
    name: 'MCP_API_KEY',
    type: keyList,
    meaning:
      "The agents' key, of 16 characters or more, or a list of `name:key`. If unset, [one is made](deploying.md#keys); with PostgreSQL it is required.",
  },
  inboxKeys: {
    name: 'ASKFIRST_INBOX_KEY',
    type: keyList,
    meaning: "The people's key, likewise.",
  },
  rateLimit: {
    name: 'ASKFIRST_RATE_LIMIT',
    type: wholeNumber(0, 1_000_000_000),
    default: '600',
    meaning: 'The sessions that one key may make in a minute; `0` for no limit.',
  },
  port: { name: 'PORT', type: wholeNumber(0, 65_535), default: '3000', meaning: 'The port.' },
  host: { name: 'HOST', type: anyText, default: 'localhost', meaning: 'The address to listen on.' },
  serverUrl: {
    name: 'SERVER_URL',
    type: httpUrl,
    meaning:
      'The address that people use, for links. By default, made from `HOST` and `PORT`. The CLI and the stdio server read it for their webhook.',
  },
  useHttps: {
    name: 'USE_HTTPS',
    type: trueOrFalse,
    meaning: 'By default, on when either of the next two is set, or both files exist.',
  },
  sslKeyPath: {
    name: 'SSL_KEY_PATH',
    type: path,
    default: './certs/key.pem',
    meaning: 'The private key.',
  },
  sslCertPath: {
    name: 'SSL_CERT_PATH',
    type: path,
    default: './certs/cert.pem',
    meaning: 'The certificate.',
  },
} as const satisfies Record<string, Definition>;
