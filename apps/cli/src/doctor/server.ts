import { AskfirstError, messageOf } from '@askfirst/protocol';
import { openAccess, SERVER, type Settings } from '@askfirst/runtime';
import { plural } from '../output';
import type { Finding } from './finding';

/** Tries each key that is set, in place of the store and the engine, which are the server's. */
export async function checkServer(settings: Settings): Promise<Finding[]> {
  const { url, agentKey, inboxKey } = settings.remote ?? {};
  const access = await openAccess(settings);
  const tryKey = async (role: 'agent' | 'person', setting: string): Promise<Finding> => {
    const subject = `${role}'s key`;
    try {
      const { totalSessions } = await access[role].listSessions({ limit: 1 });
      return {
        subject,
        status: 'ok',
        message: `${url} takes it, and shows it ${plural(totalSessions, 'session')}.`,
      };
    } catch (error) {
      const isRefused = error instanceof AskfirstError && error.code === 'unauthorized';
      const fix =
        isRefused || !(agentKey ?? inboxKey)
          ? `Set ${setting} to a key that the server lists under that setting.`
          : 'Correct ASKFIRST_SERVER, or start that server.';
      return { subject, status: 'fault', message: messageOf(error), fix };
    }
  };
  return Promise.all([
    ...(agentKey || !inboxKey ? [tryKey('agent', SERVER.agentKeys.name)] : []),
    ...(inboxKey ? [tryKey('person', SERVER.inboxKeys.name)] : []),
  ]);
}
