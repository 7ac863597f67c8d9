import { randomBytes } from 'node:crypto';
import { appendFileSync, chmodSync, existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { AskfirstError, messageOf } from '@askfirst/protocol';
import { type Logger, type NamedKey, SERVER, type ServerSettings } from '@askfirst/runtime';

export interface Keys {
  agents: NamedKey[];
  people: NamedKey[];
}

const OWNER_ONLY = 0o600;
const SAFE_KEY_LENGTH = 16;

/** Appends, so that nothing of the file is rewritten. Of two lines with one name the later counts. */
function makeKey(name: string, logger: Logger): NamedKey[] {
  const file = resolve('.env');
  const key = randomBytes(32).toString('hex');
  try {
    const text = existsSync(file) ? readFileSync(file, 'utf8') : undefined;
    const newline = text?.includes('\r\n') ? '\r\n' : '\n';
    const start = text && !text.endsWith('\n') ? newline : '';
    appendFileSync(file, `${start}${name}=${key}${newline}`, { mode: OWNER_ONLY });
    chmodSync(file, OWNER_ONLY);
  } catch (error) {
    throw new AskfirstError(
      'bad_setting',
      `${name} is not set, and a new key cannot be saved: ${messageOf(error)}`,
    );
  }
  logger.info(`Made ${name} and saved it to ${file}`);
  return [{ key }];
}

export function ensureKeys(settings: ServerSettings, logger: Logger): Keys {
  const { agentKeys, inboxKeys, databaseUrl } = settings;
  if (databaseUrl && !(agentKeys && inboxKeys)) {
    throw new AskfirstError(
      'bad_setting',
      'MCP_API_KEY and ASKFIRST_INBOX_KEY must both be set with ASKFIRST_DATABASE_URL, ' +
        'because every replica needs the same. `openssl rand -hex 32` makes a key',
    );
  }
  const agents = agentKeys ?? makeKey(SERVER.agentKeys.name, logger);
  const people = inboxKeys ?? makeKey(SERVER.inboxKeys.name, logger);
  if (agents.some(({ key }) => people.some((other) => other.key === key))) {
    throw new AskfirstError(
      'bad_setting',
      'MCP_API_KEY and ASKFIRST_INBOX_KEY must differ, or an agent could approve its own request',
    );
  }
  if ([...agents, ...people].some(({ key }) => key.length < SAFE_KEY_LENGTH)) {
    logger.warn(`A key is shorter than ${SAFE_KEY_LENGTH} characters, and could be guessed`);
  }
  return { agents, people };
}
