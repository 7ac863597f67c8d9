import { AskfirstError } from '@askfirst/protocol';
import type { Keys, Logger, ServerSettings } from '@askfirst/runtime';

export async function ensureKeys(settings: ServerSettings, logger: Logger): Promise<Keys> {
  const { agentKeys, inboxKeys, databaseUrl, home } = settings;
  if (agentKeys && inboxKeys) return { agents: agentKeys, people: inboxKeys };
  if (databaseUrl) {
    throw new AskfirstError(
      'bad_setting',
      'MCP_API_KEY and ASKFIRST_INBOX_KEY must both be set with ASKFIRST_DATABASE_URL, ' +
        'because every replica needs the same. `openssl rand -hex 32` makes a key',
    );
  }
  return (await import('./make-keys')).makeMissingKeys(home, logger);
}
