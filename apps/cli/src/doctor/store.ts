import { messageOf } from '@askfirst/protocol';
import { openStore, type Settings } from '@askfirst/runtime';
import { plural } from '../output';
import type { Finding } from './finding';

const subject = 'store';

export async function checkStore(settings: Settings): Promise<Finding> {
  const { home, databaseUrl } = settings;
  try {
    const store = await openStore(settings);
    try {
      await store.updateValue('doctor', () => new Date().toISOString());
      const sessions = plural(await store.count(), 'session');
      const waiting = plural(await store.countWaitingQuestions(), 'question');
      // Not the URL, which holds a password.
      const place = databaseUrl ? 'The PostgreSQL database' : home;
      const message = `${place} can be written: ${sessions}, ${waiting} waiting.`;
      return { subject, status: 'ok', message };
    } finally {
      await store.close();
    }
  } catch (error) {
    const fix = databaseUrl
      ? 'Start PostgreSQL or correct ASKFIRST_DATABASE_URL; without that setting, SQLite is used.'
      : `Make ${home} a folder that you can write to, and move a damaged askfirst.db out of it; or set ASKFIRST_HOME to another.`;
    return { subject, status: 'fault', message: messageOf(error), fix };
  }
}
