import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { decodeText, encodeLike, replaceFile } from '@askfirst/files';
import { AskfirstError, messageOf } from '@askfirst/protocol';
import { loadServerSettings, type Keys, type Logger, SERVER } from '@askfirst/runtime';
import { lock } from 'proper-lockfile';
import { gitWouldTrack } from './git-tracking';

const OWNER_ONLY = 0o600;
/** Long enough for the lock of a killed process to go stale, which takes ten seconds. */
const LOCK_RETRIES = { retries: 150, factor: 1, minTimeout: 100 };

function chooseFile(home: string): string {
  const files = [...new Set([resolve('.env'), join(home, '.env')])];
  const isFolder = (file: string): boolean => existsSync(file) && statSync(file).isDirectory();
  const chosen = files.find((file) => !isFolder(file) && !gitWouldTrack(file));
  if (chosen) return chosen;
  throw new Error(`git would track ${files.join(' and ')}. Have git ignore it, or set the keys`);
}

/** The file's bytes with these lines after them, in its own encoding and line ends. */
function withLines(bytes: Buffer, lines: string[]): Buffer {
  const text = decodeText(bytes, 'it');
  const newline = text.includes('\r\n') ? '\r\n' : '\n';
  const added = [...(/[^\n]$/.test(text) ? [''] : []), ...lines, ''].join(newline);
  return encodeLike(text + added, bytes);
}

/** Reads the settings again, as another start may have made the keys meanwhile. */
async function saveMissingKeys(file: string, logger: Logger): Promise<Keys> {
  const settings = loadServerSettings(process.cwd());
  const made = new Map<string, string>();
  const make = (name: string): Keys['agents'] => {
    const key = randomBytes(32).toString('hex');
    made.set(name, `${name}=${key}`);
    return [{ key }];
  };
  const agents = settings.agentKeys ?? make(SERVER.agentKeys.name);
  const people = settings.inboxKeys ?? make(SERVER.inboxKeys.name);
  if (made.size > 0) {
    const before = existsSync(file) ? readFileSync(file) : Buffer.alloc(0);
    await replaceFile(file, withLines(before, [...made.values()]), { mode: OWNER_ONLY });
  }
  for (const name of made.keys()) logger.warn(`Made ${name} and saved it to ${file}`);
  return { agents, people };
}

/** Saves them to `./.env`, or to the home's if git would track that one. */
export async function makeMissingKeys(home: string, logger: Logger): Promise<Keys> {
  try {
    const file = chooseFile(home);
    const release = await lock(file, { realpath: false, retries: LOCK_RETRIES });
    return await saveMissingKeys(file, logger).finally(release);
  } catch (error) {
    throw new AskfirstError(
      'bad_setting',
      `MCP_API_KEY or ASKFIRST_INBOX_KEY is not set, and a new key cannot be saved: ${messageOf(error)}`,
    );
  }
}
