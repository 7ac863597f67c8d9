import { messageOf } from '@askfirst/protocol';
import { openRuntime, type Settings } from '@askfirst/runtime';
import { plural } from '../output';
import type { Finding } from './finding';

const subject = 'store';

export async function checkStore(settings: Settings): Promise<Finding> {
  try {
    const { store, close } = await openRuntime(settings);
    try {
      await store.updateValue('doctor', () => new Date().toISOString());
      const sessions = plural(await store.count(), 'session');
      const waiting = plural(await store.countWaitingQuestions(), 'question');
      const message = `${settings.home} can be written: ${sessions}, ${waiting} waiting.`;
      return { subject, status: 'ok', message };
    } finally {
      await close();
    }
  } catch (error) {
    const fix = `Make ${settings.home} a folder that you can write to, and move a damaged askfirst.db out of it; or set ASKFIRST_HOME to another.`;
    return { subject, status: 'fault', message: messageOf(error), fix };
  }
}
