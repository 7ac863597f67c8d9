import { existsSync } from 'node:fs';
import { messageOf } from '@askfirst/protocol';
import {
  databaseFileOf,
  faultOf,
  isSqliteFileDamaged,
  openStore,
  type Settings,
  type StoreFault,
} from '@askfirst/runtime';
import { commandLine } from '../environment';
import { plural } from '../output';
import type { Finding } from './finding';

const subject = 'store';

function fixFor(
  fault: StoreFault | undefined,
  { home, databaseUrl }: Settings,
  file: string,
): string {
  switch (fault) {
    case 'locked':
      return `Resume or end the process that holds the lock, such as one stopped with Ctrl+Z (\`lsof ${file}\` lists them). The file itself needs nothing.`;
    case 'damaged':
      return `Save what can still be read with \`${commandLine('export')}\`. Then rename ${file}, and import that export or put a backup in its place.`;
    case 'full':
      return `Free some room on the disk that holds ${home}.`;
    case 'newer':
      return 'Upgrade askfirst.';
    case 'no-driver':
      return 'Install askfirst again with its optional dependencies. Where libsql has no binary, as on Windows on ARM, use an x64 Node.js or set ASKFIRST_DATABASE_URL.';
    case undefined:
      return databaseUrl
        ? 'Start PostgreSQL or correct ASKFIRST_DATABASE_URL; without that setting, SQLite is used.'
        : `Make ${home} a folder that you can write to, on a disk with room; or set ASKFIRST_HOME to another.`;
  }
}

async function tryStore(settings: Settings): Promise<Finding> {
  const { home, databaseUrl, keepDays } = settings;
  // A check removes nothing that is kept.
  const store = await openStore({ ...settings, keepDays: undefined });
  try {
    await store.check();
    const sessions = plural(await store.count(), 'session');
    const waiting = plural(await store.countWaitingQuestions(), 'question');
    // Not the URL, which holds a password.
    const place = databaseUrl ? 'The PostgreSQL database' : home;
    const message = `${place} can be written: ${sessions}, ${waiting} waiting.`;
    const server = await store.readServerRetention();
    if (!server || keepDays === undefined || keepDays >= (server.keepDays ?? Infinity)) {
      return { subject, status: 'ok', message };
    }
    const kept = server.keepDays ? `for ${plural(server.keepDays, 'day')}` : 'for ever';
    return {
      subject,
      status: 'warning',
      message: `${message} The API that served this store last keeps sessions ${kept}, which overrules ASKFIRST_KEEP_DAYS here.`,
      fix: `To keep less, start \`${commandLine('http')}\` once with that setting.`,
    };
  } finally {
    await store.close();
  }
}

export async function checkStore(settings: Settings): Promise<Finding> {
  const file = databaseFileOf(settings);
  const fault = (message: string, kind?: StoreFault): Finding => ({
    subject,
    status: 'fault',
    message,
    fix: fixFor(kind, settings, file),
  });
  try {
    // First, so that nothing is written to a damaged file.
    if (!settings.databaseUrl && existsSync(file) && (await isSqliteFileDamaged(file))) {
      return fault(`${file} is damaged.`, 'damaged');
    }
    return await tryStore(settings);
  } catch (error) {
    return fault(messageOf(error), faultOf(error));
  }
}
