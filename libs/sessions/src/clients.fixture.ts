import { spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { createEngine } from '@askfirst/engine';
import * as projects from '@askfirst/project';
import { openSqliteStore } from '@askfirst/store';
import { onCleanUp, scratchFolder } from '@askfirst/testing';
import { createClients } from './clients';

export const HOUR = 3_600_000;
export const AT_ONCE = { until: 0 };

/** The clients over a real SQLite file, the offline planner and real project folders. */
export async function openClients(file = join(scratchFolder(), 'test.db'), more = {}) {
  const store = await openSqliteStore(file);
  onCleanUp(() => store.close());
  const notified: true[] = [];
  const clients = createClients({
    store,
    engine: createEngine(),
    projects,
    onQuestionsWait: () => notified.push(true),
    ...more,
  });
  const answer = (sessionId: string, value: any, more = {}) =>
    clients.person.answer({ sessionId, answers: [{ questionId: 'q1', answer: value, ...more }] });
  /** What a result would add, acknowledged as when that result has gone out. */
  const news = async (caller: any, acknowledgement = {}) => {
    const taken = await clients.agent.takeNews({}, caller);
    await clients.agent.acknowledge({ receipt: taken.receipt, ...acknowledgement }, caller);
    return taken;
  };
  /** As if the process that asked had ended. */
  const killAsker = (sessionId: string) =>
    store.update(sessionId, (session: any) => {
      const { conversation } = session;
      const process = conversation.process && {
        ...conversation.process,
        pid: spawnSync('true').pid,
      };
      return { ...session, conversation: { ...conversation, process } };
    });
  return { ...clients, store, file, notified, answer, news, killAsker };
}

/** A chat that its client names. */
export const namedChat = (more = {}) => ({
  conversationId: randomUUID(),
  client: 'agent',
  waitsBy: 'tool' as const,
  ...more,
});

/** A chat that is known only by its process. */
export const connection = (more = {}) => namedChat({ isConnection: true, ...more });

export const question = (text: string, more = {}) => ({ questions: [{ text, ...more }] });
export const options = (...labels: string[]) => ({ options: labels.map((label) => ({ label })) });
